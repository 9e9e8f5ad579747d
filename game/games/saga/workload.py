"""What `bench` plays: real games of Arkham Gates with its Kingdom, dealt one after another."""

from collections.abc import Mapping
from dataclasses import replace

from game.engine import Flow, State, Table
from game.games.arkham.events import TownCleared
from game.games.saga.game import arkham_with_its_kingdom
from game.games.saga.kingdom import KingdomRules
from game.games.workload import Workload

_FAR_TOWNS = ("dunwich", "innsmouth")


class _EndlessRules(KingdomRules):
    def step(self, table: Table) -> Flow[None]:
        if self.town.outcome(table.states):
            self.seat(table).emit(TownCleared())
        return super().step(table)

    def outcome(self, states: Mapping[str, State]) -> None:
        return None


def workload() -> Workload:
    game = arkham_with_its_kingdom()
    assert isinstance(game.rules, KingdomRules)
    endless = replace(game, rules=_EndlessRules(game.rules.town.box, game.rules.road.box))
    return Workload(endless, _FAR_TOWNS, boards=(*_FAR_TOWNS, "arkham"))
