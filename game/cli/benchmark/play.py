"""Random play, which is what a searching bot thinks with, beside another engine's."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec

from game.ai import play_out
from game.cli.benchmark.timing import timed
from game.cli.benchmark.workbench import FOUR_RANDOM, Figures, Workbench
from game.games import GAMES, open_game
from game.games.game import Game

_BASELINE_ENGINE = "catanatron"
"""A well-tuned Python engine for another board game. It is measured only if it is installed."""
_LAPS = 10


def measure(bench: Workbench) -> Figures:
    players: dict[str, Callable[[int], int]] = {
        name: partial(_play, open_game(name)) for name in GAMES
    }
    if find_spec(_BASELINE_ENGINE):
        players[_BASELINE_ENGINE] = _play_the_baseline
    games, decisions, seconds = Counter[str](), Counter[str](), dict.fromkeys(players, 0.0)

    def play_one(name: str) -> None:
        games[name] += 1
        decisions[name] += players[name](games[name])

    # In turns, so that a busy spell slows them all alike.
    for lap in range(1, _LAPS + 1):
        for name in players:
            while decisions[name] < bench.events * lap / _LAPS:
                seconds[name] += timed(partial(play_one, name)).wall
    speeds = {name: decisions[name] / seconds[name] for name in players}
    figures = {f"{name}_per_s": speed for name, speed in speeds.items()}
    if _BASELINE_ENGINE in speeds:
        figures |= {f"{name}_ratio": speeds[name] / speeds[_BASELINE_ENGINE] for name in GAMES}
    return figures


def _play(game: Game, seed: int) -> int:
    return play_out(game.deal(FOUR_RANDOM, seed), game.seat_bots(FOUR_RANDOM, seed))


def _play_the_baseline(seed: int) -> int:
    engine = import_module(_BASELINE_ENGINE)
    game = engine.Game([engine.RandomPlayer(colour) for colour in engine.Color], seed=seed)
    game.play()
    return len(game.state.actions)
