"""A replay's timeline: the whole game from left to right, to be clicked or dragged."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Disc, Picture
from game.ui.table.chronicle import Mark
from game.ui.widgets.tips import Note

STRETCHES = 200
"""The number of clickable parts that the timeline is cut into."""
_ICON = 22
_NOTCH = 8


class Timeline:
    def __init__(self, marks: Sequence[Mark], length: int, go: Callable[[int], object]) -> None:
        """`go` is given how many of the `length` records are to be shown."""
        self._marks, self._length, self._go = marks, max(1, length), go
        self._shown: list[Mark] = []
        self._shown_for = 0.0

    def draw(self, canvas: Canvas, box: FRect, played: int) -> None:
        step = box.width / self._length
        if self._shown_for != step:
            self._shown_for, self._shown = step, list(_spaced(self._marks, step))
        width = box.width / STRETCHES
        for stretch in range(STRETCHES):
            at = round(self._length * stretch / (STRETCHES - 1))
            place = FRect(box.left + width * stretch, box.top, width + 1, box.height)
            go, drag = partial(self._go, at), self._dragging_from(at, step)
            canvas.offer(Hotspot(("timeline", stretch), place, go, drag=drag, tab_stop=False))
        rail = FRect(box.left, box.bottom - 14, box.width, 6)
        canvas.plate(rail, canvas.skin.sunk, theme.BRASS, radius=3)
        canvas.fill(FRect(rail.topleft, (step * played, rail.height)), theme.GOLD)
        for at, text, icon in self._shown:
            x = box.left + step * at
            if icon:
                canvas.picture(icon, place := around((x, box.top + 13), _ICON))
            else:
                place = around((x, rail.centery), _NOTCH, 18)
                canvas.fill(around(place.center, 1, 16), theme.CREAM)
            go = partial(self._go, at + 1)
            canvas.offer(Hotspot(("mark", at), place, go, partial(Note, text), tab_stop=False))
        knob = around((box.left + step * played, rail.centery), 18)
        canvas.picture(Disc(theme.CREAM), knob)
        canvas.offer(Hotspot("knob", knob, drag=self._dragging_from(played, step), tab_stop=False))

    def _dragging_from(self, at: float, step: float) -> Callable[[Vector2], None]:
        def drag(by: Vector2) -> None:
            nonlocal at
            at += by.x / step
            self._go(round(at))

        return drag


def _spaced(marks: Sequence[Mark], step: float) -> Iterator[Mark]:
    """Yield the marks that overlap none of their own kind, so that few are ever drawn."""
    last: dict[Picture | None, float] = {}
    for mark in marks:
        x, gap = step * mark.at, _ICON / 2 if mark.icon else _NOTCH / 2
        if x - last.get(mark.icon, -gap) >= gap:
            last[mark.icon] = x
            yield mark
