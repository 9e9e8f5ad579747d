"""How often `normal` bots have won at each table that has been measured."""

from collections.abc import Iterable
from functools import cache

import msgspec

from game.engine import Value
from game.folders import ASSETS
from game.games.arkham.cards.ladder import USUAL_LEVEL

FILE = ASSETS / "difficulty.json"
FEWEST_GAMES = 48
"""The fewest games from which a share is certain enough to be shown."""


class WinRate(Value):
    """The wins at one kind of table, with random investigators and no players' packs."""

    seats: int
    options: tuple[str, ...]
    """The options, sorted."""
    ancient_one: str | None
    """The Ancient One, or None for each of them equally often."""
    wins: int
    games: int
    difficulty: int = USUAL_LEVEL

    @property
    def table(self) -> tuple[int, tuple[str, ...], str, int]:
        return self.seats, self.options, self.ancient_one or "", self.difficulty


@cache
def measured() -> tuple[WinRate, ...]:
    return msgspec.json.decode(FILE.read_bytes(), type=tuple[WinRate, ...])


def win_rate(
    seats: int,
    options: Iterable[str] = (),
    ancient_one: str | None = None,
    difficulty: int = USUAL_LEVEL,
) -> WinRate | None:
    """Return the figure of exactly this table, or None if it has not been measured."""
    table = seats, tuple(sorted(options)), ancient_one or "", difficulty
    return next((rate for rate in measured() if rate.table == table), None)


def record(rates: Iterable[WinRate]) -> None:
    """Save the rates that rest on enough games, replacing earlier ones for the same tables."""
    by_table = {rate.table: rate for rate in measured()}
    by_table |= {rate.table: rate for rate in rates if rate.games >= FEWEST_GAMES}
    rows = (msgspec.json.encode(by_table[table]) for table in sorted(by_table))
    FILE.write_bytes(b"[\n" + b",\n".join(rows) + b"\n]\n")
    measured.cache_clear()
