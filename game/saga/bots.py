"""A bot for a table with both games on it: each decision goes to its own game's bot."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.ai import Advice, Bot
from game.engine import Diverged, Table
from game.heroes.options import HeroesOption
from game.saga.chapters import SagaRules
from game.saga.kingdom import KingdomRules

_T = TypeVar("_T")


class Minds(NamedTuple):
    """What makes one game's bots of a level."""

    usual: Callable[[int], Bot]
    unforked: Callable[[int], Bot]
    """For a step that the game's own rules could not replay, since both games have a part in it."""


class TwoMindedBot(Bot):
    def __init__(self, town: Minds, road: Minds, seed: int) -> None:
        super().__init__(seed)
        self._town, self._road = ([make(seed) for make in minds] for minds in (town, road))

    def pick(self, table: Table, seat: int) -> Advice:
        return self._ask(table, lambda bot, view: bot.pick(view, seat))

    def pick_at_a_glance(self, table: Table, seat: int) -> Advice | None:
        return self._ask(table, lambda bot, view: bot.pick_at_a_glance(view, seat))

    def _ask(self, table: Table, question: Callable[[Bot, Table], _T]) -> _T:
        rules, decision = table.rules, table.decision
        assert decision
        assert isinstance(rules, KingdomRules | SagaRules)
        if isinstance(decision.options[0], HeroesOption):
            (usual, unforked), view = self._road, table.seen_as(rules.road)
            if rules.road.seat(table).state.visiting:
                return question(unforked, view)
        else:
            (usual, unforked), view = self._town, table.seen_as(rules.town)
        try:
            return question(usual, view)
        except Diverged:
            return question(unforked, view)
