"""A view onto something taller than its box."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect, Vector2

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot

Content = Callable[[Canvas, FRect], object]
"""Draws from the top of the box down, and cuts off the box what it takes."""

GUTTER = 12
"""The width that a scroller keeps for its bar."""
_BAR = 8
_WHEEL_STEP = 56
_CONTEXT = 30
"""How much is shown beyond the thing that the keyboard scrolls to."""
_ENDLESS = 100_000


def height_of(canvas: Canvas, width: float, content: Content) -> float:
    """Return the content's height, found by drawing it out of sight beside the canvas."""
    room = FRect(2 * canvas.box.right, 0, width, _ENDLESS)
    content(canvas, room)
    return room.top


class Scroller:
    def __init__(self, key: Hashable, from_the_end: bool = False) -> None:
        """Start at the top, or `from_the_end` and stay there until the player scrolls."""
        self._key = key
        self._offset = 0.0
        self._from_the_end = self._at_the_end = from_the_end
        self._range = 0.0
        self._focused: Hashable = None

    def go_to(self, offset: float) -> None:
        self._offset, self._at_the_end = max(0, offset), False

    def go_home(self) -> None:
        """Scroll to the end that the content is read from."""
        self._offset, self._at_the_end = 0, self._from_the_end

    @staticmethod
    def width_in(box: FRect) -> float:
        return box.width - GUTTER

    @contextmanager
    def view(self, canvas: Canvas, box: FRect, height: float) -> Iterator[FRect]:
        """Scroll content of this height in the box, and yield the box of the whole content."""
        self._range = height - box.height if height > box.height + 0.5 else 0
        self._offset = self._range if self._at_the_end else min(self._offset, self._range)
        canvas.offer(Hotspot(self._key, box.copy(), scroll=self._wheel, drag=self._pull))
        with canvas.scrolled(box) as places:
            yield FRect(box.left, box.top - self._offset, self.width_in(box), height)
        if self._focused != canvas.input_state.focused:
            self._focused = canvas.input_state.focused
            if place := places.get(self._focused):
                self._bring_into_sight(place, box)
        if self._range:
            self._draw_bar(canvas, box, height)

    def draw(self, canvas: Canvas, box: FRect, content: Content, height: float = 0) -> None:
        """Draw the content, scrolled. It is measured, unless its `height` is given."""
        height = height or height_of(canvas, self.width_in(box), content)
        with self.view(canvas, box, height) as whole:
            content(canvas, FRect(whole.topleft, (whole.width, _ENDLESS)))

    def claim_the_keys(self, canvas: Canvas, box: FRect) -> None:
        """Make the scrolling keys move this view, wherever the focus is. Call it before drawing."""
        for command, way in (("scroll_up", -1), ("scroll_down", 1)):
            move = partial(self._move, way * box.height * 0.8)
            canvas.offer(
                Hotspot(
                    (self._key, command),
                    box.copy(),
                    move,
                    keys=(command,),
                    repeats=True,
                    tab_stop=False,
                )
            )

    def _bring_into_sight(self, place: FRect, box: FRect) -> None:
        context = min(_CONTEXT, max(0, box.height - place.height) / 2)
        if place.top < box.top - 1:
            self._move(place.top - box.top - context)
        elif place.bottom > box.bottom + 1:
            self._move(min(place.bottom - box.bottom + context, place.top - box.top))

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
