"""A view onto something taller than its box."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from pygame import FRect, Vector2

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot

_WHEEL_STEP = 56
_BAR = 8


class Scroller:
    def __init__(self, key: Hashable, from_the_end: bool = False) -> None:
        """One that reads from the end stays there as it grows, until the player scrolls away."""
        self._key = key
        self._offset = 0.0
        self._from_the_end = self._at_the_end = from_the_end
        self._range = 0.0
        self._focused: Hashable = None

    def go_to(self, offset: float) -> None:
        self._offset, self._at_the_end = max(0, offset), False

    def go_home(self) -> None:
        """To the end that it is read from."""
        self._offset, self._at_the_end = 0, self._from_the_end

    @staticmethod
    def width_in(box: FRect) -> float:
        return box.width - _BAR - 4

    @contextmanager
    def view(self, canvas: Canvas, box: FRect, height: float) -> Iterator[FRect]:
        """Gives the box of the whole content, of which only a part shows."""
        self._range = max(0, height - box.height)
        self._offset = self._range if self._at_the_end else min(self._offset, self._range)
        canvas.offer(Hotspot(self._key, box.copy(), scroll=self._wheel, drag=self._pull))
        outside = len(canvas.hotspots)
        with canvas.clipped(box):
            yield FRect(box.left, box.top - self._offset, self.width_in(box), height)
        if self._focused != canvas.attention.focused:
            self._focused = canvas.attention.focused
            for spot in canvas.hotspots[outside:]:
                if spot.key == self._focused and not spot.type:
                    self._move(spot.box.centery - box.centery)  # so the keyboard reaches the rest
        if self._range:
            self._draw_bar(canvas, box, height)

    def _draw_bar(self, canvas: Canvas, box: FRect, height: float) -> None:
        length = max(24, box.height * box.height / height)
        travel = max(1, box.height - length)
        top = box.top + travel * self._offset / self._range
        thumb = FRect(box.right - _BAR, top, _BAR, length)

        def slide(by: Vector2) -> None:
            self._move(by.y * self._range / travel)

        lit = canvas.offer(Hotspot((self._key, "bar"), thumb.inflate(8, 0), drag=slide))
        canvas.plate(thumb, theme.GOLD if lit else canvas.skin.raised, theme.BRASS, radius=4)

    def _wheel(self, turn: float, _: Vector2) -> None:
        self._move(-turn * _WHEEL_STEP)

    def _pull(self, by: Vector2) -> None:
        self._move(-by.y)

    def _move(self, by: float) -> None:
        self._offset = min(self._range, max(0, self._offset + by))
        self._at_the_end = self._from_the_end and self._offset == self._range
