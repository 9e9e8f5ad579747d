"""What playing a game and watching one have in common: the table, drawn as its log is played."""

from functools import partial

from pygame import FRect

from game.engine import Record, Setup, Table
from game.games import Game
from game.ui.app import App, Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.fronts import front_of
from game.ui.table import bar
from game.ui.table.log import LogPanel
from game.ui.table.playback import Playback
from game.ui.table.view import Moment, Regions
from game.ui.widgets.buttons import Action
from game.ui.widgets.panels import panel

PACES = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": float("inf")}
_STATUS_HEIGHT = 48
_SEATS_WIDTH = 184
_SIDE_WIDTH = 300
_SHEET_HEIGHT = 334


class Tabletop(Scene):
    def __init__(self, app: App, game: Game, setup: Setup) -> None:
        super().__init__(app)
        self.front = front_of(game)
        self.skin = self.front.skin
        self.view = self.front.view(setup, app.say)
        self.playback = Playback(self.view, app.play)
        self._say = app.say
        self._log = LogPanel()

    @property
    def table(self) -> Table:
        raise NotImplementedError

    @property
    def records(self) -> list[Record]:
        return self.table.records

    def moment(self) -> Moment:
        raise NotImplementedError

    def draw_controls(self, canvas: Canvas, corner: FRect, bottom: FRect, moment: Moment) -> None:
        raise NotImplementedError

    def draw_under_the_log(self, canvas: Canvas, log: FRect, moment: Moment) -> None:
        """What it cuts from the box, the log goes without."""

    def click_on_line(self, at: int) -> Action | None:
        """What a click does on the log's line for the record that has so many before it."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        if self._say is not canvas.say:
            self._say = canvas.say
            self._retell(earlier=False)
        self.skin = canvas.skin = self.view.skin
        room = canvas.box.copy()
        status, bottom = cut_top(room, _STATUS_HEIGHT), cut_bottom(room, bar.HEIGHT)
        seats, side = cut_left(room, _SEATS_WIDTH), cut_right(room, _SIDE_WIDTH)
        sheet = cut_top(side, _SHEET_HEIGHT)
        for box in (status, seats, sheet, side):
            panel(canvas, box)
        corner, moment = inset(cut_right(status, 96), 6, 7), self.moment()
        self.view.draw(canvas, Regions(status, seats, room, sheet), moment)
        self.draw_under_the_log(canvas, side, moment)
        earlier = partial(self._retell, earlier=True) if self.playback.log_start else None
        self._log.draw(canvas, inset(side, 6), self.playback.log, self.click_on_line, earlier)
        self.draw_controls(canvas, corner, bottom, moment)

    def jump_to(self, length: int) -> None:
        self.playback.jump_to(self.table, length, self._say)
        self._log.forget()

    def _retell(self, earlier: bool) -> None:
        self.playback.retell(self.table, self._say, earlier)
        self._log.forget()
