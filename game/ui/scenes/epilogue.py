"""The epilogue screen, which tells what became of each character."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_right, cut_top
from game.ui.drawing.pictures import Picture
from game.ui.table.view import Passage
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import cut_foot, rule, side_panel, spacing
from game.ui.widgets.passages import draw_passage
from game.ui.widgets.scrolling import GUTTER, Scroller, height_of

_RULE = 14
_STYLE = theme.PROSE.sized(16)


class EpilogueScene(Scene):
    def __init__(self, app: App, passages: Sequence[Passage], backdrop: Picture) -> None:
        super().__init__(app)
        self._passages, self._backdrop = passages, backdrop
        self._scroller = Scroller("epilogue")

    def draw(self, canvas: Canvas) -> None:
        say, space = canvas.say, spacing(canvas)
        canvas.picture(self._backdrop, canvas.box)
        width = min(680, max(460, canvas.box.width * 0.54))
        needed, title = height_of(canvas, width, self._draw_passages), space.button
        room = side_panel(canvas, width, title + _RULE + needed + space.gap + space.button)
        canvas.write(
            say("Epilogue"), cut_top(room, title), theme.DISPLAY.sized(title * 0.72), "centre"
        )
        rule(canvas, cut_top(room, _RULE))
        # Off the bar's first button, so that a late click does not turn the page unread.
        onwards = cut_right(cut_foot(canvas, room), width * 0.38)
        room.width += GUTTER
        self._scroller.draw(canvas, room, self._draw_passages, needed)
        Button.usual("onwards", say("The result"), self.app.pop).draw(canvas, onwards)

    def _draw_passages(self, canvas: Canvas, room: FRect) -> None:
        for passage in self._passages:
            draw_passage(canvas, room, passage, _STYLE)
