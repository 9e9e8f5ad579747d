"""The types in which a game's words reach the window."""

from typing import Literal, NamedTuple

Tone = Literal["heading", "plain", "good", "bad", "doom"]


class Face(NamedTuple):
    title: str
    kind: str
    story: str
    rules: tuple[str, ...]
    """Paragraphs. One that begins with a bullet is an option of the choice above it."""


class Label(NamedTuple):
    title: str
    detail: str = ""
    """Its cost and its effect, without the odds."""


class Line(NamedTuple):
    text: str
    tone: Tone
    seat: int | None


class Remark(NamedTuple):
    """How the log tells why a bot has moved."""

    reason: str
    line: Line | None = None
    """The line for a move that no event tells of. With none, the reason joins the next line."""
    awaits: tuple[type, ...] = ()
    """The kinds of event that the remark waits for, if any."""
