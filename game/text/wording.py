"""The types in which a game's words reach the window."""

from typing import Literal, NamedTuple

Tone = Literal["heading", "plain", "good", "bad", "doom", "story"]
Slot = Literal[
    "left",  # of the name
    "right",
    "price",  # also right of the name
    "badge",  # on the picture
    "band",  # under the picture
    "table",  # in small, under the band
    "summary",  # only on a small card, which has no room for the rule that it stands for
    "emblem",  # beside a clipping's kind
    "footer",  # of a clipping
    "white",  # also in the footer
    "black",
]
"""Where on a card a figure stands."""


class Label(NamedTuple):
    title: str
    detail: str = ""
    """Its cost and its effect, without the odds."""


class Figure(NamedTuple):
    """Something that a card shows as an icon, with or without a number."""

    icon: str
    """The word by which its game knows the icon."""
    value: str
    label: Label
    """Its name and its meaning."""
    slot: Slot = "band"
    harm: "Figure | None" = None
    """What failing against it costs."""

    @property
    def text(self) -> str:
        """Return it in plain words."""
        own = f"{self.label.title} {self.value}".rstrip()
        return f"{own}, {self.harm.text}" if self.harm else own


class Heading(NamedTuple):
    """The name with which one of a card's rules begins."""

    text: str
    costs: tuple[Figure, ...] = ()
    level: Figure | None = None


class Face(NamedTuple):
    title: str
    kind: str
    story: str
    rules: tuple[str, ...]
    """Paragraphs. One that begins with a bullet is an option of the choice above it."""
    figures: tuple[Figure, ...] = ()
    headings: tuple[Heading, ...] = ()
    story_first: bool = False
    """Whether the story leads up to the rules, and so is read before them."""
    masthead: str = ""
    """The name of the newspaper, if the card is a clipping from one."""


class Line(NamedTuple):
    text: str
    tone: Tone
    seat: int | None


class Remark(NamedTuple):
    """How the log tells why a bot has moved."""

    reason: str
    line: Line | None = None
    """The line for a move that no event tells of. With none, the reason joins an awaited one's."""
    awaits: tuple[type, ...] = ()
    """The kinds of event that the remark waits for, if any."""
