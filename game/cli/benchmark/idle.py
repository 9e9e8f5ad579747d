"""The processor's load while a person thinks, with the window's own pacing and the music on."""

from time import perf_counter

from game.cli.benchmark.busy_table import open_busy_table
from game.cli.benchmark.timing import timed
from game.cli.benchmark.window import headless_window
from game.cli.benchmark.workbench import Figures, Workbench
from game.ui.pacing import SECONDS_UNTIL_IDLE, Pacer


def measure(bench: Workbench) -> Figures:
    with headless_window() as app:
        open_busy_table(app, bench, None)
        pacer = Pacer(app)
        while app.idle_for < SECONDS_UNTIL_IDLE:
            app.frame(pacer.wait())

        def wait() -> None:
            end = perf_counter() + bench.events / 5000
            while perf_counter() < end:
                app.frame(pacer.wait())

        seconds = timed(wait)
    return {"still_percent": 100 * seconds.cpu / seconds.wall}
