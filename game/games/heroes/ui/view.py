"""Hero of Heroes at the table."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from operator import attrgetter
from typing import Any

from pygame import FRect

from game.engine import Changed, Chosen, Decision, Event, Option, Seat, Setup, State
from game.games.heroes import events as ev
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.options import RollDie, SwapQuestion, Unequip
from game.games.heroes.position import Position
from game.games.heroes.rules.table import STATE
from game.games.heroes.state import HeroesState, Sheet
from game.games.heroes.text import Line, Narrator
from game.games.heroes.text.names import Names
from game.games.heroes.ui.banquet import HIGH_TABLE, banquet_of
from game.games.heroes.ui.beats import beat_of, is_the_banquet, is_to_be_read
from game.games.heroes.ui.board_view import TrackBoardView
from game.games.heroes.ui.card_art import CardArt, icon, token
from game.games.heroes.ui.context import Memory, ViewContext
from game.games.heroes.ui.cover import LACQUER
from game.games.heroes.ui.foresight import foresee
from game.games.heroes.ui.news import news_of
from game.games.heroes.ui.prompts import prompt_of
from game.games.heroes.ui.seats import draw_seats
from game.games.heroes.ui.sheet import draw_sheet
from game.games.heroes.ui.stage import draw_stage, scene_of
from game.games.heroes.ui.stall import draw_stall
from game.games.heroes.ui.status import draw_status
from game.games.heroes.ui.track import JOURNEYS
from game.text import Language
from game.text.grammar import dotted, sentence
from game.text.wording import Label, Remark
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.pictures import Image
from game.ui.table.atlas import Atlas
from game.ui.table.cutscene import Prelude, PreludeEvent
from game.ui.table.foreseen import Foreseen
from game.ui.table.stage import hides_the_board
from game.ui.table.view import (
    Beat,
    Character,
    Choice,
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
from game.ui.widgets.scrolling import Scroller

_NEW_SCENE = (
    ev.TurnBegan,
    ev.Played,
    ev.AdventureBegan,
    ev.AdventureEnded,
    ev.TradeBegan,
    ev.VisitorArrived,
    ev.VisitorLeft,
    *JOURNEYS,
)
_TOLD_BY_THE_TRAY = (
    ev.DiceRolled,
    ev.ExchangeBegan,
    ev.TurnBegan,
    ev.RoundBegan,
    ev.MoveShown,
    ev.StanceTaken,
)
_LINES_KEPT = 3
_FOUGHT_OUT = 0.45


class HeroesView:
    skin = LACQUER

    def __init__(
        self, catalogue: Catalogue, atlas_of: Callable[[str], Atlas], setup: Setup, say: Language
    ) -> None:
        self._catalogue = catalogue
        self._setup = setup
        self._atlas_of = atlas_of
        self._board_view = TrackBoardView(atlas_of)
        self._prelude = Prelude()
        self._shelves = Scroller("shelves")
        self.reset(say, {STATE: HeroesState()})

    def reset(self, say: Language, states: Mapping[str, State]) -> None:
        state = states[STATE]
        assert isinstance(state, HeroesState)
        self._say = say
        self.position = Position(self._catalogue, state)
        self.words = Narrator(say, self.position, self._setup.seats)
        self.card_art = CardArt(self.position, self.words)
        self._memory = Memory()

    @property
    def state(self) -> HeroesState:
        return self.position.state

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._setup.seats

    @property
    def people(self) -> tuple[int, ...]:
        return self._setup.people

    def beat(self, changed: Changed, cue: Cue) -> Beat | None:
        event = changed.event
        assert isinstance(event, ev.HeroesEvent)
        self._board_view.follow(event, self.state)
        if self._is_passed_by(event):
            self._memory.passed_by = self.state.acting
            return Beat(0, waits=True)
        beat = beat_of(event, self.position, self._setup, cue)
        if beat and self.state.fight and self.state.fight.is_fought_out:
            beat = _hurried(event, beat)
        if beat and is_the_banquet(event, self.state):
            return self._prelude.before(event, beat)
        if beat and is_to_be_read(event, self.position, self._setup):
            seat, card = attrgetter("seat", "card")(event)
            take_off = partial(self._taking_off, seat, card)
            return beat.keeping(KeptCard(partial(self._card, card), take_off))
        return beat

    def _card(self, name: str) -> Card:
        """Return a card in the language of the day, which a kept card may outlast."""
        return self.card_art.card(name)

    def _taking_off(self, seat: int, card: str, moment: Moment) -> Choice | None:
        """Return the button that takes a find off again, if he wears it and has no spare."""
        sheet = self.state.sheets[seat]
        if not moment.when_allowed or card not in sheet.equipped or card in sheet.inventory:
            return None
        click = partial(moment.when_allowed, Unequip(seat, card))
        return Choice("take off", self._say("Take it off"), click)

    def show(self, changed: Changed) -> LogLine | None:
        event = changed.event
        assert isinstance(event, ev.HeroesEvent)
        line = self.words.line(event)
        self._remember(event, line)
        event.apply(self.state)
        self.card_art.forget()
        self._memory.fight = self.state.fight or self._memory.fight
        if line is None:
            return None
        named = (getattr(event, field, "") for field in ("card", "source", "cause"))
        card = next(filter(self.card_art.has_card, named), None)
        tip = partial(self.card_art.card, card) if card else None
        return LogLine.of(line)._replace(tip=tip)

    def foresee(self, coming: Event[Any] | Decision) -> Iterable[Foreseen]:
        return foresee(self.state, self.card_art, self._atlas_of, coming)

    def remark(self, chosen: Chosen) -> Remark | None:
        self._memory.aiming = None
        if (
            self.state.phase == "trade"
            and chosen.option.seat == self.state.acting
            and not chosen.automatic
        ):
            self._memory.dealers.add(chosen.option.seat)
        if isinstance(chosen.option, RollDie) and self.state.is_the_last_adventure:
            sheet = self.state.sheets[chosen.option.seat]
            self._memory.glory_kept[sheet.seat] = sheet.glory
        return self.words.remark(chosen)

    def advice(self, decision: Decision, option: Option, motive: str) -> Label:
        title, why = (
            self.words.option(decision.question, option).title,
            self.words.why(option, motive),
        )
        return Label(title, why and sentence(why))

    def characters(self) -> list[Character]:
        return [self.character(sheet.seat) for sheet in self.state.sheets]

    def character(self, seat: int) -> Character:
        who, player = self.state.sheets[seat].who, self._setup.seats[seat].name
        return Character(token(who, seat), dotted(player, self.words.name(who)))

    def news(self, event: Event[Any], line: LogLine | None) -> News | None:
        return news_of(Names(self._say, self.position, self.seats), event, line)

    def let_go(self) -> bool:
        memory = self._memory
        held, memory.selected, memory.aiming = memory.selected or memory.aiming, None, None
        return held is not None

    def update(self, seconds: float) -> None:
        self._board_view.update(seconds)

    def draw(self, canvas: Canvas, regions: Regions, moment: Moment) -> None:
        if not self.state.adventure:
            canvas.picture(Image("folk/screens/road"), regions.board)
            return
        context = self.context(moment)
        with canvas.clipped(regions.board):
            if context.is_at_the_stall:
                draw_stall(canvas, regions.board, context, self._shelves)
                if isinstance(context.moment.question, SwapQuestion):
                    draw_stage(canvas, regions.board, context)
            else:
                self.draw_track(canvas, regions.board, context)
                if not isinstance(context.moment.event, PreludeEvent):
                    draw_stage(canvas, regions.board, context)
        draw_status(canvas, regions.status, context)
        draw_seats(canvas, regions.seats, context)
        draw_sheet(canvas, regions.sheet, context)
        self._board_view.speech.draw(canvas, regions.board, context)

    def prompt(self, moment: Moment) -> Prompt:
        if not self.state.adventure:
            return Prompt(icon("goal"), self._say("Hero of Heroes"), "")
        return prompt_of(self.context(moment))

    def summary(self) -> Summary:
        state, words = self.state, self.words

        def player(seat: int) -> str:
            return self._setup.seats[seat].name or words.name(state.sheets[seat].who)

        def record(sheet: Sheet) -> str:
            falls = self._say.plural("{n} fall", "{n} falls", sheet.falls) if sheet.falls else ""
            return dotted(f"{words.term('level')} {sheet.level}", falls)

        rows = tuple(
            (words.name(result.adventure), player(result.winner)) for result in state.results
        )
        best = state.sheets[state.results[-1].winner]
        ranked = sorted(state.sheets, key=lambda it: (it is not best, -it.level, -it.experience))
        honour = self._say("Hero of Heroes: {name}", name=player(best.seat))
        return Summary(
            banquet_of(state),
            *words.ending(),
            rows,
            None,
            (token(best.who, best.seat), honour),
            field=tuple((player(each.seat), record(each)) for each in ranked),
            subject=HIGH_TABLE,
        )

    def context(self, moment: Moment) -> ViewContext:
        self._setup, moment = moment.setup, self._prelude.applied_to(moment)
        return ViewContext(
            self._say, self.position, self.words, self.card_art, self._memory, moment
        )

    def draw_track(self, canvas: Canvas, box: FRect, context: ViewContext) -> None:
        if not hides_the_board(scene_of(context), context.moment):
            self._board_view.draw(canvas, box, context)

    def _is_passed_by(self, event: ev.HeroesEvent) -> bool:
        """Return whether the event ends a person's visit to the stall, and he was asked nothing."""
        seat, is_a_visit = self.state.acting, self.state.lap > 0
        is_unasked = seat in self._setup.people and seat not in self._memory.dealers
        return isinstance(event, ev.TradeWentOn | ev.TradeEnded) and is_a_visit and is_unasked

    def _remember(self, event: ev.HeroesEvent, line: Line | None) -> None:
        """Update the view's memory for an event that is yet to be applied."""
        state, memory = self.state, self._memory
        memory.stage_hidden, memory.refusal, memory.selected = False, "", None
        if isinstance(event, _NEW_SCENE):
            memory.story, memory.exchange, memory.fight, memory.told = None, None, None, []
        match event:
            case ev.TurnBegan() | ev.TradeWentOn() | ev.VisitorLeft():
                memory.inspected = None
            case ev.VisitorArrived():
                memory.inspected = event.seat
            case ev.TradeBegan():
                memory.dealers = set()
            case ev.ItemEquipped() if event.seat == state.acting:
                memory.set_out_with += event.replaced
            case ev.ItemUnequipped():
                memory.taken_off.add((event.seat, event.card))
            case ev.Played():
                memory.story = event.card
            case ev.ExchangeBegan() if not state.fight:
                memory.fight = None
            case ev.FightBegan():
                memory.exchange = memory.fight_ended = None
            case ev.FightEnded():
                memory.fight_ended = event
            case ev.PowerUsed():
                memory.power = event
            case ev.DiceRolled():
                memory.told = []
            case ev.ExchangeEnded() if state.exchange and state.exchange.stage != "move":
                memory.exchange = state.exchange
        if _begins_a_move(event):
            memory.set_out_with = state.sheets[state.acting].inventory
        if isinstance(event, JOURNEYS):
            memory.came_from = state.sheets[event.seat].space
        if line and not isinstance(event, _TOLD_BY_THE_TRAY):
            memory.told = [*memory.told, line][-_LINES_KEPT:]


def _hurried(event: ev.HeroesEvent, beat: Beat) -> Beat:
    """Return a beat of a fight that is being fought out. Only its end takes its usual time."""
    if isinstance(event, ev.FightEnded | ev.PowerUsed | ev.FeeNamed):
        return beat
    return beat._replace(seconds=beat.seconds * _FOUGHT_OUT, waits=False)


def _begins_a_move(event: ev.HeroesEvent) -> bool:
    if isinstance(event, ev.ExchangeBegan):
        return event.exchange.stage == "move"
    return isinstance(event, ev.Dawdled) and event.cause == ev.Rule.MOVE
