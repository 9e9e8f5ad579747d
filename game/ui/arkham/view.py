"""Arkham Gates at the table."""

from collections.abc import Hashable, Mapping
from functools import partial

from pygame import FRect

from game.arkham import events as ev
from game.arkham.cards.catalogue import Catalogue
from game.arkham.options import SetSliders
from game.arkham.position import Position
from game.arkham.rules.table import STATE
from game.arkham.score import honoured_seat, score
from game.arkham.state import VICTORIES, ArkhamState
from game.engine import Changed, Chosen, Decision, Option, Setup, State
from game.text import Language
from game.text.arkham import Line, Narrator
from game.text.grammar import dotted, sentence
from game.text.wording import Label, Remark
from game.ui.arkham import art, board, towns
from game.ui.arkham.beats import beat_of
from game.ui.arkham.gates import draw_gates
from game.ui.arkham.looks import Looks
from game.ui.arkham.maps import HOME, Maps
from game.ui.arkham.memory import Memory
from game.ui.arkham.pieces import Pieces
from game.ui.arkham.prompts import prompt_of
from game.ui.arkham.seats import draw_seats
from game.ui.arkham.sheet import draw_sheet
from game.ui.arkham.showing import Showing
from game.ui.arkham.stage import draw_stage
from game.ui.arkham.status import draw_status
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import cut_top
from game.ui.drawing.pictures import Image
from game.ui.drawing.theme import GASLIGHT
from game.ui.table.camera import Camera
from game.ui.table.marks import draw_banner
from game.ui.table.motion import Floater, Glider, signed
from game.ui.table.view import (
    Beat,
    Character,
    Cue,
    LogLine,
    Moment,
    Prompt,
    Regions,
    Summary,
)


