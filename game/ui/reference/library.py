"""A book for each game, in one language. Nothing is read or worded until it is asked for."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import get_args

from game.games import GAMES
from game.pack_format import Pack
from game.text import Language
from game.text.reference.articles import Article, articles
from game.text.reference.prose import Address, Section
from game.text.reference.search import Index
from game.ui.drawing import theme
from game.ui.drawing.pictures import Emblem
from game.ui.reference.entries import Entry, Group, ReferenceContent
from game.ui.widgets.cards import Card

_SECTIONS: tuple[Section, ...] = get_args(Section)


class Book:
    def __init__(self, game: str, say: Language, packs: tuple[Pack, ...]) -> None:
        self._game, self._say = game, say
        content = GAMES[game].reference(say, packs)
        self._content = content or ReferenceContent({}, {}, list)
        self.sections = _SECTIONS if content else _SECTIONS[:1]
        self._groups: dict[Section, list[Group]] = {}

    def groups(self, section: Section) -> list[Group]:
        if section not in self._groups:
            make = {"rules": self._rules, "terms": self._terms, "cards": self._cards}[section]
            self._groups[section] = [group for group in make() if group.makers]
        return self._groups[section]

    def entries(self, section: Section) -> Iterator[Entry]:
        return (group.entry(name) for group in self.groups(section) for name in group.makers)

    def _rules(self) -> Iterator[Group]:
        read = articles(self._game, self._say)
        yield Group("rules", "", {each.name: partial(self._article, each) for each in read})

    def _terms(self) -> Iterator[Group]:
        terms, icons = self._content.terms, self._content.icons
        wordy = [word for word in terms if word not in icons]
        for title, words in ((self._say("Icons"), icons), (self._say("Other terms"), wordy)):
            yield Group("terms", title, {word: partial(self._term, word) for word in words})

    def _cards(self) -> Iterator[Group]:
        for title, cards in self._content.decks():
            makers = {name: partial(self._card, name, make) for name, make in cards.items()}
            yield Group("cards", title, makers)

    def _article(self, article: Article) -> Entry:
        picture = self._content.icons.get(article.icon) or Emblem(article.icon, theme.GOLD)
        address = Address(self._game, "rules", article.name)
        return Entry(address, article.title, picture, blocks=article.blocks)

    def _term(self, word: str) -> Entry:
        name, meaning = self._content.terms[word]
        return Entry(
            Address(self._game, "terms", word), name, self._content.icons.get(word), meaning
        )

    def _card(self, name: str, make: Callable[[], Card]) -> Entry:
        card = make()
        address = Address(self._game, "cards", name)
        return Entry(address, card.title, card.picture, card.kind, card=card)


class Library:
    def __init__(self, say: Language, packs: tuple[Pack, ...]) -> None:
        self.books = {game: Book(game, say, packs) for game in GAMES}
        self._indexes: dict[str, Index[Entry]] = {}

    def entry(self, address: Address) -> Entry:
        """Return the entry at an address. Raises KeyError."""
        for group in self.books[address.game].groups(address.section):
            if address.name in group.makers:
                return group.entry(address.name)
        raise KeyError(address)

    def entries(self, game: str, section: Section) -> Iterator[Entry]:
        """Return a game's entries, and then those of the games that it is made of."""
        parts = (game, *GAMES[game].parts)
        return (entry for part in parts for entry in self.books[part].entries(section))

    def index(self, game: str) -> Index[Entry]:
        if game not in self._indexes:
            entries = (entry for section in _SECTIONS for entry in self.entries(game, section))
            self._indexes[game] = Index((each, each.title, each.text) for each in entries)
        return self._indexes[game]


@lru_cache(maxsize=1)
def library_of(say: Language, packs: tuple[Pack, ...]) -> Library:
    return Library(say, packs)
