"""Listing 500 saves."""

import shutil
from functools import partial

from game.ai import play_out
from game.cli.benchmark.timing import timed
from game.cli.benchmark.workbench import SEED, Figures, Workbench
from game.engine import Seat, Setup
from game.games import open_game
from game.session import list_saves, write_game

_SAVES = 500


def measure(bench: Workbench) -> Figures:
    folder, game = bench.folder / "saves", open_game(bench.workload.endless.name)
    setup = Setup((Seat(bot="random"),) * 4)
    table = game.deal(setup, SEED)
    play_out(table, game.seat_bots(setup, SEED))
    first = write_game(folder, "0", game, SEED, table)
    for number in range(1, _SAVES):
        shutil.copyfile(first, first.with_stem(str(number)))
    seconds = timed(partial(list_saves, folder))
    return {"list_500_ms": 1000 * seconds.wall, "list_500_cpu_ms": 1000 * seconds.cpu}
