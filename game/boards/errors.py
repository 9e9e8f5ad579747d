"""How a faulty map is reported: the file, then the object in it, then the cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import ParseError

from pydantic import ValidationError
from pydantic_core import ErrorDetails


class BoardError(Exception):
    """A map, tileset or world file that cannot be used as it is."""

    def __init__(self, *causes: str) -> None:
        super().__init__("\n".join(causes))
        self.causes = causes


class ErrorCollector:
    """Gathers the faults of things that do not depend on each other, to raise them together."""

    def __init__(self) -> None:
        self._causes: list[str] = []

    @contextmanager
    def of(self, place: str) -> Iterator[None]:
        try:
            with prefix_errors(place):
                yield
        except BoardError as error:
            self._causes += error.causes

    def raise_if_any(self) -> None:
        if self._causes:
            raise BoardError(*self._causes)


@contextmanager
def prefix_errors(place: Path | str) -> Iterator[None]:
    """Raise any fault in the block as a BoardError that begins with `place`. Blocks nest."""
    try:
        yield
    except ValidationError as error:
        raise BoardError(f"{place}: {'; '.join(map(_message_for, error.errors()))}") from error
    except OSError as error:
        raise BoardError(f"{place}: cannot be read: {error.strerror}") from error
    except (ParseError, UnicodeError) as error:
        raise BoardError(f"{place}: is not a well-formed Tiled file: {error}") from error
    except BoardError as error:
        raise BoardError(*(f"{place}: {cause}" for cause in error.causes)) from error.__cause__


def _message_for(fault: ErrorDetails) -> str:
    field = next(iter(fault["loc"]), "")
    match fault["type"]:
        case "literal_error":
            return f"{field}: {fault['input']!r} is not one of {fault['ctx']['expected']}"
        case "bool_type":
            return f'property "{field}" is not a bool; remove it, and add it again as one'
    return ": ".join([*map(str, fault["loc"]), fault["msg"].removeprefix("Value error, ")])
