"""A game of any length, for `bench`: real games of Arkham Gates, dealt one after another."""

from collections.abc import Mapping
from dataclasses import replace

from game.engine import Flow, State, Table
from game.games import Game, open_game
from game.games.arkham.events import TownCleared
from game.games.saga.kingdom import KingdomRules


class _MarathonRules(KingdomRules):
    def step(self, table: Table) -> Flow[None]:
        if self.town.outcome(table.states):
            self.seat(table).emit(TownCleared())
        return super().step(table)

    def outcome(self, states: Mapping[str, State]) -> None:
        return None


def marathon() -> Game:
    arkham = open_game("arkham")
    rules = arkham.rules
    assert isinstance(rules, KingdomRules)
    return replace(arkham, name="marathon", rules=_MarathonRules(rules.town.box, rules.road.box))
