"""The table: a game being played."""

import pygame
from pygame import FRect

from game.engine import Changed, Option
from game.ui.app import App, Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.fronts import front_of
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.menu import MenuScene
from game.ui.table import bar
from game.ui.table.log import LogPanel
from game.ui.table.playback import Playback
from game.ui.table.sitting import Sitting
from game.ui.table.view import Choice, Moment, Prompt, Regions
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.panels import panel

_PACES = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": float("inf")}
_BOT_MOVES_A_FRAME = 8
_STATUS_HEIGHT = 48
_SEATS_WIDTH = 184
_SIDE_WIDTH = 300
_SHEET_HEIGHT = 334


class TableScene(Scene):
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        *,
        from_the_deal: bool = False,
        frozen_at: int | None = None,
    ) -> None:
        """It opens where the game stands, unless it is to be watched from the deal."""
        super().__init__(app)
        self.sitting = sitting
        self._say = app.say
        front = front_of(sitting.game.name)
        self.skin = front.skin
        self.view = front.view(sitting.setup, app.say)
        self.playback = Playback(self.view, app.play)
        self._log = LogPanel()
        self._bar = bar.DecisionBar()
        self._ending_was_shown = False
        self._jump_to(0 if from_the_deal else len(sitting.table.records))
        if frozen_at is not None:
            self._freeze_at(frozen_at)

    def update(self, seconds: float) -> None:
        sitting, settings = self.sitting, self.app.settings
        pace = _PACES[settings.speed]
        seconds = pace if pace == float("inf") else seconds * pace
        self.playback.advance(sitting.table.records, seconds, settings.pause_before_rolls)
        for _ in range(_BOT_MOVES_A_FRAME):
            if not self._is_idle() or sitting.bot_to_move is None:
                break
            sitting.play_bot()
            self._start_playing()
        self.view.update(seconds)
        for notice in sitting.take_notices():
            self.app.warn(notice)
        if self._is_idle() and sitting.table.outcome and not self._ending_was_shown:
            self._show_ending()

    def draw(self, canvas: Canvas) -> None:
        if self._say is not canvas.say:
            self._say = canvas.say
            self.playback.retell(self.sitting.table.records, canvas.say)
            self._log.forget()
        room = canvas.box.copy()
        status, bottom = cut_top(room, _STATUS_HEIGHT), cut_bottom(room, bar.HEIGHT)
        seats, side = cut_left(room, _SEATS_WIDTH), cut_right(room, _SIDE_WIDTH)
        sheet = cut_top(side, _SHEET_HEIGHT)
        for box in (status, seats, sheet, side):
            panel(canvas, box)
        self._draw_buttons(canvas, inset(cut_right(status, 96), 6, 7))
        moment = self._moment()
        self.view.draw(canvas, Regions(status, seats, room, sheet), moment)
        self._log.draw(canvas, inset(side, 6), self.playback.log)
        self._bar.draw(canvas, bottom, self._prompt(canvas, moment))

    def back(self) -> None:
        self.app.push(MenuScene(self.app))

    def close(self) -> None:
        self.sitting.close()

    def _is_idle(self) -> bool:
        return self.playback.is_done(self.sitting.table.records)

    def _moment(self) -> Moment:
        playback, sitting = self.playback, self.sitting
        asks = self._is_idle() and sitting.bot_to_move is None
        decision = sitting.table.decision if asks else None
        return Moment(
            self._choose,
            self._go_on,
            sitting.setup,
            sitting.change_seat,
            playback.event,
            playback.progress,
            playback.elapsed,
            playback.waits,
            decision,
        )

    def _prompt(self, canvas: Canvas, moment: Moment) -> Prompt:
        prompt = self.view.prompt(moment)
        if not (self._is_idle() and self.sitting.table.outcome):
            return prompt
        result = Choice("result", canvas.say("The result"), self._show_ending, primary=True)
        return Prompt(
            prompt.portrait, canvas.say("The game is over"), self.view.summary().headline, [result]
        )

    def _choose(self, option: Option) -> None:
        self.sitting.choose(option)
        self._start_playing()

    def _go_on(self) -> None:
        self.playback.go_on()
        self._start_playing()

    def _start_playing(self) -> None:
        settings = self.app.settings
        seconds = float("inf") if settings.speed == "instant" else 0
        self.playback.advance(self.sitting.table.records, seconds, settings.pause_before_rolls)

    def _undo(self) -> None:
        self.sitting.undo()
        self._ending_was_shown = False
        self._jump_to(len(self.sitting.table.records))

    def _jump_to(self, length: int) -> None:
        self.playback.jump_to(self.sitting.table.records, length, self._say)
        self._log.forget()

    def _freeze_at(self, event: int) -> None:
        records = self.sitting.table.records
        events = [index for index, record in enumerate(records) if type(record) is Changed]
        self._jump_to(events[event - 1])
        self.playback.play_next(records, pause_for_rolls=False, audible=False)
        self.playback.finish_beat()

    def _show_ending(self) -> None:
        self._ending_was_shown = True
        self.app.push(EndingScene(self.app, self.view.summary(), self.sitting.seed, self.skin))

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        say = canvas.say
        left, right = grid(box, 2, gap=6)
        if self.sitting.can_undo:
            icon_button(
                canvas, "undo", left, "mdi:undo", say("Undo"), self._undo, (pygame.KSCAN_Z,)
            )
        else:
            icon_button(
                canvas,
                "undo",
                left,
                "mdi:undo",
                say("Nothing to undo since the last roll or draw"),
                None,
            )
        icon_button(canvas, "menu", right, "mdi:menu", say("Menu"), self.back)
