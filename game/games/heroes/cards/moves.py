"""The moves that a monster shows before each round of a fight."""

from collections.abc import Iterable
from typing import Literal

from game.engine import Value
from game.games.heroes.cards.terms import Creature

MoveName = Literal["swipe", "lunge", "ward", "feint", "howl", "reel", "sap", "leech"]


class MonsterMove(Value):
    """What a move changes for one round."""

    against_strike: int = 0
    """Added to its Attack if the hero strikes, as `against_press` is if he presses."""
    against_press: int = 0
    deals: int = 0
    """Added to the damage that it deals if it wins, as `takes` is to the hero's if he does."""
    takes: int = 0
    rage: int = 0
    """The Attack that it gains for the rest of the fight, unless it is hurt in this round."""
    saps: int = 0
    """The Mana that a hero loses if it hurts him."""
    mends: int = 0
    """The Health that it regains if it hurts him."""


MOVES: dict[MoveName, MonsterMove] = {
    "swipe": MonsterMove(),
    "lunge": MonsterMove(deals=1),
    "ward": MonsterMove(against_strike=3, against_press=-1),
    "feint": MonsterMove(against_strike=-1, against_press=2),
    "howl": MonsterMove(against_strike=2, against_press=-1, rage=1),
    "reel": MonsterMove(takes=1),
    "sap": MonsterMove(saps=1),
    "leech": MonsterMove(against_strike=2, against_press=-1, mends=1),
}

MOST_RAGE = 2
"""The most Attack that a monster gains by howling in one fight."""

_USUAL: dict[Creature, tuple[MoveName, ...]] = {
    "beast": ("lunge", "howl", "ward"),
    "spirit": ("feint", "sap", "ward"),
    "elemental": ("ward", "lunge", "reel"),
    "undead": ("leech", "ward", "reel"),
    "outlaw": ("feint", "ward", "howl"),
    "serpent": ("lunge", "feint", "ward"),
}


def usual_moves(types: Iterable[Creature]) -> tuple[MoveName, ...]:
    """Return the moves of a monster whose card names none: those of its first type."""
    return _USUAL[next(iter(types))]
