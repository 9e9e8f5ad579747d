"""Timing by the wall clock, which a player feels, and by CPU time, which other programs spare."""

import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

from game.cli.benchmark.workbench import Figures


class Seconds(NamedTuple):
    wall: float
    cpu: float


def timed(work: Callable[[], object]) -> Seconds:
    wall, cpu = time.perf_counter(), time.process_time()
    # Held until the clocks have been read, since freeing a game is no part of loading it.
    _result = work()
    return Seconds(time.perf_counter() - wall, time.process_time() - cpu)


def usual_and_worst(name: str, times: Sequence[Seconds]) -> Figures:
    wall, cpu = zip(*times, strict=True)
    return {
        f"{name}_ms": 1000 * median(wall),
        f"worst_{name}_ms": 1000 * max(wall),
        f"{name}_cpu_ms": 1000 * median(cpu),
        f"worst_{name}_cpu_ms": 1000 * max(cpu),
    }
