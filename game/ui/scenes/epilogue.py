"""What became of everybody."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_top, inset
from game.ui.drawing.pictures import Image
from game.ui.keys import CONFIRM
from game.ui.table.view import Passage
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import panel, rule
from game.ui.widgets.passages import draw_passage, height_of
from game.ui.widgets.scrolling import Scroller

_WIDTH = 760
_FRAME = 170
"""The height of the margins, the title and the button."""
_GAP = 14
_STYLE = theme.PROSE.sized(16)


class EpilogueScene(Scene):
    def __init__(self, app: App, passages: Sequence[Passage]) -> None:
        super().__init__(app)
        self._passages = passages
        self._scroller = Scroller("epilogue")

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        canvas.picture(Image("screens/epilogue"), canvas.box)
        width = Scroller.width_in(FRect(0, 0, _WIDTH - 72, 1))
        heights = [height_of(canvas, each, _STYLE, width) + _GAP for each in self._passages]
        box = around(canvas.box.center, _WIDTH, min(canvas.box.height - 24, sum(heights) + _FRAME))
        box.left = 40
        panel(canvas, box, corners=40)
        room = inset(box, 36, 22)
        canvas.write(say("Epilogue"), cut_top(room, 46), theme.DISPLAY.sized(32), "centre")
        rule(canvas, cut_top(room, 12, gap=10))
        onwards = around(cut_bottom(room, 46, gap=10).center, 260, 46)
        with self._scroller.view(canvas, room, sum(heights)) as rows:
            for passage, height in zip(self._passages, heights, strict=True):
                draw_passage(canvas, cut_top(rows, height), passage, _STYLE)
        # Off the bar's first button, so that a late click does not turn the page unread.
        button(
            canvas,
            "onwards",
            onwards.move(220, 0),
            say("The result"),
            self.app.pop,
            primary=True,
            keys=CONFIRM,
        )
