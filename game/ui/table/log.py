"""The log: what has happened, and why."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_left
from game.ui.table.view import LogLine
from game.ui.widgets.buttons import Action, button
from game.ui.widgets.panels import rule
from game.ui.widgets.scrolling import Scroller

_INDENT = 7
_GAP = 2
_EARLIER = 30.0


class LogPanel:
    """Measures each line once, and draws only those that show."""

    def __init__(self) -> None:
        self._scroller = Scroller("log", from_the_end=True)
        self._measured_for: object = None
        self._tops = [0.0]
        """Where each line begins, and then where the last one ends."""
        self._height_before: float | None = None
        """The log's height before earlier lines were added, so that the reader keeps his place."""

    def forget(self) -> None:
        """Drop the measurements, after the lines have been rewritten."""
        self._measured_for = None
        self._scroller.go_home()

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        lines: Sequence[LogLine],
        click_on: Callable[[int], Action | None],
        earlier: Action | None,
    ) -> None:
        """Draw the visible lines.

        `earlier` loads the lines that come before these, if there are any.
        """
        width = Scroller.width_in(box) - _INDENT
        if self._measured_for != (width, canvas.scale):
            self._measured_for, self._tops = (width, canvas.scale), [_EARLIER if earlier else 0.0]
        del self._tops[max(1, len(self._tops) - 1) :]  # the last line may have been replaced
        for line in lines[len(self._tops) - 1 :]:
            height = canvas.measure(line.wording, _style(line), width).y
            self._tops.append(self._tops[-1] + height + _GAP * (3 if line.heading else 1))
        if self._height_before is not None:
            self._scroller.go_to(self._tops[-1] - self._height_before - box.height / 2)
            self._height_before = None
        with self._scroller.view(canvas, box, self._tops[-1]) as sheet:
            if earlier:
                button(
                    canvas,
                    "earlier",
                    FRect(sheet.topleft, (sheet.width, _EARLIER - 4)),
                    canvas.say("Earlier…"),
                    partial(self._reach_back, earlier),
                )
            first = max(0, bisect_right(self._tops, box.top - sheet.top) - 1)
            for number in range(first, len(lines)):
                top, end = (sheet.top + each for each in self._tops[number : number + 2])
                if top > box.bottom:
                    break
                _draw_line(
                    canvas,
                    FRect(sheet.left, top, sheet.width, end - top),
                    lines[number],
                    number,
                    click_on(lines[number].at),
                )

    def _reach_back(self, earlier: Action) -> None:
        self._height_before = self._tops[-1]
        earlier()


def _style(line: LogLine) -> theme.Style:
    return (theme.NAME.sized(13) if line.heading else theme.SMALL).inked(line.colour)


def _draw_line(
    canvas: Canvas, box: FRect, line: LogLine, number: int, click: Action | None
) -> None:
    hotspot = Hotspot(("log", number), box.copy(), click, line.tip, tab_stop=False)
    if (line.tip or click) and canvas.offer(hotspot):
        canvas.fill(box, canvas.skin.raised)
    margin = cut_left(box, _INDENT)
    if line.mark:
        canvas.fill(FRect(margin.left, margin.top + 2, 3, margin.height - 6), line.mark)
    taken = canvas.write(line.wording, box, _style(line), top=not line.heading)
    if line.heading and (rest := box.right - taken.right - 8) > 0:
        rule(canvas, FRect(taken.right + 8, taken.top, rest, taken.height))
