"""The work of `simulate`."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import track

from game.ai import Match, Result, Tally, play_matches, play_out
from game.cli.failures import Failure, describe
from game.games import open_game
from game.games.game import Game
from game.pack_format import Pack
from game.session import write_game


def run_batch(
    game: Game, matches: Iterable[Match], count: int, entries: int, jobs: int, save_dir: Path | None
) -> Tally:
    tally = Tally(wins=[0] * entries)
    results = play_matches(
        partial(_play, game.name, game.added, save_dir), matches, min(jobs, count)
    )
    stderr = Console(stderr=True)
    if stderr.is_terminal:
        results = iter(track(results, "Playing", count, console=stderr, transient=True))
    for result in results:
        tally.add(result)
    return tally


def _play(name: str, packs: tuple[Pack, ...], save_dir: Path | None, match: Match) -> Result:
    try:
        game = open_game(name, packs)
        table = game.deal(match.setup, match.seed)
        decisions = play_out(table, game.seat_bots(match.setup, match.seed))
        if save_dir:
            write_game(save_dir, f"{name}-{match.number:04}", game, match.seed, table)
    except Exception as error:
        which = f"game {match.number} (seed {match.seed}, seats {len(match.entries)})"
        raise Failure(f"{which}: {describe(error)}") from error
    return Result(match, table.outcome, decisions)
