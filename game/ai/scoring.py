"""Bots that score every option, say why, and take the best."""

from abc import abstractmethod
from collections.abc import Iterable

from game.ai.bots import Advice, Bot, steady
from game.engine import SeededChance, Table


class ScoringBot(Bot):
    @abstractmethod
    def advise(self, table: Table, seat: int) -> Iterable[Advice]:
        """Score each of the seat's options, from what a person in the seat could see."""

    @abstractmethod
    def round_of(self, table: Table) -> int:
        """Return the round's number. Ties fall one way all round, so that a plan is kept to."""

    def pick(self, table: Table, seat: int) -> Advice:
        return self.rank(table, seat)[0]

    def rank(self, table: Table, seat: int) -> list[Advice]:
        """Return all the seat's options, best first. The bot's own seed only settles ties."""
        advice = list(self.advise(table, seat))
        chance = SeededChance(self.seed)
        cut = chance.pick(f"normal bot {seat}", self.round_of(table), range(len(advice)))
        return sorted(advice[cut:] + advice[:cut], key=lambda each: -steady(each.score))
