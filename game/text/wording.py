"""The shapes in which either game's words reach the window."""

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
    """For a move that no event tells of. Otherwise the reason joins the next line."""
    awaits: tuple[type, ...] = ()
    """If there are any, it is held back until one of these events."""
