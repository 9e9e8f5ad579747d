"""Frames of a busy table, while bots play and the board is panned."""

from itertools import islice
from statistics import median, quantiles

from game.cli.benchmark.busy_table import frames_while_panning, open_busy_table
from game.cli.benchmark.window import headless_window
from game.cli.benchmark.workbench import Figures, Workbench


def measure(bench: Workbench) -> Figures:
    with headless_window() as app:
        lines = len(open_busy_table(app, bench, "normal").playback.log)
        times = [each.wall for each in islice(frames_while_panning(app), bench.events // 20)]
    return {
        "log_lines": lines,
        "frame_ms": 1000 * median(times),
        "slow_frame_ms": 1000 * quantiles(times, n=100, method="inclusive")[-1],
        "worst_frame_ms": 1000 * max(times),
    }
