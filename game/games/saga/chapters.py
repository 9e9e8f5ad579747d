"""The Saga: adventures and nights in Arkham by turns, in one game."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from game.engine import (
    Event,
    Flow,
    Option,
    Outcome,
    Setup,
    SetupError,
    State,
    Table,
    require_known,
)
from game.games.arkham import events as town_events
from game.games.arkham import ladder
from game.games.arkham.cards.catalogue import Box as TownBox
from game.games.arkham.cards.terms import KINGDOM, VITALS
from game.games.arkham.rules import setup as town_setup
from game.games.arkham.rules.belongings import gain
from game.games.arkham.rules.selection import in_the_box
from game.games.arkham.rules.statuses import become
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet
from game.games.heroes import events as road_events
from game.games.heroes.cards.catalogue import Box as RoadBox
from game.games.heroes.cards.terms import MAX_SEATS
from game.games.heroes.rules import campaign
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.vitals import change_experience
from game.games.saga import legacy
from game.games.saga.events import ChapterBegan, NightEnded, SagaBegan, SagaEvent
from game.games.saga.kingdom import KingdomRules
from game.games.saga.state import STATE, Fate, Night, SagaState

ADVENTURES = (2, 3)
"""The number of adventures in a saga of 3 chapters, and in one of 5."""


def options_of(box: TownBox) -> tuple[str, ...]:
    """Return both games' options, but for the Kingdom, which a saga always has."""
    town = town_setup.options_of(box.catalogue)
    return (*(each for each in town if each != KINGDOM), *campaign.OPTIONS)


def saga_of(states: Mapping[str, State]) -> SagaState:
    state = states[STATE]
    assert isinstance(state, SagaState)
    return state


def _picks_among(setup: Setup, keys: Collection[str]) -> dict[str, str]:
    return {key: value for key, value in setup.picks.items() if key in keys}


class SagaRules:
    events: Mapping[str, type[Event[Any]]] = {**KingdomRules.events, STATE: SagaEvent}
    options: Mapping[str, type[Option]] = KingdomRules.options

    def __init__(self, town: TownBox, road: RoadBox) -> None:
        self._night = _NightRules(town, road)
        self.town, self.road = self._night.town, self._night.road

    def blank_states(self) -> dict[str, State]:
        return self._night.blank_states() | {STATE: SagaState()}

    def outcome(self, states: Mapping[str, State]) -> Outcome | None:
        return self.road.outcome(states)

    def step(self, table: Table) -> Flow[None]:
        saga, road = saga_of(table.states), self.road.seat(table)
        if not saga.length:
            self._begin(table, road)
        elif saga.is_night and self.town.outcome(table.states):
            self._end_the_night(table, road)
        elif saga.is_night:
            yield from self._night.step(table)
        elif road.state.phase == "closing":
            self._begin_a_night(table, road)
        elif road.state.phase == "opening":
            pins = legacy.herald_pins(self.road.box, saga, road.state.campaign)
            yield from campaign.open_adventure(road, self.road.box, table.setup, pins)
        else:
            yield from self.road.step(table)

    def interject(self, table: Table, option: Option) -> Callable[[], None] | None:
        return self._night.interject(table, option) if saga_of(table.states).is_night else None

    def _begin(self, table: Table, road: HeroesTable) -> None:
        setup = table.setup
        if not 1 <= len(setup.seats) <= MAX_SEATS:
            raise SetupError(f"the Saga is for 1 to {MAX_SEATS} seats, not {len(setup.seats)}")
        require_known("option", setup.options, options_of(self.town.box))
        require_known("pick", setup.picks, [*campaign.PICKS, *ladder.PICKS])
        ladder.picked_cards(self.town.box, setup)  # a bad pick is refused before the first night
        adventures = campaign.adventures_of(road.catalogue, setup, usual=ADVENTURES[0])
        if len(adventures) not in ADVENTURES:
            raise SetupError(f"a saga has 2 adventures or 3, not {len(adventures)}")
        picks = setup.seat_picks("investigator", self.town.box.catalogue.investigators)
        town_setup.require_their_options(self.town.box.catalogue, setup)
        options = tuple(each for each in setup.options if each in campaign.OPTIONS)
        on_the_road = _picks_among(setup, campaign.PICKS) | {"adventures": ",".join(adventures)}
        own = replace(setup, options=options, picks=on_the_road)
        table.emit(STATE, SagaBegan(2 * len(adventures) - 1))
        campaign.begin_campaign(road, self.road.box, own, also=[KINGDOM])
        table.emit(STATE, ChapterBegan(1, adventures[0], self._fill(table, picks, gone=[])))

    def _begin_a_night(self, table: Table, road: HeroesTable) -> None:
        saga, catalogue = saga_of(table.states), self.town.box.catalogue
        campaign.close_adventure(road)
        met = {night.ancient_one for night in saga.nights}
        sleepers = in_the_box(catalogue.ancient_ones, table.setup.options)
        ancient_one = table.pick("ancient_one", sorted(set(sleepers) - met))
        investigators = saga.investigators
        if saga.nights:
            fates = saga.nights[-1].fates
            survivors = [None if each.devoured else each.investigator for each in fates]
            gone = [*saga.investigators, *(each.investigator for each in fates)]
            investigators = self._fill(table, survivors, gone)
        self.town.seat(table).emit(town_events.TownCleared())
        table.emit(STATE, ChapterBegan(saga.chapter + 1, ancient_one, investigators))

    def _fill(self, table: Table, picks: list[str | None], gone: list[str]) -> tuple[str, ...]:
        """Return an investigator for each seat, drawing a new face where there is no pick."""
        filled: list[str] = []
        everybody = in_the_box(self.town.box.catalogue.investigators, table.setup.options)
        for pick in picks:
            free = sorted(set(everybody) - {*picks, *filled})
            fresh = [who for who in free if who not in gone]
            filled.append(pick or table.pick("investigators", fresh or free))
        return tuple(filled)

    def _end_the_night(self, table: Table, road: HeroesTable) -> None:
        saga, town = saga_of(table.states), self.town.seat(table).state
        assert town.ending
        fates = tuple(
            Fate(
                sheet.who,
                len(sheet.gate_trophies),
                sheet.absence == "devoured",
                sheet.marks,
                sheet.story_end,
            )
            for sheet in town.sheets
        )
        night = Night(town.ancient_one, town.ending, town.round, len(town.seals), fates)
        table.emit(STATE, NightEnded(night))
        road.emit(road_events.TrackCleared(()))
        adventure = road.state.campaign[len(road.state.results)]
        table.emit(STATE, ChapterBegan(saga.chapter + 1, adventure, saga.investigators))
        for hero, fate in zip(road.state.sheets, fates, strict=True):
            change_experience(road, hero, legacy.experience_from(fate), road_events.Rule.GATES)
        campaign.open_trade(road)


