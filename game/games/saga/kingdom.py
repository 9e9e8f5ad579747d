"""Arkham Gates, with the Kingdom behind two of its gates if that option is on."""

from collections.abc import Mapping
from typing import Any

from game.engine import Event, Flow, Option, Setup, State, Table
from game.games.arkham.cards.catalogue import Box as TownBox
from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.other_worlds import Visit
from game.games.arkham.rules.table import ArkhamTable
from game.games.heroes.cards.catalogue import Box as RoadBox
from game.games.heroes.events import CampaignBegan, CrossingOpened
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.layout import contents, lay_out
from game.games.heroes.rules.table import HeroesTable
from game.games.saga.trips import Trips


class KingdomRules(ArkhamRules):
    events: Mapping[str, type[Event[Any]]] = {**ArkhamRules.events, **HeroesRules.events}
    options: Mapping[str, type[Option]] = {**ArkhamRules.options, **HeroesRules.options}

    def __init__(self, town: TownBox, road: RoadBox) -> None:
        visit = Visit(
            lambda table, sheet: self._trips(table).move(sheet),
            lambda table, sheet: self._trips(table).walk(sheet),
        )
        super().__init__(town, {KINGDOM: visit})
        self.town, self.road = ArkhamRules(town), HeroesRules(road)
        """The rules of each game by itself. The town's take the Kingdom for an ordinary world."""

    def blank_states(self) -> dict[str, State]:
        return self.town.blank_states() | self.road.blank_states()

    def step(self, table: Table) -> Flow[None]:
        flow = super().step(table)
        return self._with_trips(table, flow) if self.has_a_kingdom(table.setup) else flow

    def has_a_kingdom(self, setup: Setup) -> bool:
        return KINGDOM in setup.options

    def bring_out_heroes(self, road: HeroesTable, seats: int) -> None:
        """Fill the Heroes box for visitors, who have no heroes of their own."""
        cards = contents(self.road.box, [KINGDOM], seats)
        road.emit(CampaignBegan((), (), ("",) * seats, cards))

    def _with_trips(self, table: Table, flow: Flow[None]) -> Flow[None]:
        yield from flow
        town, road = self.seat(table), self.road.seat(table)
        if not road.state.visiting:
            self.bring_out_heroes(road, len(town.state.sheets))
            road.emit(CrossingOpened(KINGDOM, *lay_out(road, self.road.box, KINGDOM, {})))
        Trips(town, road).settle()

    def _trips(self, town: ArkhamTable) -> Trips:
        return Trips(town, self.road.seat(town.whole))
