"""What the reference is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from game.text.reference.prose import Address, Block, Section, spans_in
from game.text.reference.search import words_of
from game.text.wording import Label
from game.ui.drawing.pictures import Picture
from game.ui.widgets.cards import Card


class Deck(NamedTuple):
    """Cards of one kind, by id. Each is worded only when it is wanted."""

    title: str
    cards: Mapping[str, Callable[[], Card]]


class ReferenceContent(NamedTuple):
    """What a game has to show besides its rules."""

    terms: Mapping[str, Label]
    icons: Mapping[str, Picture]
    """The icons of the terms that have one."""
    decks: Callable[[], list[Deck]]


@dataclass(frozen=True, eq=False)
class Entry:
    address: Address
    title: str
    picture: Picture | None
    summary: str = ""
    """A term's meaning, or a card's kind."""
    blocks: tuple[Block, ...] = ()
    card: Card | None = None

    @property
    def filed_under(self) -> str:
        return " ".join(words_of(self.title.removeprefix("The ")))

    @property
    def text(self) -> str:
        printed = self.card.texts if self.card else ()
        return " ".join((self.summary, *printed, *(each.text for each in spans_in(*self.blocks))))


@dataclass(eq=False)
class Group:
    """Entries under one heading of the contents."""

    section: Section
    title: str
    makers: Mapping[str, Callable[[], Entry]]
    _made: dict[str, Entry] = field(default_factory=dict)

    def entry(self, name: str) -> Entry:
        if name not in self._made:
            self._made[name] = self.makers[name]()
        return self._made[name]

    def listed(self) -> list[Entry]:
        """Return the entries: articles in the order of reading, and the rest alphabetically."""
        entries = list(map(self.entry, self.makers))
        return (
            entries if self.section == "rules" else sorted(entries, key=attrgetter("filed_under"))
        )