class _NightRules(KingdomRules):
    def has_a_kingdom(self, setup: Setup) -> bool:
        return True

    def bring_out_heroes(self, road: HeroesTable, seats: int) -> None:
        """Do nothing: in a saga each seat has its own hero already."""

    def play_part(self, table: ArkhamTable, setup: Setup) -> Flow[None]:
        is_dealt = table.state.phase != "setup"
        return super().play_part(table, setup) if is_dealt else self._deal(table, setup)

    def _deal(self, town: ArkhamTable, setup: Setup) -> Flow[None]:
        saga, road = saga_of(town.whole.states), self.road.seat(town.whole).state
        seats = tuple(
            replace(seat, picks={"investigator": who})
            for seat, who in zip(setup.seats, saga.investigators, strict=True)
        )
        options = (*(each for each in setup.options if each not in campaign.OPTIONS), KINGDOM)
        winner, renown = road.results[-1].winner, town_events.Rule.RENOWN
        own = Setup(
            seats, options, _picks_among(setup, ladder.PICKS) | {"ancient_one": saga.subject}
        )
        yield from town_setup.deal(town, self.box, own, first=winner)
        for sheet, fate in zip(
            town.state.sheets, saga.nights[-1].fates if saga.nights else (), strict=False
        ):
            _recall(town, sheet, fate)
        yield from become(town, town.state.sheets[winner], "blessed", renown)
        for sheet, hero in zip(town.state.sheets, road.sheets, strict=True):
            gain(town, sheet, "clues", legacy.clues_from(hero), renown)


def _recall(town: ArkhamTable, sheet: Sheet, fate: Fate) -> None:
    """Give a survivor of the last night the marks that it left on him."""
    if fate.marks and not fate.devoured:
        town.emit(town_events.PastRecalled(sheet.seat, fate.marks, fate.story_end))
        for vital in VITALS:  # a gift may have raised a maximum
            gain(town, sheet, vital, town.maximum(sheet, vital), town_events.Rule.SETUP)
