"""The time that it takes to load a long save."""

from functools import partial
from pathlib import Path
from statistics import median

from game.cli.benchmark.timing import timed
from game.cli.benchmark.workbench import Figures, Workbench
from game.engine import Changed
from game.games.game import Game
from game.session import read_game

_LOADS = 3


def measure(bench: Workbench) -> Figures:
    figures = bench.on_both_saves(_measure_loads)
    return figures | {"load_ratio": figures["long_load_s"] / figures["load_s"]}


def _measure_loads(game: Game, path: Path) -> Figures:
    loads = [timed(partial(read_game, path, game)) for _ in range(_LOADS)]
    return {
        "events": sum(type(record) is Changed for record in read_game(path, game).records),
        "load_s": median(each.wall for each in loads),
        "load_cpu_s": median(each.cpu for each in loads),
    }
