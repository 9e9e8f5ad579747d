"""Arkham Gates at the table."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

from pygame import FRect

from game.engine import Changed, Chosen, Decision, Event, Option, Setup, State
from game.games.arkham import events as ev
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.options import SetSliders, Walk
from game.games.arkham.position import Position
from game.games.arkham.rules.table import STATE
from game.games.arkham.score import honoured_seat, score
from game.games.arkham.state import VICTORIES, ArkhamState
from game.games.arkham.text import Line, Narrator
from game.games.arkham.text.ladder import level_title
from game.games.arkham.ui import art, orders
from game.games.arkham.ui.beats import beat_of, is_to_be_read
from game.games.arkham.ui.board_view import TownBoardView
from game.games.arkham.ui.card_art import CardArt
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.foresight import foresee
from game.games.arkham.ui.maps import Maps
from game.games.arkham.ui.memory import Memory
from game.games.arkham.ui.moments import VICTORY, defeat_by
from game.games.arkham.ui.news import news_of
from game.games.arkham.ui.prompts import prompt_of
from game.games.arkham.ui.seats import draw_seats
from game.games.arkham.ui.sheet import draw_sheet
from game.games.arkham.ui.stage import draw_stage, scene_of
from game.games.arkham.ui.status import draw_status
from game.games.arkham.ui.stories import passages, passages_of_a_defeat
from game.text import Language
from game.text.grammar import dotted, sentence, signed
from game.text.wording import Label, Remark
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import GASLIGHT
from game.ui.table.cutscene import Prelude
from game.ui.table.foreseen import Foreseen
from game.ui.table.stage import hides_the_board
from game.ui.table.view import (
    Beat,
    Character,
    Cue,
    KeptCard,
    LogLine,
    Moment,
    News,
    Prompt,
    Regions,
    Summary,
)
from game.ui.widgets.cards import Card


class ArkhamView:
    skin = GASLIGHT

    def __init__(self, catalogue: Catalogue, maps: Maps, setup: Setup, say: Language) -> None:
        self._catalogue, self._maps = catalogue, maps
        self._setup = setup
        self._board_view = TownBoardView(maps)
        self._prelude = Prelude()
        self._memory = Memory()
        self.reset(say, {STATE: ArkhamState()})

    def reset(self, say: Language, states: Mapping[str, State]) -> None:
        state = states[STATE]
        assert isinstance(state, ArkhamState)
        self._say = say
        self.position = Position(self._catalogue, state)
        self._words = Narrator(say, self.position, self._setup.seats)
        self.card_art = CardArt(self.position, self._words, self._maps)
        self._memory = Memory(shifting=self._memory.shifting)
        self._reason_for_the_walk = ""
        """A bot's reason for its walk, kept while it evades monsters before its first step."""

    @property
    def state(self) -> ArkhamState:
        return self.position.state

    def beat(self, changed: Changed, cue: Cue) -> Beat | None:
        event = changed.event
        assert isinstance(event, ev.ArkhamEvent)
        beat = beat_of(event, self.state, self._setup, cue)
        if beat or isinstance(event, ev.TurnBegan):
            self._board_view.follow(event, self.state)
        if beat and isinstance(event, ev.AncientOneWoke):
            return self._prelude.before(event, beat)
        if beat and is_to_be_read(event, self._setup, cue):
            return beat.keeping(KeptCard(partial(self._card, attrgetter("card")(event))))
        return beat

    def _card(self, name: str) -> Card:
        """Return a card in the language of the day, which a kept card may outlast."""
        return self.card_art.card(name)

    def show(self, changed: Changed) -> LogLine | None:
        event = changed.event
        assert isinstance(event, ev.ArkhamEvent)
        line = self._words.line(event)
        self._memory.note(self.state, event, line)
        event.apply(self.state)
        self.card_art.forget()
        return self._log_line(event, line) if line else None

    def foresee(self, coming: Event[Any] | Decision) -> Iterable[Foreseen]:
        return foresee(self.position, self.card_art, coming)

    def remark(self, chosen: Chosen) -> Remark | None:
        self._memory.minds.note_a_move(self.state, chosen)
        if isinstance(chosen.option, Walk):
            self._reason_for_the_walk = self._words.why(chosen.option, chosen.motive)
        return self._words.remark(chosen, self._memory.latest)

    def advice(self, decision: Decision, option: Option, motive: str) -> Label:
        label, why = self._words.option(decision.question, option), self._words.why(option, motive)
        title = label.detail if isinstance(option, SetSliders) else label.title
        return Label(title, why and sentence(why))

    def characters(self) -> list[Character]:
        return [
            Character(
                art.token(sheet.who, sheet.seat), dotted(seat.name, self._words.name(sheet.who))
            )
            for sheet, seat in zip(self.state.sheets, self._setup.seats, strict=False)
        ]

    def news(self, event: Event[Any], line: LogLine | None) -> News | None:
        return news_of(self.state, event, line)

    def let_go(self) -> bool:
        if self._memory.menu:
            self._memory.close_the_menu()
            return True
        shifting, self._memory.shifting = self._memory.shifting, None
        return shifting is not None and shifting[0] == self.state.round

    def update(self, seconds: float) -> None:
        self._board_view.update(seconds)

    def draw(self, canvas: Canvas, regions: Regions, moment: Moment) -> None:
        context = self.context(moment)
        self.draw_maps(canvas, regions.board.copy(), context)
        with canvas.clipped(regions.board):
            draw_stage(canvas, regions.board, context)
        draw_status(canvas, regions.status, context)
        draw_seats(canvas, regions.seats, context)
        draw_sheet(canvas, regions.sheet, context)

    def draw_maps(self, canvas: Canvas, box: FRect, context: ViewContext) -> None:
        self._memory.minds.follow(self.position, context.moment)
        if not hides_the_board(scene_of(context), context.moment):
            self._board_view.draw(canvas, box, context)

    def prompt(self, moment: Moment) -> Prompt:
        context, menu = self.context(moment), self._memory.menu
        prompt = orders.prompt_for(context, menu) if menu else prompt_of(context)
        if orders.addressable(context):
            return replace(prompt, tool=partial(orders.draw_button, context))
        return prompt

    def summary(self) -> Summary:
        say, state, words = self._say, self.state, self._words
        headline, tale = words.ending()
        level = level_title(say, state.level)
        if state.ending not in VICTORIES:
            rows = (
                (say("Rounds played"), str(state.round)),
                (words.term("seals"), str(len(state.seals))),
                (words.term("gate_trophies"), str(self.position.gate_trophies)),
                (say("Doom left on the track"), str(state.doom)),
            )
            picture = defeat_by(state.ancient_one)
            told = passages_of_a_defeat(say, words, state.ancient_one)
            return Summary(picture, headline, tale, rows, None, None, told, level=level)
        points = score(state)
        best = state.sheets[honoured_seat(state)]
        name = self._setup.seats[best.seat].name or words.name(best.who)
        return Summary(
            VICTORY,
            headline,
            tale,
            tuple((words.term(line), signed(n) if n else "0") for line, n in points.items()),
            (say("Score"), str(sum(points.values()))),
            (art.token(best.who, best.seat), say("The key to the city: {name}", name=name)),
            passages(words),
            level=level,
        )

    def context(self, moment: Moment) -> ViewContext:
        self._setup, moment = moment.setup, self._prelude.applied_to(moment)
        if menu := self._memory.menu:
            if moment.decision is menu.opened_at[0]:
                moment = replace(moment, decision=menu.decision)
            if moment.decision is not menu.decision or moment.hint not in (None, menu.opened_at[1]):
                self._memory.close_the_menu()
        return ViewContext(
            self._say, self.position, self._words, self.card_art, self._memory, moment
        )

    def _log_line(self, event: ev.ArkhamEvent, line: Line) -> LogLine:
        named = (getattr(event, field, "") for field in ("card", "kind", "foe", "who", "cause"))
        card = next((name for name in named if name in self._catalogue.entries), None)
        tip = partial(self.card_art.card, card) if card else None
        reason = self._reason_for_the_walk if isinstance(event, ev.Walked) else ""
        return LogLine.of(line)._replace(tip=tip, thread=_thread_of(event), reason=reason)


def _thread_of(event: ev.ArkhamEvent) -> Hashable:
    """Return the key by which log lines merge: a walk's steps, or the headings of empty phases."""
    if isinstance(event, ev.Walked):
        return event.seat
    return "phase" if isinstance(event, ev.TurnBegan) else None
