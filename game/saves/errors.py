"""What can go wrong with a player's file. game.text.saves has the words for the window."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

Problem = Literal[
    "missing",
    "not_a_file",
    "no_folder",
    "unreadable",
    "locked",
    "empty",
    "foreign",
    "newer_format",
    "too_large",
    "line_too_long",
    "too_deep",
    "garbled",
    "altered",
    "out_of_order",
    "bad_value",
    "unknown_game",
    "unknown_pack",
    "broken_pack",
    "unknown_option",
    "unknown_bot",
    "unknown_record",
    "unknown_content",
    "impossible",
    # Play goes on after the rest.
    "cut_off",
    "diverged",
    "pack_changed",
    "replaced",
    "write_failed",
    "outgrown",
]

_ENGLISH: dict[Problem, str] = {
    "missing": "there is no such file",
    "not_a_file": "it is a folder or a device, not a file",
    "no_folder": "there is no such folder",
    "unreadable": "it cannot be read: {reason}",
    "locked": "it is open in another window",
    "empty": "the file is empty",
    "foreign": "it is not a file of Gates & Heroes",
    "newer_format": "it is in format {found}, newer than this version's format {known}",
    "too_large": "the file is larger than the limit of {limit} bytes",
    "line_too_long": "the line is longer than the limit of {limit} bytes",
    "too_deep": "brackets are nested deeper than the limit of {limit}",
    "garbled": "damaged: not a valid JSON object",
    "altered": "damaged: the line does not match its checksum",
    "out_of_order": "damaged: record {expected} should be here; a line is lost, doubled or moved",
    "bad_value": "wrong value for {field}: {reason}",
    "unknown_game": "this version has no game {name!r}",
    "unknown_pack": "the pack {name!r} is not installed",
    "broken_pack": "the pack {name!r} cannot be used: {reason}",
    "unknown_option": "this version has no option {name!r}",
    "unknown_bot": "this version has no bot of level {name!r}",
    "unknown_record": "this version knows no event or choice {name!r}",
    "unknown_content": "the installed pack has no card or space {name!r}",
    "impossible": "the record does not fit the game so far ({reason})",
    "cut_off": "the last record was cut off, and is dropped",
    "diverged": "the rules now play the unfinished step differently; play resumes at its start",
    "pack_changed": "the pack {name!r} has changed since the game was saved",
    "replaced": "another program changed it, so the game in play is now saved as {kept}",
    "write_failed": "it cannot be written: {reason}",
    "outgrown": "it cannot be written: it would be larger than the limit of {limit} bytes",
}
_LONGEST_DETAIL = 200
_IN_USE_ON_WINDOWS = (32, 33)
"""ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION, which Python reports as EACCES."""


class SaveError(Exception):
    """A fault of a player's file: raised if it is unusable, or a notice if play can go on."""

    def __init__(
        self, problem: Problem, path: Path, line: int | None = None, **details: str | int
    ) -> None:
        super().__init__(problem, path, line)
        self.problem: Problem = problem
        self.path = path
        self.line = line
        self.recoverable = False
        """Whether the file is damaged after a sound start, from which play could go on."""
        self.can_do_without = False
        """Whether it is of a missing pack, none of whose cards has come into play yet."""
        self.will_be_retried = False
        """Whether it is a game in play that could not be saved."""
        self.details = {name: _showable(detail) for name, detail in details.items()}

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else self.path
        return f"{place}: {_ENGLISH[self.problem].format(**self.details)}"


class Fault(Exception):
    """A SaveError without its file and line, which `at` adds."""

    def __init__(self, problem: Problem, **details: str | int) -> None:
        super().__init__(problem)
        self.problem: Problem = problem
        self.details = details

    @classmethod
    def of_value(cls, error: ValidationError, *within: str) -> "Fault":
        first = error.errors()[0]
        names = [*within, *(part for part in first["loc"] if isinstance(part, str))]
        return cls("bad_value", field=".".join(names), reason=first["msg"])

    def at(self, path: Path, line: int | None = None) -> SaveError:
        return SaveError(self.problem, path, line, **self.details)


@contextmanager
def report_disk_errors(
    problem: Literal["unreadable", "write_failed"], path: Path
) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if problem == "unreadable" and isinstance(error, FileNotFoundError):
            raise SaveError("missing", path) from error
        is_in_use = getattr(error, "winerror", None) in _IN_USE_ON_WINDOWS
        code = "EBUSY" if is_in_use else errno.errorcode.get(error.errno or 0, "")
        raise SaveError(problem, path, reason=error.strerror or str(error), code=code) from error
    except ValueError as error:
        # A typed path may hold a character that no file's name can.
        raise SaveError(problem, path, reason=str(error)) from error


def _showable(detail: str | int) -> str | int:
    """Shorten a detail and mask its control characters, since it may come from the file."""
    if isinstance(detail, int):
        return detail
    short = detail if len(detail) <= _LONGEST_DETAIL else detail[:_LONGEST_DETAIL] + "…"
    return "".join(each if each.isprintable() else "?" for each in short)
