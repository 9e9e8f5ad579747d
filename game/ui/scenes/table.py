"""The table: a game being played."""

from dataclasses import replace
from functools import partial
from time import perf_counter

from pygame import FRect

from game.engine import Decision, Option, Table
from game.session import Session
from game.text.wording import Label
from game.ui.app import App
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, grid, inset
from game.ui.reference import open_reference
from game.ui.scenes.base_table import PACES, BaseTableScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.epilogue import EpilogueScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.players import PlayerScene, SeatsScene
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.saving import may_leave, report_on_saving
from game.ui.table.bar import DecisionBar
from game.ui.table.hint import CARD_HEIGHT, Hint, draw_hint
from game.ui.table.panes import is_roomy
from game.ui.table.players import draw_whose_turn
from game.ui.table.recap import Recap
from game.ui.table.view import Choice, Moment, Prompt
from game.ui.widgets.buttons import Action, icon_button

_LEAST_LOG = 76
_BOTS_SECONDS_A_FRAME = 0.005
"""The time in a frame after which no bot begins a move. The first move is always made."""


class TableScene(BaseTableScene):
    def __init__(self, app: App, session: Session, *, from_the_deal: bool = False) -> None:
        """Open the table where the game stands, or from the deal if that is to be watched."""
        super().__init__(app, session.game, session.setup)
        self.session = session
        self._bar = DecisionBar()
        self._hint = Hint(session)
        self._recap = Recap()
        self._thinking_seat: int | None = None
        self._ending_was_shown = False
        self.jump_to(0 if from_the_deal else len(self.records))

    @property
    def table(self) -> Table:
        return self.session.table

    def update(self, seconds: float) -> None:
        session, settings = self.session, self.app.settings
        pace = PACES[settings.speed]
        seconds = pace if pace == float("inf") else seconds * pace
        self.playback.advance(self.records, seconds, settings.pause_before_rolls)
        self._play_bots()
        self.view.update(seconds)
        report_on_saving(self.app, session)
        if self.is_idle() and session.table.outcome and not self._ending_was_shown:
            self.show_ending()

    def moment(self) -> Moment:
        session, hint, decision = self.session, self._hint, self._peoples_decision()
        hint.follow(decision)
        if decision:
            self._recap.follow(
                decision, self.records, self.playback.log, session.setup, self.view.news
            )
        moment = self.playback.moment(
            session.setup, self.choose, self.go_on, session.change_seat, decision
        )
        hinted = hint.advice.option if hint.advice else None
        return replace(moment, hint=hinted, hand_over=self._ask_who_plays)

    def mark_a_move(self) -> bool:
        """Mark a move as a hint does, unless one is marked already. Return whether it was not."""
        if self._hint.seat is not None:
            return False
        self._hint.ask()
        self._bar = DecisionBar()
        return True

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._thinking_seat is not None or self._hint.is_awaited

    def draw_under_the_log(self, canvas: Canvas, log: FRect, moment: Moment) -> None:
        if is_roomy(canvas):
            height = min(self._recap.height(canvas, log.width), log.height - _LEAST_LOG)
            self.draw_aside(canvas, log, moment, CARD_HEIGHT, height)

    def draw_aside(
        self, canvas: Canvas, room: FRect, moment: Moment, for_a_hint: float, for_a_recap: float
    ) -> None:
        """Draw a hint, or else the recap, at the foot of the room."""
        seat, advice, decision = self._hint.seat, self._hint.advice, moment.decision
        if decision and seat is not None:
            words = Label(_thinking(canvas))
            if advice:
                words = self.view.advice(decision, advice.option, advice.motive)
            box = inset(cut_bottom(room, for_a_hint), 4)
            draw_hint(canvas, box, self.view.characters()[seat], words, moment.taking(moment.hint))
        elif decision and self._recap.lines:
            self._recap.draw(canvas, inset(cut_bottom(room, for_a_recap), 4))

    def draw_controls(self, canvas: Canvas, corner: FRect, bottom: FRect, moment: Moment) -> None:
        say = canvas.say
        left, middle, right = grid(corner, 3, gap=4)
        undo = self._undo if self.session.can_undo else None
        barred = say("Nothing to undo since the last roll, draw or rival's answer")
        meaning = say("Undo") if undo else barred
        icon_button(canvas, "undo", left, "mdi:undo", meaning, undo, ("undo",))
        book, meaning = "mdi:book-open-variant", say("Rules and cards")
        rules = partial(open_reference, self.app, self.session.game.name)
        icon_button(canvas, "reference", middle, book, meaning, rules, ("reference",))
        icon_button(canvas, "menu", right, "mdi:menu", say("Menu"), self.open_menu)
        if not is_roomy(canvas):
            self.draw_aside(canvas, self.regions.board.copy(), moment, 48, 36)
        prompt = self.view.prompt(moment)
        if self.is_idle() and self.session.table.outcome:
            result = Choice("result", say("The result"), self.show_ending, primary=True)
            prompt = Prompt(
                prompt.portrait, say("The game is over"), self.view.summary().headline, [result]
            )
        elif self._thinking_seat is not None and self._thinking_seat == self.session.bot_to_move:
            prompt = Prompt(*self.view.characters()[self._thinking_seat], _thinking(canvas))
        if self.regions.seats:
            prompt = replace(prompt, vitals=None)
        self._bar.draw(canvas, bottom, prompt, self._hint if moment.decision else None)
        if moment.decision and len(self.session.setup.people) > 1:
            self._draw_whose_turn(canvas, bottom, moment.decision)

    def _draw_whose_turn(self, canvas: Canvas, bar: FRect, decision: Decision) -> None:
        characters = self.view.characters()
        deciders = {seat: characters[seat] for seat in decision.seats}
        has_room = is_roomy(canvas) or not (self._recap.lines or self._hint.seat is not None)
        is_called = self._recap.is_handed_on and has_room
        draw_whose_turn(canvas, bar, deciders, self.regions.board.left if is_called else None)

    def reword(self) -> None:
        super().reword()
        self._recap.forget()

    def click_on_line(self, at: int) -> Action | None:
        return partial(self._offer_to_rewind, at) if self.session.setup.rewinds else None

    def back(self) -> None:
        if not (self._bar.close_a_drawer() or self.view.let_go()):
            self.open_menu()

    def lets_quit(self) -> bool:
        return may_leave(self.app, self.session, self.app.quit)

    def close(self) -> None:
        self.session.close()

    def open_menu(self) -> None:
        seats = SeatsScene(self.app, self.session, self.view.characters(), self._ask_who_plays)
        self.app.push(MenuScene(self.app, partial(self.app.push, seats)))

    def _ask_who_plays(self, seat: int) -> None:
        session, title = self.session, self.view.characters()[seat].title
        level, hand_over = session.setup.seats[seat].bot, partial(self._hand_over, seat)
        self.app.push(PlayerScene(self.app, title, session.game.bots, level, hand_over))

    def _hand_over(self, seat: int, level: str | None) -> None:
        self.session.change_seat(seat, replace(self.session.setup.seats[seat], bot=level))
        if self.playback.waits and not self.session.setup.people:
            self.playback.go_on()

    def _play_bots(self) -> None:
        deadline, self._thinking_seat = perf_counter() + _BOTS_SECONDS_A_FRAME, None
        while self.is_idle() and (seat := self.session.bot_to_move) is not None:
            if not self.session.play_bot(wait=False):
                self._thinking_seat = seat
                return
            self._start_playing()
            if perf_counter() > deadline:
                return

    def _peoples_decision(self) -> Decision | None:
        asks = self.is_idle() and self.session.bot_to_move is None
        return self.table.decision if asks else None

    def is_idle(self) -> bool:
        return self.playback.is_done(self.records)

    def choose(self, option: Option) -> None:
        self.session.choose(option)
        self._start_playing()

    def go_on(self) -> None:
        self.playback.go_on()
        self._start_playing()

    def _start_playing(self) -> None:
        settings = self.app.settings
        seconds = float("inf") if settings.speed == "instant" else 0
        self.playback.advance(self.records, seconds, settings.pause_before_rolls)

    def _undo(self) -> None:
        self._go_back(self.session.undo)

    def _offer_to_rewind(self, at: int) -> None:
        say = self.app.say
        message = say(
            "Play goes back to the start of that turn. The same moves will meet the same luck."
        )
        action = (say("Rewind"), lambda _: self._go_back(partial(self.session.rewind, at)))
        self.app.push(QuestionScene(self.app, say("Rewind?"), message, action))

    def _go_back(self, take_back: Action) -> None:
        take_back()
        self._ending_was_shown = False
        self._recap.forget()
        self.jump_to(len(self.records))

    def show_ending(self) -> None:
        self._ending_was_shown = True
        chronicle = self.game_ui.chronicle(self.app.say, self.records)
        summary = self.view.summary()
        self.app.push(EndingScene(self.app, summary, chronicle, self.session.seed, self.view.skin))
        if summary.epilogue:
            self.app.push(EpilogueScene(self.app, summary.epilogue))


def _thinking(canvas: Canvas) -> str:
    return canvas.say("Thinking") + "." * (1 + int(canvas.clock * 3) % 3)
