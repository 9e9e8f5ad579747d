"""Many games between bots. The same plan gives the same tally, on any number of processes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import islice
from multiprocessing import get_context

from game.ai.bots import Bot, derive_seed
from game.ai.workers import live_with_the_parent
from game.engine import Outcome, Seat, Setup, Table

MAX_DECISIONS = 100_000
"""A game that goes on longer is given up, and counts as unfinished."""

_QUEUED_PER_JOB = 256


@dataclass(frozen=True)
class Match:
    """One game of a batch."""

    number: int
    seed: int
    setup: Setup
    entries: tuple[int, ...]
    """For each seat, which of the batch's entries plays it."""


@dataclass(frozen=True)
class Result:
    match: Match
    outcome: Outcome | None
    decisions: int


@dataclass
class Tally:
    wins: list[int]
    """For each entry, the games in which a seat of its own was among the winners."""
    games: int = 0
    finished: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    decisions: int = 0

    def add(self, result: Result) -> None:
        self.games += 1
        self.decisions += result.decisions
        if result.outcome:
            self.finished += 1
            self.endings[result.outcome.reason] += 1
            for entry in {result.match.entries[seat] for seat in result.outcome.winners}:
                self.wins[entry] += 1


def plan_matches(
    games: int,
    seat_counts: Sequence[int],
    levels: Sequence[str],
    options: Sequence[str],
    seed: int,
    picks: Mapping[str, str] | None = None,
    seat_picks: Mapping[str, str] | None = None,
) -> Iterator[Match]:
    """Yield a batch's matches.

    Games rotate through the seat counts, and after each lap the entries move up a seat.
    The `seat_picks` go to the first seat of the first entry, so its wins are theirs.
    """
    for number in range(games):
        lap, place = divmod(number, len(seat_counts))
        entries = tuple((lap + seat) % len(levels) for seat in range(seat_counts[place]))
        seats = [Seat(bot=levels[entry]) for entry in entries]
        if 0 in entries:
            seats[entries.index(0)] = Seat(bot=levels[0], picks=dict(seat_picks or {}))
        setup = Setup(tuple(seats), tuple(options), dict(picks or {}))
        yield Match(number + 1, derive_seed(seed, "game", number), setup, entries)


def play_out(table: Table, bots: Mapping[int, Bot], limit: int = MAX_DECISIONS) -> int:
    """Let bots answer until the game ends. Return how many decisions had two options or more."""
    decisions = 0
    for _ in range(limit):
        if table.decision is None:
            break
        decisions += len(table.decision.options) > 1
        seat = table.decision.options[0].seat
        advice = bots[seat].pick(table, seat)
        table.choose(advice.option, False, advice.motive)
    return decisions


def play_matches(
    play: Callable[[Match], Result], matches: Iterable[Match], jobs: int
) -> Iterator[Result]:
    """Yield each match's result, in order. With several jobs, `play` goes to other processes."""
    if jobs == 1:
        yield from map(play, matches)
        return
    # Not forked: the caller may have threads, such as a progress bar's.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), initializer=live_with_the_parent)
    waiting = iter(matches)
    try:
        while queued := list(islice(waiting, jobs * _QUEUED_PER_JOB)):
            yield from pool.map(play, queued)
    finally:
        pool.shutdown(cancel_futures=True)