class ArkhamView:
    skin = GASLIGHT

    def __init__(self, catalogue: Catalogue, maps: Maps, setup: Setup, say: Language) -> None:
        self._catalogue, self._maps = catalogue, maps
        self._setup = setup
        self._board = HOME
        self._cameras: dict[str, Camera] = {}
        self._looked_at_for: tuple[Decision | None, Option | None] = (None, None)
        self._glider = Glider()
        self._floaters: list[Floater] = []
        self.reset(say, {STATE: ArkhamState()})

    def reset(self, say: Language, states: Mapping[str, State]) -> None:
        state = states[STATE]
        assert isinstance(state, ArkhamState)
        self._say = say
        self.position = Position(self._catalogue, state)
        self._words = Narrator(say, self.position)
        self.looks = Looks(self.position, self._words, self._maps)
        self._memory = Memory()

    @property
    def state(self) -> ArkhamState:
        return self.position.state

    def beat(self, changed: Changed, cue: Cue) -> Beat | None:
        event = changed.event
        assert isinstance(event, ev.ArkhamEvent)
        beat = beat_of(event, self.state, self._setup, cue)
        if beat and isinstance(event, ev.ResourceChanged | ev.CluesTaken):
            icon = art.icon(event.resource if isinstance(event, ev.ResourceChanged) else "clues")
            self._floaters.append(Floater(event.seat, event.amount, icon))
        if beat or isinstance(event, ev.TurnBegan):
            self._follow(event)
        return beat

    def show(self, changed: Changed) -> LogLine | None:
        event = changed.event
        assert isinstance(event, ev.ArkhamEvent)
        line = self._words.line(event)
        self._memory.note(self.state, event, line)
        event.apply(self.state)
        return self._log_line(event, line) if line else None

    def remark(self, chosen: Chosen) -> Remark | None:
        return self._words.remark(chosen, self._memory.latest)

    def advice(self, decision: Decision, option: Option, motive: str) -> Label:
        label, why = self._words.option(decision.question, option), self._words.why(option, motive)
        title = label.detail if isinstance(option, SetSliders) else label.title
        return Label(title, why and sentence(why))

    def characters(self) -> list[Character]:
        return [
            Character(
                art.token(sheet.who, sheet.seat), dotted(self._words.name(sheet.who), seat.name)
            )
            for sheet, seat in zip(self.state.sheets, self._setup.seats, strict=False)
        ]

    def let_go(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        self._camera.update(seconds)
        self._glider.update(seconds)
        self._floaters = [each for each in self._floaters if each.drift(seconds)]

    def draw(self, canvas: Canvas, regions: Regions, moment: Moment) -> None:
        showing = self.showing(moment)
        self.draw_maps(canvas, regions.board.copy(), showing)
        with canvas.clipped(regions.board):
            draw_stage(canvas, regions.board, showing)
        draw_status(canvas, regions.status, showing)
        draw_seats(canvas, regions.seats, showing)
        draw_sheet(canvas, regions.sheet, showing)

    def draw_maps(self, canvas: Canvas, box: FRect, showing: Showing) -> None:
        self._turn_to_the_decision(showing)
        if self.position.towns():
            towns.draw_tabs(canvas, cut_top(box, towns.HEIGHT), showing, self._board, self._go_to)
        with canvas.clipped(box):
            self._draw_board(canvas, box, showing)

    def prompt(self, moment: Moment) -> Prompt:
        return prompt_of(self.showing(moment))

    def summary(self) -> Summary:
        say, state, words = self._say, self.state, self._words
        headline, tale = words.ending()
        if state.ending not in VICTORIES:
            rows = (
                (say("Rounds played"), str(state.round)),
                (words.term("seals"), str(len(state.seals))),
                (words.term("gate_trophies"), str(self.position.gate_trophies)),
                (say("Doom left on the track"), str(state.doom)),
            )
            return Summary(Image("screens/defeat"), headline, tale, rows, None, None)
        points = score(state)
        best = state.sheets[honoured_seat(state)]
        name = self._setup.seats[best.seat].name or words.name(best.who)
        return Summary(
            Image("screens/victory"),
            headline,
            tale,
            tuple((words.term(line), signed(n) if n else "0") for line, n in points.items()),
            (say("Score"), str(sum(points.values()))),
            (art.token(best.who, best.seat), say("The key to the city: {name}", name=name)),
        )

    def showing(self, moment: Moment) -> Showing:
        self._setup = moment.setup
        return Showing(self._say, self.position, self._words, self.looks, self._memory, moment)

    def _draw_board(self, canvas: Canvas, box: FRect, showing: Showing) -> None:
        camera = self._camera
        camera.draw(
            canvas,
            box,
            Hotspot("board", box.copy(), showing.moment.click_on_board(None), tab_stop=False),
        )
        if not showing.state.spaces:
            return
        pieces = Pieces(canvas, box, camera, self._glider, showing)
        offered = board.space_options(showing)
        board.draw_spaces(canvas, box, camera, showing, offered)
        draw_gates(canvas, box, camera, showing, offered)
        board.draw_names(canvas, camera, showing, offered)
        pieces.draw_tokens()
        board.draw_hint(canvas, camera, showing, offered)
        for floater in self._floaters:
            if at := self._glider.last_seen(floater.piece):
                floater.draw(canvas, camera.point(at))
        camera.draw_buttons(canvas, FRect(box.right - 28, box.top + box.height * 0.275, 24, 24))
        if isinstance(event := showing.moment.event, ev.RoundBegan | ev.BattleRoundBegan):
            draw_banner(
                canvas, box, self._say("Round {round}", round=event.round), showing.moment.progress
            )

    def _follow(self, event: ev.ArkhamEvent) -> None:
        space = getattr(event, "space", None)
        if isinstance(event, ev.TurnBegan) and event.phase == "movement":
            space = self.state.sheets[event.seat].space
        if space and (where := self._maps.board_of(space)):
            self._go_to(where)
            self._camera.keep_in_sight(self._camera.atlas.boxes[space])

    def _turn_to_the_decision(self, showing: Showing) -> None:
        """Once, so that the player may then look at any board that he likes."""
        decision, hint = showing.moment.decision, showing.moment.hint
        if decision is None or (decision, hint) == self._looked_at_for or showing.actor is None:
            return
        self._looked_at_for = (decision, hint)
        if (space := getattr(hint, "space", None)) and (where := self._maps.board_of(space)):
            self._go_to(where)
            self._camera.keep_in_sight(self._camera.atlas.boxes[space])
            return
        his_own = self._maps.board_of(showing.actor.space)
        offered = [self._maps.board_of(space) for space in board.space_options(showing)]
        self._go_to((offered[0] if offered and his_own not in offered else his_own) or self._board)

    def _go_to(self, where: str) -> None:
        if where != self._board:
            self._board = where
            self._glider.update(float("inf"))

    @property
    def _camera(self) -> Camera:
        if self._board not in self._cameras:
            self._cameras[self._board] = Camera(
                self._maps.atlas(self._board), light=(205, 208, 220)
            )
        return self._cameras[self._board]

    def _log_line(self, event: ev.ArkhamEvent, line: Line) -> LogLine:
        named = (getattr(event, field, "") for field in ("card", "kind", "foe", "who", "cause"))
        card = next((name for name in named if name in self._catalogue.entries), None)
        tip = partial(self.looks.card, card) if card else None
        return LogLine.of(line)._replace(tip=tip, thread=_thread_of(event))


def _thread_of(event: ev.ArkhamEvent) -> Hashable:
    """A walk is one line, and a phase in which nothing happened leaves no heading."""
    if isinstance(event, ev.Walked):
        return event.seat
    return "phase" if isinstance(event, ev.TurnBegan) else None
