"""Ignoring a press that was meant for something which has just left the screen.

Only a repeat of the same gesture, or one that would just now have skipped, is ever ignored. Any
other key or place counts at once, so a quick player is not held back. When play passes from one
person to another, the first one's gestures stay blocked for as long as he keeps repeating them.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Vector2

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.input.keyboard import Keystroke
from game.ui.keys import CONFIRM, OPTIONS, OWN

REACTION_TIME = 1 / 3
"""The seconds that it takes to see a change and hold back a press. A double-click is quicker."""
BOUNCE_TIME = 0.15
"""The seconds within which a second press of a key that has answered counts as an accident."""
QUIET_TIME = 3.0
"""The seconds without a blocked gesture after which the next one is taken to be meant."""
_CLICK = "click"
"""The gesture of a click where the last one was."""
_ANSWERING = frozenset({*CONFIRM, *OPTIONS, OWN})
_SAME_PLACE = 12
"""How far apart, in points, the two clicks of a double-click may be."""


class _Skippable(NamedTuple):
    """The last frame of an animation."""

    hotspots: list[Hotspot]
    skip: Callable[[], object]


class PressFilter:
    def __init__(self) -> None:
        self._now = 0.0
        self._playing: _Skippable | None = None
        self._just_played: _Skippable | None = None
        self._late_until = 0.0
        self._clicked_at = Vector2()
        self._double_until = 0.0
        self._command: str | None = None
        self._bounce_until = 0.0
        self._used: set[Hashable] = set()
        """The gestures that have answered or skipped since the last decision came up."""
        self._blocked: set[Hashable] = set()
        self._blocked_until = 0.0
        self._has_refused = False

    @property
    def is_refusing(self) -> bool:
        """Whether a press has just been refused as another person's."""
        return self._has_refused and self._now < self._blocked_until

    def begin_a_decision(self, is_anothers: bool) -> None:
        """Note that a decision has come up, and whether the last presses may be another's."""
        self._blocked, self._used = self._used if is_anothers else set(), set()
        self._blocked_until, self._has_refused = self._now + QUIET_TIME, False

    def refuse(self) -> None:
        """Note that a press has been refused as another person's."""
        self._blocked_until, self._has_refused = self._now + QUIET_TIME, True

    def unblock(self) -> None:
        """Admit every gesture again, since somebody has shown that he is looking at the screen."""
        self._blocked, self._has_refused = set(), False

    def note_motion(self, point: Vector2) -> None:
        if point.distance_to(self._clicked_at) > _SAME_PLACE:
            self._used.discard(_CLICK)
            self._blocked.discard(_CLICK)

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def watch(self, canvas: Canvas) -> bool:
        """Note a frame that was drawn. Return whether it is the first after an animation."""
        before = self._playing
        self._playing = _Skippable(canvas.hotspots, canvas.skip) if canvas.skip else None
        if before and not self._playing:
            self._just_played, self._late_until = before, self._now + REACTION_TIME
            return True
        return False

    def admits_click(self, point: Vector2, spot: Hotspot | None) -> bool:
        """Return whether a button that goes down at this point, on this hotspot, may click it."""
        if self._may_repeat(spot):
            return True
        if self._is_blocked(_CLICK):
            return False
        if self._now < self._double_until and point.distance_to(self._clicked_at) <= _SAME_PLACE:
            return False
        if self._now < self._late_until and self._just_played:
            hotspots, skip = self._just_played
            under = (each for each in reversed(hotspots) if each.box.collidepoint(point))
            return next((each.click for each in under), None) != skip
        return True

    def note_click(self, point: Vector2) -> None:
        """Note that an admitted button has come up, whether or not it hit anything."""
        self._clicked_at, self._double_until = point, self._now + REACTION_TIME
        self._used.add(_CLICK)

    def admits_key(self, stroke: Keystroke, spot: Hotspot | None) -> bool:
        """Return whether a keystroke may click this hotspot, and note it if so."""
        gesture = (stroke.pad, CONFIRM if stroke.command in CONFIRM else stroke.command)
        if stroke.command in _ANSWERING:
            self._used.add(gesture)
        if spot and not self._may_repeat(spot):
            if not stroke.holder and self._is_blocked(gesture):
                return False
            is_late = stroke.command == "skip" and self._now < self._late_until
            is_again = stroke.command == self._command and self._now < self._bounce_until
            if stroke.is_repeat or is_late or is_again:
                return False
        # One who drums on a key while nothing is asked has not seen the question come.
        pause = BOUNCE_TIME if spot else REACTION_TIME
        self._command, self._bounce_until = stroke.command, self._now + pause
        return True

    def _is_blocked(self, gesture: Hashable) -> bool:
        """Return whether a gesture is blocked. If it is, it stays so for a while longer."""
        if gesture not in self._blocked or self._now >= self._blocked_until:
            return False
        self.refuse()
        return True

    def _may_repeat(self, spot: Hotspot | None) -> bool:
        skip = self._playing.skip if self._playing else None
        return bool(spot and spot.click and (spot.repeats or spot.click == skip))
