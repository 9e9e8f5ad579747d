"""What playing a game and watching one have in common: the table, drawn as its log is played."""

from functools import partial
from math import inf

from pygame import FRect

from game.engine import Record, Setup, Table
from game.games.game import Game
from game.ui.app import App, Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.panel_cache import cached_panel, is_cached
from game.ui.game_cover import covers
from game.ui.game_uis import ui_of
from game.ui.table import bar
from game.ui.table.foresight import RECORDS_AHEAD, Foresight
from game.ui.table.log import LogPanel
from game.ui.table.panes import Pane, Panes, is_roomy
from game.ui.table.playback import Playback
from game.ui.table.view import Moment, Regions
from game.ui.widgets.buttons import Action
from game.ui.widgets.panels import panel

PACES = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": float("inf")}
_STATUS_HEIGHT = 44
_CORNER_WIDTH = 122
_COLUMN_BUTTON = 40


class BaseTableScene(Scene):
    def __init__(self, app: App, game: Game, setup: Setup) -> None:
        super().__init__(app)
        self.game_ui = ui_of(game)
        self.skin = covers()[game.name].skin
        self.view = self.game_ui.view(setup, app.say)
        self.playback = Playback(self.view, app.say, app.play)
        self._foresight = Foresight(self.view)
        self._say = app.say
        self._seat_count = len(setup.seats)
        self._log = LogPanel()
        self._panes = Panes()
        self.regions = Regions(FRect(), FRect(), FRect(), FRect())
        """Where the parts of the table lay in the last frame."""
        self.bar_box = FRect()

    @property
    def table(self) -> Table:
        raise NotImplementedError

    @property
    def records(self) -> list[Record]:
        return self.table.records

    @property
    def is_busy(self) -> bool:
        return self.playback.event is not None and not self.playback.waits

    def moment(self) -> Moment:
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        """Play the log's events for so many seconds, as far as their pictures are ready."""
        played, ready = self.playback.played, inf
        if self.app.decodes_ahead and played:  # before the deal there is nothing to look at
            if not self._foresight.look_ahead(self.table, played, self.app.canvas.surface.width):
                ready = 0
            elif seconds < inf:  # a long run of silent records must not outstrip the foresight
                ready = RECORDS_AHEAD
        self.playback.advance(self.records, seconds, ready)

    def lay_out_the_bar(self, canvas: Canvas, moment: Moment) -> float:
        """Return the height that the bar needs in this frame."""
        return self.usual_bar_height(canvas)

    def usual_bar_height(self, canvas: Canvas) -> float:
        return bar.height_on(canvas)

    def draw_controls(self, canvas: Canvas, corner: FRect, bottom: FRect, moment: Moment) -> None:
        raise NotImplementedError

    def draw_notice(self, canvas: Canvas, room: FRect, moment: Moment) -> None:
        """Draw a notice, cutting its place from the room between the top strip and the bar."""

    def draw_under_the_log(self, canvas: Canvas, log: FRect, moment: Moment) -> None:
        """Draw below the log, cutting the place from the log's box."""

    def turn_to(self, pane: Pane | None) -> None:
        """Bring this pane into sight."""
        self._panes.turn_to(pane)

    def shows(self, canvas: Canvas, pane: Pane) -> bool:
        return self._panes.shows(canvas, pane)

    def click_on_line(self, at: int) -> Action | None:
        """Return the click of the log's line for the record at this index, if it has one."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        if self._say is not canvas.say:
            self.reword()
        self.skin = canvas.skin = self.view.skin
        room, moment = canvas.box.copy(), self.moment()
        canvas.skip = moment.go_on if moment.event and not moment.waits else None
        status = cut_top(room, _STATUS_HEIGHT)
        bottom = cut_bottom(room, self.lay_out_the_bar(canvas, moment))
        self.bar_box = bottom.copy()
        panel(canvas, status)
        corner = inset(cut_right(status, _CORNER_WIDTH), 4, 5)
        fold = cut_right(status, _COLUMN_BUTTON) if is_roomy(canvas) else None
        self.draw_notice(canvas, room, moment)
        # A bar that has grown lies over the table, which would otherwise jump at every question.
        in_sight = canvas.box.move_to(height=room.bottom)
        room.height += bottom.height - self.usual_bar_height(canvas)
        with canvas.clipped(in_sight):
            self._draw_table(canvas, status, room, in_sight, moment)
        if fold:
            self._panes.draw_column_button(canvas, inset(fold, 2, 5).move(2, 0))
        self.draw_controls(canvas, corner, bottom, moment)

    def _draw_table(
        self, canvas: Canvas, status: FRect, room: FRect, in_sight: FRect, moment: Moment
    ) -> None:
        board, *panels = self._panes.lay_out(
            canvas, room, self._seat_count, room.bottom - in_sight.bottom
        )
        seats, sheet, log = (box.clip(in_sight) for box in panels)
        for box in (seats, sheet):
            if box and not is_cached(canvas, box):
                panel(canvas, box)
        self.regions = Regions(status.copy(), seats.copy(), board.copy(), sheet.copy())
        self.view.draw(canvas, Regions(status, seats, board, sheet), moment)
        if log:
            _draw_log(canvas, log, self, moment)
        self._panes.draw_headings(canvas)

    def draw_log(self, canvas: Canvas, box: FRect, moment: Moment) -> None:
        panel(canvas, box)
        self.draw_under_the_log(canvas, box, moment)
        earlier = partial(self._retell, earlier=True) if self.playback.log_start else None
        self._log.draw(canvas, inset(box, 4, 3), self.playback.log, self.click_on_line, earlier)

    def reword(self) -> None:
        """Rewrite the log after a change of language."""
        self._say = self.app.say
        self._retell(earlier=False)

    def jump_to(self, length: int) -> None:
        self.playback.jump_to(self.table, length, self._say)
        self._log.forget()

    def _retell(self, earlier: bool) -> None:
        self.playback.retell(self.table, self._say, earlier)
        self._log.forget()


@cached_panel
def _draw_log(canvas: Canvas, box: FRect, scene: BaseTableScene, moment: Moment) -> None:
    scene.draw_log(canvas, box, moment)
