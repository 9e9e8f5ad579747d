"""The back of a Milestone: what a face-down card tells of itself."""

from game.engine import Value
from game.games.heroes.cards.effects import LoseHealth, every_effect
from game.games.heroes.cards.milestones import Location, Lock, Milestone, Monster, Trap
from game.games.heroes.cards.terms import Omen

_THREAT_A_LEVEL = 2.15
"""The threat of a middling monster, for each level that its adventure is meant for."""
_MIDDLING_DIFFICULTY = 5
"""Of a lock or a trap for level 1. It rises by a half for each further level."""


class Back(Value):
    omen: Omen
    danger: int

    @property
    def id(self) -> str:
        return f"{self.omen}.{self.danger}"


def back_of(card: Milestone, level: int) -> Back:
    """Return the back that a card names, or else one from its kind and its figures.

    `level` is the level that its adventure is meant for.
    """
    return Back(card.omen or _omen_of(card), card.danger or _danger_of(card, level))


def _omen_of(card: Milestone) -> Omen:
    match card:
        case Monster():
            return "tracks"
        case Location():
            return "smoke"
        case Lock() | Trap():
            return "glint"


def _danger_of(card: Milestone, level: int) -> int:
    match card:
        case Monster():
            threat = card.attack + (card.health + card.shot) / 2 + card.damage - 1 + card.hide
            return _graded(threat - _THREAT_A_LEVEL * level)
        case Lock() | Trap():
            return _graded(card.difficulty - _MIDDLING_DIFFICULTY - (level - 1) / 2)
        case Location():
            effects = card.on_arrival + tuple(it for offer in card.offers for it in offer.then)
            harms = (it.amount for it in every_effect(effects) if isinstance(it, LoseHealth))
            return min(3, 1 + max(harms, default=0))


def _graded(above_middling: float) -> int:
    return 1 if above_middling <= -0.5 else 3 if above_middling >= 0.5 else 2
