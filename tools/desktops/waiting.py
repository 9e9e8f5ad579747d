"""Waiting for another program, but not for ever."""

import time
from collections.abc import Callable
from typing import TypeVar

_T = TypeVar("_T")
PATIENCE = 90
"""In seconds."""


class TrialFailed(Exception):
    pass


def wait_until(what: str, look: Callable[[], _T | None]) -> _T:
    """Return the first thing that `look` finds. Raises TrialFailed."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TrialFailed(f"waited {PATIENCE} s for {what}")
        time.sleep(0.2)
    return found
