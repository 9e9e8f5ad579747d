"""Bots that score every option, say why, and take the best."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from game.engine import Option, SeededChance, Table

_M = TypeVar("_M", bound=str)


class Advice(NamedTuple, Generic[_M]):
    option: Option
    score: float
    """In the game's own unit. Only the scores of one decision can be compared."""
    motive: _M


class ScoringBot(ABC, Generic[_M]):
    def __init__(self, seed: int) -> None:
        self._whim = SeededChance(seed)

    @abstractmethod
    def advise(self, table: Table, seat: int) -> Iterable[Advice[_M]]:
        """On each of the seat's options, from what a person in the seat could see."""

    @abstractmethod
    def round_of(self, table: Table) -> int:
        """Ties fall the same way for a whole round, so that a plan is kept to."""

    def decide(self, table: Table, seat: int) -> Option:
        return self.rank(table, seat)[0].option

    def rank(self, table: Table, seat: int) -> list[Advice[_M]]:
        """All the seat's options, best first. The bot's own seed only settles ties."""
        advice = list(self.advise(table, seat))
        cut = self._whim.pick(f"normal bot {seat}", self.round_of(table), range(len(advice)))
        return sorted(advice[cut:] + advice[:cut], key=lambda each: -each.score)
