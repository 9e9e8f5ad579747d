"""Watching a save: play, pause, step, speed, and a timeline. It changes nothing."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine import Changed, Table
from game.session import SavedGame, Session
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from game.ui.game_uis import ui_of
from game.ui.scenes.base_table import BaseTableScene
from game.ui.scenes.table import TableScene
from game.ui.table.bar import DecisionBar, height_on
from game.ui.table.timeline import Timeline
from game.ui.table.view import Moment
from game.ui.widgets.buttons import Action, button, icon_button, switch
from game.ui.widgets.panels import panel
from game.ui.widgets.tips import Note

_SPEEDS = (1, 2, 4, 16)
_READING_TIME = 3
_WIDE = 1100
"""In a narrower bar the event has a line of its own."""


class ReplayScene(BaseTableScene):
    def __init__(self, app: App, saved: SavedGame) -> None:
        # First, so that the playback sets them aside from the garbage collector with the game.
        marks = ui_of(saved.game).chronicle(app.say, saved.setup, saved.table.records).marks
        super().__init__(app, saved.game, saved.setup)
        self._saved = saved
        self._timeline = Timeline(marks, len(self.records), self.show_after)
        self.is_playing = True
        self._speed = 1
        self.jump_to(0)

    @property
    def table(self) -> Table:
        return self._saved.table

    def update(self, seconds: float) -> None:
        playback, seconds = self.playback, seconds * self._speed
        if self.is_playing:
            if playback.waits and playback.elapsed > _READING_TIME:
                playback.go_on()
            self.advance(seconds)
            self.is_playing = not playback.is_done(self.records)
        self.view.update(seconds)

    def moment(self) -> Moment:
        return self.playback.moment(self._saved.setup, lambda _: None, self.step, lambda *_: None)

    def click_on_line(self, at: int) -> Action | None:
        return partial(self.show_after, at + 1)

    def show_after(self, length: int) -> None:
        """Pause, with the last of so many records as the event on the screen."""
        self.is_playing = False
        length = max(0, min(length, len(self.records)))
        self.jump_to(max(0, length - 1))
        if length:
            self.playback.play_next(self.records, audible=False)
            self.playback.finish_beat()

    def step(self) -> None:
        """Pause at the next event that takes any time."""
        self.is_playing = False
        self.playback.go_on()
        self.playback.advance(self.records, 0)
        self.playback.finish_beat()

    def _step_back(self) -> None:
        """Pause at the event of the log's previous line."""
        earlier = [line.at for line in self.playback.log if line.at + 1 < self.playback.played]
        self.show_after(earlier[-1] + 1 if earlier else 0)

    def _toggle(self) -> None:
        if self.playback.is_done(self.records):
            self.jump_to(0)
        self.is_playing = not self.is_playing

    def _play_from_here(self) -> None:
        # After a cut-off record the table has played on past the end of the file.
        session = Session.branch(self._saved, min(self.playback.played, len(self._saved.records)))
        self.app.pop_to_title()
        self.app.push(TableScene(self.app, session))

    def usual_bar_height(self, canvas: Canvas) -> float:
        return 118 if canvas.box.width - 28 < _WIDE else 104

    def draw_controls(self, canvas: Canvas, corner: FRect, bottom: FRect, moment: Moment) -> None:
        say = canvas.say
        button(canvas, "back", corner, say("Back"), self.app.pop)
        panel(canvas, bottom)
        room = inset(bottom, 14, 8)
        is_narrow = room.width < _WIDE
        course = inset(cut_top(room, 42 if is_narrow else 48, gap=4), 10, 0)
        self._timeline.draw(canvas, course, self.playback.played)
        line = cut_top(room, 20, gap=4) if is_narrow else room
        playing = ("mdi:pause", say("Pause")) if self.is_playing else ("mdi:play", say("Play"))
        for key, (icon, meaning), click, code in (
            (
                "step back",
                ("mdi:step-backward", say("Step back")),
                self._step_back,
                "step_back",
            ),
            ("play", playing, self._toggle, "skip"),
            ("step", ("mdi:step-forward", say("Step on")), self.step, "step_on"),
        ):
            icon_button(
                canvas,
                key,
                cut_left(room, 44 if is_narrow else 54, gap=6),
                icon,
                meaning,
                click,
                (code,),
                repeats=key != "play",
            )
        speeds = {speed: f"×{speed}" for speed in _SPEEDS}
        switch(
            canvas,
            "speed",
            inset(cut_left(room, 210 if is_narrow else 260), 12, 0),
            speeds,
            self._speed,
            partial(setattr, self, "_speed"),
        )
        about = partial(
            Note, say("Play from here"), say("It starts a new save, and leaves this one alone.")
        )
        is_over = self.table.outcome is not None and self.playback.played == len(self.records)
        button(
            canvas,
            "branch",
            cut_right(room, 200 if is_narrow else 240, gap=12),
            say("Play from here"),
            None if is_over else self._play_from_here,
            tip=about,
        )
        if self.playback.log:
            canvas.write(self.playback.log[-1].text, line, theme.BODY, abridged=True)


class ScreenshotScene(ReplayScene):
    """The table for a screenshot, as a player would see it, with its decision bar."""

    def __init__(self, app: App, saved: SavedGame, after_events: int | None) -> None:
        super().__init__(app, saved)
        ends = [0, *(index + 1 for index, each in enumerate(self.records) if type(each) is Changed)]
        self._bar = DecisionBar()
        self._is_at_the_end = after_events is None
        if after_events is None:
            self.jump_to(len(self.records))
        else:
            self.show_after(ends[after_events])

    def moment(self) -> Moment:
        decision = self._saved.table.decision if self._is_at_the_end else None
        return replace(super().moment(), decision=decision)

    def lay_out_the_bar(self, canvas: Canvas, moment: Moment) -> float:
        prompt = self.view.prompt(moment)
        if self.shows(canvas, "seats"):
            prompt = replace(prompt, vitals=None)
        return self._bar.lay_out(canvas, prompt)

    def usual_bar_height(self, canvas: Canvas) -> float:
        return height_on(canvas)

    def draw_controls(self, canvas: Canvas, corner: FRect, bottom: FRect, moment: Moment) -> None:
        self._bar.draw(canvas, bottom)
