"""What is wrong with a pack: the file, the entry and its field, and the cause."""

from collections.abc import Sequence
from dataclasses import dataclass

Fault = tuple[tuple[object, ...], str]
"""The path to a field, and what is wrong there. A pack knows the file."""


@dataclass(frozen=True)
class Problem:
    file: str
    field: str
    message: str

    def __str__(self) -> str:
        return showable(": ".join(part for part in (self.file, self.field, self.message) if part))


class ArchiveProblem(Problem):
    """The game cannot unpack a zip, though a player's own archiver might."""


def showable(line: str) -> str:
    """Replace unprintable characters, which could command a terminal or stop a font, with "?"."""
    return "".join(each if each.isprintable() else "?" for each in line)


class ContentError(Exception):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)


def refusal(file: str, message: str) -> ContentError:
    return ContentError([Problem(file, "", message)])
