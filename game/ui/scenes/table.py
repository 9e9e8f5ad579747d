"""The table: a game being played."""

from functools import partial

import pygame
from pygame import FRect

from game.engine import Option, Table
from game.shelf import Session
from game.ui.app import App
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import grid
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.menu import MenuScene, may_leave
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.tabletop import PACES, Tabletop
from game.ui.table.bar import DecisionBar
from game.ui.table.view import Choice, Moment, Prompt
from game.ui.widgets.buttons import Action, icon_button

_BOT_MOVES_A_FRAME = 8


class TableScene(Tabletop):
    def __init__(self, app: App, session: Session, *, from_the_deal: bool = False) -> None:
        """It opens where the game stands, unless it is to be watched from the deal."""
        super().__init__(app, session.game, session.setup)
        self.session = session
        self._bar = DecisionBar()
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
        for _ in range(_BOT_MOVES_A_FRAME):
            if not self._is_idle() or session.bot_to_move is None:
                break
            session.play_bot()
            self._start_playing()
        self.view.update(seconds)
        for notice in session.take_notices():
            self.app.warn(notice)
        if self._is_idle() and session.table.outcome and not self._ending_was_shown:
            self._show_ending()

    def moment(self) -> Moment:
        session = self.session
        asks = self._is_idle() and session.bot_to_move is None
        return self.playback.moment(
            session.setup,
            self._choose,
            self._go_on,
            session.change_seat,
            session.table.decision if asks else None,
        )

    def draw_controls(self, canvas: Canvas, corner: FRect, bottom: FRect, moment: Moment) -> None:
        say = canvas.say
        left, right = grid(corner, 2, gap=6)
        undo = self._undo if self.session.can_undo else None
        meaning = say("Undo") if undo else say("Nothing to undo since the last roll or draw")
        icon_button(canvas, "undo", left, "mdi:undo", meaning, undo, (pygame.KSCAN_Z,))
        icon_button(canvas, "menu", right, "mdi:menu", say("Menu"), self.back)
        prompt = self.view.prompt(moment)
        if self._is_idle() and self.session.table.outcome:
            result = Choice("result", say("The result"), self._show_ending, primary=True)
            prompt = Prompt(
                prompt.portrait, say("The game is over"), self.view.summary().headline, [result]
            )
        self._bar.draw(canvas, bottom, prompt)

    def click_on_line(self, at: int) -> Action | None:
        return partial(self._offer_to_rewind, at) if self.session.setup.rewinds else None

    def back(self) -> None:
        self.app.push(MenuScene(self.app))

    def lets_quit(self) -> bool:
        return may_leave(self.app, self.session, self.app.quit)

    def close(self) -> None:
        self.session.close()

    def _is_idle(self) -> bool:
        return self.playback.is_done(self.records)

    def _choose(self, option: Option) -> None:
        self.session.choose(option)
        self._start_playing()

    def _go_on(self) -> None:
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
        deed = (say("Rewind"), lambda _: self._go_back(partial(self.session.rewind, at)))
        self.app.push(QuestionScene(self.app, say("Rewind?"), message, deed))

    def _go_back(self, take_back: Action) -> None:
        take_back()
        self._ending_was_shown = False
        self.jump_to(len(self.records))

    def _show_ending(self) -> None:
        self._ending_was_shown = True
        chronicle = self.front.chronicle(self.app.say, self.records)
        self.app.push(
            EndingScene(self.app, self.view.summary(), chronicle, self.session.seed, self.skin)
        )
