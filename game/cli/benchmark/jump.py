"""A click on the timeline of a long game's replay."""

from pathlib import Path
from random import Random

from game.cli.benchmark.timing import usual_and_worst
from game.cli.benchmark.window import headless_window, timed_click
from game.cli.benchmark.workbench import SEED, Figures, Workbench
from game.games.game import Game
from game.session import read_game
from game.ui.scenes.replay import ReplayScene
from game.ui.table.timeline import STRETCHES

_JUMPS = 100


def measure(bench: Workbench) -> Figures:
    return bench.on_both_saves(_measure_jumps)


def _measure_jumps(game: Game, path: Path) -> Figures:
    with headless_window() as app:
        app.push(ReplayScene(app, read_game(path, game)))
        app.frame(0)
        places = Random(SEED).sample(range(STRETCHES), _JUMPS)
        return usual_and_worst("jump", [timed_click(app, ("timeline", each)) for each in places])
