"""Measure how often one level of bot wins Hero of Heroes against a table of another.

docs/balance.md has the current figures, each with its command.
"""

import argparse
import time
from collections.abc import Sequence
from functools import partial

from game.ai.batch import Match, Result, play_matches, play_out
from game.engine import Seat, Setup, SetupError
from game.games.heroes.bots import HardBot
from game.games.heroes.bots.hard import PLAYOUTS
from game.games.heroes.game import heroes
from tools.intervals import share


def plan(levels: tuple[str, str], seats: int, adventures: str, seed: int) -> Match:
    """The lone bot moves up a seat with each seed."""
    entries = tuple(int(seat != seed % seats) for seat in range(seats))
    picks = {"adventures": adventures} if adventures else {}
    setup = Setup(tuple(Seat(bot=levels[entry]) for entry in entries), (), picks)
    return Match(seed, seed, setup, entries)


def play(playouts: int, match: Match) -> Result:
    game = heroes()
    table, bots = game.deal(match.setup, match.seed), game.seat_bots(match.setup, match.seed)
    for bot in bots.values():
        if isinstance(bot, HardBot):
            bot.playouts = playouts
    decisions = play_out(table, bots)
    return Result(match, table.outcome, decisions)


def is_won(result: Result) -> bool:
    if result.outcome is None:
        raise RuntimeError(f"the campaign of seed {result.match.seed} does not end")
    return result.match.entries.index(0) in result.outcome.winners


def main(arguments: Sequence[str] | None = None) -> None:
    game = heroes()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=game.bots, help="the lone bot's")
    parser.add_argument("rivals", choices=game.bots, help="that of every other seat")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=100_000, help="the first campaign's")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--playouts", type=int, default=PLAYOUTS, help="a decision, for hard")
    parser.add_argument(
        "--adventures", default="", help="with commas between; the usual three unless given"
    )
    asked = parser.parse_args(arguments)
    for name, least in {"games": 1, "jobs": 1, "seats": 2, "playouts": 0}.items():
        if getattr(asked, name) < least:
            parser.error(f"--{name} must be {least} or more, not {getattr(asked, name)}")
    seeds = range(asked.seed, asked.seed + asked.games)
    levels = (asked.level, asked.rivals)
    matches = [plan(levels, asked.seats, asked.adventures, seed) for seed in seeds]
    try:
        game.deal(matches[0].setup, asked.seed)
    except SetupError as error:
        parser.error(str(error))
    began = time.monotonic()
    won = sum(map(is_won, play_matches(partial(play, asked.playouts), matches, asked.jobs)))
    print(f"One {asked.level} against {asked.seats - 1} {asked.rivals}: {share(won, asked.games)}")
    print(f"An equal share is {1 / asked.seats:.1%}. It took {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
