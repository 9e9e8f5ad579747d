"""Turning a table into a save's log and summary."""

from contextlib import closing
from functools import partial
from pathlib import Path

from game.engine import Setup, Table
from game.games.game import Game
from game.saves import Codec, Header, Log, PackStamp, SaveFile, Summary, begin_log
from game.session.pack_needs import UsedPacks


def new_log(game: Game, setup: Setup, seed: int) -> Log:
    return begin_log(Header.of(game.name, setup, seed, game.packs), Codec(game.rules))


def catch_up(log: Log, game: Game, table: Table, used: UsedPacks | None = None) -> None:
    """Add what has happened at the table since the log's last record."""
    log.extend(table.records[len(log.records) :])
    log.summarise(summary_of(log, game, table, used))


def summary_of(log: Log, game: Game, table: Table, used: UsedPacks | None = None) -> Summary:
    """Return the save's summary. Pass the same `used` at every move to avoid rereading the log."""
    packs = _packs_needed(game, table, used or UsedPacks())
    return Summary(
        finished=table.decision is None,
        progress=game.progress(table.states),
        name=log.summary.name if log.summary else None,
        seats=None if table.setup.seats == log.header.seats else table.setup.seats,
        packs=packs if game.added or packs != log.header.packs else None,
    )


def _packs_needed(game: Game, table: Table, used: UsedPacks) -> tuple[PackStamp, ...]:
    may_yet_use = partial(game.pack_use.may_yet_use, table.setup, table.states)
    spare = {pack.id for pack in game.added if not may_yet_use(pack)}
    if spare:
        spare -= used.among(game, table.records)
    return tuple(stamp for stamp in game.packs if stamp.id not in spare)


def write_game(folder: Path, stem: str, game: Game, seed: int, table: Table) -> Path:
    """Save a table's whole game at once, under a name that is not taken. Raises SaveError."""
    log = new_log(game, table.setup, seed)
    catch_up(log, game, table)
    with closing(SaveFile.new(folder, stem)) as file:
        file.write(log.content, sync=True)
        return file.path
