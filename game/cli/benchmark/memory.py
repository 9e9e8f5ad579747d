"""The most memory that a fresh process takes: at a busy table, and then over ten more games."""

import os
import re
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path

from game.cli.benchmark.busy_table import frames_while_panning, open_busy_table
from game.cli.benchmark.window import headless_window
from game.cli.benchmark.workbench import Figures, Workbench
from game.engine import Seat, Setup
from game.folders import HOME_VARIABLE
from game.games import GAMES
from game.session import Session
from game.ui.app import App
from game.ui.scenes.table import TableScene

_STATUS = Path("/proc/self/status")
_SETUP = Setup((Seat(bot="easy"),) * 4)


def measure(bench: Workbench) -> Figures:
    if not _STATUS.exists():
        return {}
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_play, Workbench(bench.folder, bench.events)).result()


def _play(bench: Workbench) -> Figures:
    os.environ[HOME_VARIABLE] = str(bench.folder / "home")
    with headless_window() as app:
        open_busy_table(app, bench, "normal")
        for _ in islice(frames_while_panning(app), bench.events // 100):
            pass
        peaks = [_peak()]
        for seed, game in enumerate(islice(cycle(GAMES), max(1, bench.events // 10_000))):
            app.quit()
            _watch(app, Session.start(game, _SETUP, seed))
            peaks.append(_peak())
        return {
            "memory_mb": peaks[0],
            "all_games_memory_mb": peaks[: len(GAMES) + 1][-1],
            "later_memory_mb": peaks[-1],
        }


def _watch(app: App, session: Session) -> None:
    """Play a game to its ending in the window, with one frame for each event that is shown."""
    app.push(scene := TableScene(app, session, from_the_deal=True))
    while app.scenes[-1] is scene:
        app.frame(10)


def _peak() -> float:
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", _STATUS.read_text())
    return int(kibibytes) * 1024 / 1e6
