"""What is said of bots in either game: their levels, their reasons and the offers they take."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Protocol

from game.engine import Option, id_from_words
from game.pack_format import Model, Text
from game.pack_format.branching import Offer
from game.text.language import Language, phrase
from game.text.wording import Label

WHIM = "whim"
"""The motive of a bot that picks at random, which suits any option."""
UNTOLD = "other"
"""The motive that no few words would tell."""
LEVELS = {
    "random": (phrase("Random bot"), phrase("Takes any legal move, with no plan at all.")),
    "easy": (phrase("Easy bot"), phrase("Knows what it is after, but makes mistakes.")),
    "normal": (phrase("Normal bot"), phrase("Weighs every option, and answers at once.")),
    "hard": (phrase("Hard bot"), phrase("Looks ahead, and may take a moment to think.")),
}
Reasons = Mapping[tuple[type, ...], Mapping[str, str]]
"""For some kinds of option, the words for each motive that can explain them."""


def is_known(reasons: Reasons, motive: str) -> bool:
    """Return whether a motive is one that this version's bots give. A person gives none."""
    return motive in (WHIM, UNTOLD) or any(motive in words for words in reasons.values())


def reason_for(reasons: Reasons, say: Language, option: Option, motive: str) -> str:
    """Return why a bot took the option, or "" if the motive does not explain such a deed."""
    if motive == WHIM:
        return say("on a whim")
    for kinds, words in reasons.items():
        if isinstance(option, kinds) and motive in words:
            return say(words[motive])
    return ""


def player(say: Language, level: str | None) -> Label:
    """Return the title and description of who plays a seat. An unknown level goes by its id."""
    if level is None:
        return Label(say("Person"), say("Somebody at this screen makes the moves."))
    return Label(*map(say, LEVELS[level])) if level in LEVELS else Label(level)


class _Catalogue(Hashable, Protocol):
    @property
    def entries(self) -> Mapping[str, Model]: ...


def offer_label(say: Language, catalogue: _Catalogue, key: str) -> str:
    """Return the label of the offer that a record names, or nothing if that cannot be told.

    A record does not name the card, and offers on different cards may share a key.
    """
    known = _labels_by_key(catalogue)
    labels = {say.text(each) for each in known.get(key) or known.get(id_from_words(key), [])}
    return labels.pop() if len(labels) == 1 else ""


@lru_cache(maxsize=8)
def _labels_by_key(catalogue: _Catalogue) -> dict[str, list[Text]]:
    labels: dict[str, list[Text]] = {}
    for offer in _offers_in(tuple(catalogue.entries.values())):
        labels.setdefault(offer.key, []).append(offer.label)
    return labels


def _offers_in(thing: object) -> Iterator[Offer[Any, Any, Any]]:
    if isinstance(thing, Offer):
        yield thing
    if isinstance(thing, Model):
        thing = tuple(vars(thing).values())
    if isinstance(thing, tuple):
        for part in thing:
            if isinstance(part, tuple | Model) and not isinstance(part, Text):
                yield from _offers_in(part)
