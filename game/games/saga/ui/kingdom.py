"""Arkham with the Kingdom at the table: the town's view or the road's, as play passes between."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.engine import Changed, Chosen, Decision, Event, Option, State
from game.games.arkham.ui import sheet as town_sheet
from game.games.arkham.ui import stage as town_stage
from game.games.arkham.ui.status import draw_status
from game.games.arkham.ui.view import ArkhamView
from game.games.heroes import events as road_events
from game.games.heroes.options import HeroesOption
from game.games.heroes.ui import sheet as road_sheet
from game.games.heroes.ui import stage as road_stage
from game.games.heroes.ui.view import HeroesView
from game.games.saga.text import trips
from game.games.saga.text.cast import Cast
from game.games.saga.trips import is_home
from game.games.saga.ui import trip_strip
from game.games.saga.ui.gate_crossing import GateCrossing, gate_crossing_of
from game.games.saga.ui.seats import draw_seats
from game.text import Language
from game.text.wording import Label, Remark
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_top
from game.ui.drawing.theme import Skin
from game.ui.table.foreseen import Foreseen
from game.ui.table.view import (
    Beat,
    Character,
    Cue,
    LogLine,
    Moment,
    News,
    Prompt,
    Regions,
    Summary,
    card_beat,
)
from game.ui.widgets.panels import panel

_COMINGS_AND_GOINGS = (road_events.VisitorArrived, road_events.VisitorLeft)
_A_GLANCE = Beat(0.6)
"""The pause on turning to the road, before anything happens on it."""


class KingdomView:
    def __init__(self, town: ArkhamView, road: HeroesView, say: Language) -> None:
        self.town, self.road = town, road
        self._begin(say)

    def reset(self, say: Language, states: Mapping[str, State]) -> None:
        self.town.reset(say, states)
        self.road.reset(say, states)
        self._begin(say)

    def _begin(self, say: Language) -> None:
        """Start with the town in sight, since no checkpoint falls within a hero's turn."""
        self.cast = Cast(say, self.town.position, self.road.position, self.road.seats)
        self._playing: ArkhamView | HeroesView = self.town
        self._looks_away = False
        """Whether the player has turned to the board that play is not on."""
        self._decision: Decision | None = None
        self._crossing: GateCrossing | None = None

    @property
    def skin(self) -> Skin:
        return self._in_sight.skin

    @property
    def _has_visitors(self) -> bool:
        return self.road.state.visiting and bool(self.road.state.present())

    @property
    def _in_sight(self) -> ArkhamView | HeroesView:
        is_the_road = (self._playing is self.road) != self._looks_away
        return self.road if is_the_road and self._has_visitors else self.town

    def beat(self, changed: Changed, cue: Cue) -> Beat | None:
        event, beat = changed.event, self._view_of(changed).beat(changed, cue)
        if isinstance(event, _COMINGS_AND_GOINGS):
            is_own = event.seat in self.road.people
            has_come = isinstance(event, road_events.VisitorArrived)
            if has_come or is_home(self.cast.town.state, event.seat):
                beat = card_beat(waits=is_own)
        elif isinstance(event, road_events.TurnBegan):
            beat = _A_GLANCE
        self._looks_away &= not (beat and beat.waits)
        return beat

    def show(self, changed: Changed) -> LogLine | None:
        event, view = changed.event, self._view_of(changed)
        line = trips.line(self.cast, event)
        self._crossing = None
        if line and isinstance(event, _COMINGS_AND_GOINGS):
            self._crossing = gate_crossing_of(
                self.cast, self.town.card_art, self.road.card_art, event, line
            )
        own = view.show(changed)
        is_away = isinstance(event, road_events.VisitorLeft) or not self._has_visitors
        playing = self.town if is_away else view
        self._looks_away &= playing is self._playing and self._has_visitors
        self._playing = playing
        return LogLine.of(line) if line else own

    def foresee(self, coming: Event[Any] | Decision) -> Iterable[Foreseen]:
        if isinstance(coming, Decision):
            return self._view_for(coming.options[0]).foresee(coming)
        return (*self.town.foresee(coming), *self.road.foresee(coming))

    def remark(self, chosen: Chosen) -> Remark | None:
        return self._view_for(chosen.option).remark(chosen)

    def advice(self, decision: Decision, option: Option, motive: str) -> Label:
        return self._view_for(option).advice(decision, option, motive)

    def characters(self) -> list[Character]:
        found = self.town.characters()
        if self._playing is self.road:
            for hero in self.road.state.present():
                found[hero.seat] = self.road.character(hero.seat)
        return found

    def news(self, event: Event[Any], line: LogLine | None) -> News | None:
        view = self.road if isinstance(event, road_events.HeroesEvent) else self.town
        return view.news(event, line)

    def let_go(self) -> bool:
        looked_away, self._looks_away = self._looks_away, False
        return looked_away or self._playing.let_go()

    def update(self, seconds: float) -> None:
        self.town.update(seconds)
        self.road.update(seconds)

    def draw(self, canvas: Canvas, regions: Regions, moment: Moment) -> None:
        self._turn_to(moment.decision)
        crossing = self._crossing if moment.event else None
        idle = replace(moment, event=None, waits=False, decision=None, hint=None)
        live = None if crossing else self._playing
        town = self.town.context(moment if live is self.town else idle)
        road = self.road.context(moment if live is self.road else idle)
        maps, is_the_road = regions.board.copy(), self._in_sight is self.road
        if self._has_visitors:
            strip = cut_top(maps, trip_strip.HEIGHT)
            trip_strip.draw_trip_strip(
                canvas, strip, self.cast, road, is_the_road, self._look_round
            )
        with canvas.clipped(maps):
            if is_the_road:
                self.road.draw_track(canvas, maps, road)
            else:
                self.town.draw_maps(canvas, maps, town)
        with canvas.clipped(regions.board):
            if crossing and not self._looks_away:
                crossing.draw(canvas, regions.board, moment, town.memory)
            elif is_the_road and not self._looks_away:
                road_stage.draw_stage(canvas, regions.board, road)
            elif not self._looks_away:
                town_stage.draw_stage(canvas, regions.board, town)
        shows_a_hero = is_the_road and town.memory.inspected is None
        if shows_a_hero:
            road_sheet.draw_sheet(canvas, regions.sheet, road)
        with canvas.using_skin(self.town.skin):
            if is_the_road:
                panel(canvas, regions.status.move_to(width=canvas.box.width))
            if not shows_a_hero:
                town_sheet.draw_sheet(canvas, regions.sheet, town)
            draw_status(canvas, regions.status, town)
            draw_seats(canvas, regions.seats, town, road, partial(self._inspect_a_hero, moment))

    def prompt(self, moment: Moment) -> Prompt:
        if self._crossing and moment.event:
            return self._crossing.prompt(self.cast.say, moment)
        self._turn_to(moment.decision)
        return self._playing.prompt(moment)

    def summary(self) -> Summary:
        return self.town.summary()

    def _turn_to(self, decision: Decision | None) -> None:
        """Show the game that asks a new question, which may not be the one of the last event."""
        if decision and decision is not self._decision:
            self._decision, self._looks_away = decision, False
            self._playing = self._view_for(decision.options[0])

    def _view_of(self, changed: Changed) -> ArkhamView | HeroesView:
        return self.road if isinstance(changed.event, road_events.HeroesEvent) else self.town

    def _view_for(self, option: Option) -> ArkhamView | HeroesView:
        return self.road if isinstance(option, HeroesOption) else self.town

    def _look_round(self) -> None:
        self._looks_away = not self._looks_away

    def _inspect_a_hero(self, moment: Moment, seat: int) -> None:
        self.town.context(moment).memory.inspected = None
        self.road.context(moment).memory.inspected = seat
        self._looks_away = self._playing is self.town
