"""The work of `bench`. docs/performance.md explains each figure."""

import shutil
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from game.ai import RandomBot, play_out
from game.cli.marathon import marathon
from game.engine import Changed, Seat, Setup
from game.games import Game, open_game
from game.shelf import Session, list_saves, read_game, write_game

_SETUP = Setup((Seat(), Seat(bot="random"), Seat(bot="random"), Seat(bot="random")))
_SEED = 1
_PLAYER = RandomBot(_SEED)
_LOADS = 3
_UNDOS = 30
_JUMPS = 100
_SAVES = 500


def run_bench(events: int) -> dict[str, float]:
    with TemporaryDirectory() as name:
        folder, game = Path(name), marathon()
        short, long = _write_long_saves(folder, game, (events, 10 * events))
        figures = _measure(game, short)
        figures |= {f"long_{key}": each for key, each in _measure(game, long).items()}
        figures["load_ratio"] = figures["long_load_s"] / figures["load_s"]
        figures["list_500_ms"] = _measure_listing(folder / "shelf")
    return {key: round(each, 3) for key, each in figures.items()}


def _write_long_saves(folder: Path, game: Game, lengths: tuple[int, ...]) -> list[Path]:
    table, events, counted, paths = game.deal(_SETUP, _SEED), 0, 0, []
    for length in lengths:
        while events < length:
            assert table.decision
            table.choose(_PLAYER.decide(table, table.decision.seats[0]))
            events += sum(type(record) is Changed for record in table.records[counted:])
            counted = len(table.records)
        paths.append(write_game(folder, str(length), game, _SEED, table))
    return paths


def _measure(game: Game, path: Path) -> dict[str, float]:
    began = time.process_time()
    load = median(_seconds(partial(read_game, path, game)) for _ in range(_LOADS))
    load_cpu = (time.process_time() - began) / _LOADS
    with closing(Session.open(path, game)) as session:
        records, history = session.table.records, session.table.history
        events = sum(type(record) is Changed for record in records)
        places = Random(_SEED).choices(range(len(records)), k=_JUMPS)
        jumps = [_seconds(partial(history.at, records, place)) for place in places]
        undos = [_measure_undo(session) for _ in range(_UNDOS)]
    return {
        "events": events,
        "load_s": load,
        "load_cpu_s": load_cpu,
        "undo_ms": 1000 * median(undos),
        "worst_undo_ms": 1000 * max(undos),
        "jump_ms": 1000 * median(jumps),
        "worst_jump_ms": 1000 * max(jumps),
    }


def _measure_undo(session: Session) -> float:
    """Plays on to an answer that can be taken back, and afterwards past it again."""
    reached = len(session.table.records)
    while len(session.table.records) <= reached or not session.can_undo:
        _answer(session)
    reached = len(session.table.records)
    seconds = _seconds(session.undo)
    while len(session.table.records) < reached:
        _answer(session)
    return seconds


def _answer(session: Session) -> None:
    assert session.table.decision
    session.choose(_PLAYER.decide(session.table, session.table.decision.seats[0]))


def _measure_listing(folder: Path) -> float:
    game, setup = open_game("arkham"), Setup((Seat(bot="random"),) * 4)
    table = game.deal(setup, _SEED)
    play_out(table, game.seat_bots(setup, _SEED))
    first = write_game(folder, "0", game, _SEED, table)
    for number in range(1, _SAVES):
        shutil.copyfile(first, first.with_stem(str(number)))
    return 1000 * _seconds(partial(list_saves, folder))


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    # Held until the clock has been read, since freeing a game is no part of loading it.
    _result = work()
    return time.perf_counter() - began
