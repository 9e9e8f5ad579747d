"""What a card has on it, whichever way it is laid out."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.text.glossary import Glossary
from game.text.wording import Figure, Heading, Slot
from game.ui.drawing.pictures import Picture
from game.ui.drawing.theme import Colour


class Legend(NamedTuple):
    """A game's terms and icons."""

    glossary: Glossary
    icon: Callable[[str], Picture]
    inline: frozenset[str]
    """The terms that have their icon beside them in a rule."""
    quiet: frozenset[str]
    """The terms that are too common to be set in bold."""


@dataclass(frozen=True)
class CardContent:
    """Its fields from `title` to `masthead` are those of a `Face`."""

    picture: Picture
    colour: Colour
    title: str
    kind: str = ""
    story: str = ""
    rules: tuple[str, ...] = ()
    figures: tuple[Figure, ...] = ()
    headings: tuple[Heading, ...] = ()
    story_first: bool = False
    masthead: str = ""
    legend: Legend | None = None
    """Needed by a card with figures."""
    is_a_portrait: bool = False
    """Whether the picture keeps nearly its whole height, at some cost to the size of the rules."""

    @property
    def texts(self) -> tuple[str, ...]:
        """Return its story, its figures and its rules, in plain words."""
        return (self.story, *(figure.text for figure in self.figures), *self.rules)

    def figures_in(self, *slots: Slot) -> list[Figure]:
        return [figure for slot in slots for figure in self.figures if figure.slot == slot]

    def icon_of(self, figure: Figure) -> Picture:
        assert self.legend
        return self.legend.icon(figure.icon)
