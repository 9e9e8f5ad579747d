"""The same games of `simulate`, on one process and on two."""

from functools import partial

from game.ai import Tally, plan_matches
from game.cli.benchmark.timing import timed
from game.cli.benchmark.workbench import SEED, Figures, Workbench
from game.cli.failures import Failure
from game.cli.simulation import run_batch
from game.games import open_game

_EVENTS_A_GAME = 1000


def measure(bench: Workbench) -> Figures:
    games = max(2, bench.events // _EVENTS_A_GAME)
    game = open_game(bench.workload.endless.name)
    tallies: list[Tally] = []

    def simulate(jobs: int) -> None:
        matches = plan_matches(games, [4], ["normal"], (), SEED)
        tallies.append(run_batch(game, matches, games, 1, jobs, None))

    alone, together = (timed(partial(simulate, jobs)).wall for jobs in (1, 2))
    if tallies[0] != tallies[1]:
        raise Failure("two processes gave other results than one")
    return {"jobs_ratio": alone / together}
