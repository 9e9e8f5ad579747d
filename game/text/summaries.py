"""A card in a few words, for a button."""

from game.text.grammar import dotted, sentences
from game.text.wording import Face

_ON_A_BUTTON = ("band", "badge")


def in_words(face: Face) -> str:
    """Return a card's figures, and then its rules."""
    return sentences([_figures(face), *face.rules])


def as_a_ware(face: Face) -> str:
    """Return a card's figures, or its rules if it has none."""
    return _figures(face) or sentences(face.rules)


def _figures(face: Face) -> str:
    return dotted(*(each.text for each in face.figures if each.slot in _ON_A_BUTTON))
