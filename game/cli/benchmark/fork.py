"""Forking a table, at every decision of some random games."""

from functools import partial
from itertools import count
from statistics import median, quantiles

from game.ai import RandomBot
from game.cli.benchmark.timing import timed
from game.cli.benchmark.workbench import FOUR_RANDOM, SEED, Figures, Workbench, any_answer
from game.engine import SeededChance
from game.games import GAMES, open_game
from game.games.game import Game

_EVENTS_A_FORK = 10


def measure(bench: Workbench) -> Figures:
    figures: Figures = {}
    for name in GAMES:
        opening, later = _time_forks(open_game(name), bench.events // _EVENTS_A_FORK)
        figures |= {
            f"{name}_fork_us": 1e6 * median(opening),
            f"{name}_mid_fork_ms": 1e3 * median(later),
            f"{name}_slow_fork_ms": 1e3 * quantiles(later, n=100)[-1],
        }
    return figures


def _time_forks(game: Game, forks: int) -> tuple[list[float], list[float]]:
    """Return the times of forks at the first decision of a step, and at its later ones."""
    opening: list[float] = []
    later: list[float] = []
    chance, player, seeds = SeededChance(SEED), RandomBot(SEED), count()
    table = game.deal(FOUR_RANDOM, next(seeds))
    while len(opening) + len(later) < forks or len(later) < 2:
        if table.decision is None:
            table = game.deal(FOUR_RANDOM, next(seeds))
        (later if table.answered else opening).append(timed(partial(table.fork, chance)).wall)
        table.choose(any_answer(player, table))
    return opening, later
