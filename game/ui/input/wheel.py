"""The mouse wheel and the trackpad, turned into smooth scrolling and zooming."""

from collections.abc import Callable
from math import exp

from pygame.event import Event

_EASING_SECONDS = 0.05
_LEAST_TURN = 0.01


class Wheel:
    """Spreads each turn over the next few frames.

    A trackpad turns by fractions, in `precise_y`, but pygame drops most events of less than a
    whole notch. SDL adds the fractions up in `y`, so that alone tells how far the fingers went.
    """

    def __init__(self) -> None:
        self._scroll: Callable[[float], object] | None = None
        self._left = 0.0
        self._ahead = 0.0
        """The fractions that have been taken since the last whole notch, which includes them."""

    @property
    def is_turning(self) -> bool:
        return self._left != 0

    def turn(self, event: Event, scroll: Callable[[float], object]) -> None:
        self._scroll = scroll
        if self._ahead * event.precise_y < 0:
            self._ahead = 0  # SDL starts afresh when the direction changes
        turn = event.y - self._ahead if event.y else event.precise_y
        self._ahead = 0 if event.y else self._ahead + turn
        self._left += turn

    def advance(self, seconds: float) -> None:
        """Scroll by this frame's share of the turn. Infinite time scrolls all the way."""
        left = self._left * exp(-seconds / _EASING_SECONDS)
        left = left if abs(left) > _LEAST_TURN else 0
        turn, self._left = self._left - left, left
        if turn and self._scroll:
            self._scroll(turn)

    def stop(self) -> None:
        self._scroll, self._left = None, 0
