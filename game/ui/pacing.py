"""When the next frame is due. An idle window draws seldom, at next to no cost."""

from time import perf_counter, process_time, sleep

import pygame

from game.ui.app import App
from game.ui.input.presses import QUIET_TIME

SECONDS_UNTIL_IDLE = QUIET_TIME + 0.25
"""An idle window's clock all but stops, so a blocked press must have been let go by then."""
_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
_IDLE_CPU_SHARE = 0.025
"""The share of a core that an idle window may spend on drawing."""
_IDLE_FRAME = 1 / 30
"""The most that the clock moves on in a frame, so that fog slows down rather than stutters."""
_POLL_SECONDS = 0.025
_LONGEST_SLEEP = 2.0


class Pacer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._clock = pygame.Clock()
        self._began = process_time()

    def wait(self) -> float:
        """Sleep until the next frame is due, and return the seconds that it stands for."""
        longest = _LONGEST_FRAME
        if self._app.idle_for >= SECONDS_UNTIL_IDLE:
            longest = _IDLE_FRAME
            cost = process_time() - self._began
            due = perf_counter() + min(_LONGEST_SLEEP, cost / _IDLE_CPU_SHARE)
            while perf_counter() < due and not pygame.event.peek():
                sleep(_POLL_SECONDS)
        seconds = self._clock.tick(_FRAMES_A_SECOND) / 1000
        self._began = process_time()
        return min(longest, seconds)
