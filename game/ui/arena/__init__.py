"""Fights as scenes. A game describes one frame as a `Duel` or a `Battle`, and these draw it."""

from game.ui.arena.battle import Battle, draw_battle
from game.ui.arena.duel import Duel, draw_duel
from game.ui.arena.model import Badge, Effect, Fighter, Gauge, Notice, Pose, Programme, Row, Throw

__all__ = [
    "Badge",
    "Battle",
    "Duel",
    "Effect",
    "Fighter",
    "Gauge",
    "Notice",
    "Pose",
    "Programme",
    "Row",
    "Throw",
    "draw_battle",
    "draw_duel",
]
