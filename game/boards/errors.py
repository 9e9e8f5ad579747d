"""How a faulty map is reported: the file, then the object in it, then the cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import ParseError

from pydantic import ValidationError


class BoardError(Exception):
    """A map, tileset or world file that cannot be used as it is."""


@contextmanager
def blame(culprit: Path | str) -> Iterator[None]:
    """Put the culprit's name before any fault found inside the block. Blocks nest."""
    try:
        yield
    except ValidationError as error:
        causes = (
            ": ".join([*map(str, fault["loc"]), fault["msg"].removeprefix("Value error, ")])
            for fault in error.errors()
        )
        raise BoardError(f"{culprit}: {'; '.join(causes)}") from error
    except OSError as error:
        raise BoardError(f"{culprit}: cannot be read: {error.strerror}") from error
    except (ParseError, UnicodeError) as error:
        raise BoardError(f"{culprit}: is not a well-formed Tiled file: {error}") from error
    except BoardError as error:
        raise BoardError(f"{culprit}: {error}") from error.__cause__
