"""From a save to a table, checked against the games and packs that are installed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.engine import Changed, Diverged, Record, SeededChance, Setup, State, Table
from game.games import GAMES, Game, open_game
from game.storage import Codec, Header, Log, SaveError, line_of, read_log


@dataclass(frozen=True)
class SavedGame:
    game: Game
    setup: Setup
    seed: int
    records: Sequence[Record]
    """What the file tells, less what was taken back."""
    states: dict[str, State]
    """What those records fold to, whatever the rules are today."""
    table: Table
    """Where play goes on. It differs from the records only after a cut or a change of rules."""
    notices: tuple[SaveError, ...]
    log: Log


def read_game(path: Path) -> SavedGame:
    """Takes no lock and writes nothing. Raises SaveError."""
    log = read_log(path, lambda header: Codec(_game_of(path, header).rules))
    header = log.header.amended(log.summary)
    game = open_game(header.game)
    _check_header(path, game, header)
    states = _fold(path, game, log)
    _check_content(path, game, log, states)
    try:
        table, diverged = resume(game, header.setup, header.seed, log.records)
    except Exception as error:
        # Rules trust their state, so one that they never made can fail them in any way.
        raise _impossible(path, log, len(log.records) - 1, error) from error
    notices = [
        SaveError("pack_changed", path, name=pack.id)
        for pack in header.packs
        if pack not in game.packs
    ]
    if log.cut_off_at:
        notices.append(SaveError("cut_off", path, log.cut_off_at))
    if diverged:
        notices.append(SaveError("diverged", path, line_of(log, diverged.checkpoint)))
    records = tuple(log.records)
    return SavedGame(game, header.setup, header.seed, records, states, table, tuple(notices), log)


def resume(
    game: Game, setup: Setup, seed: int, records: Sequence[Record]
) -> tuple[Table, Diverged | None]:
    """If the open step no longer plays as it was recorded, the table is at that step's start."""
    chance = SeededChance(seed)
    try:
        return Table(game.rules, setup, chance, records), None
    except Diverged as diverged:
        return Table(game.rules, setup, chance, records[: diverged.checkpoint]), diverged


def _game_of(path: Path, header: Header) -> Game:
    if header.game not in GAMES:
        raise SaveError("unknown_game", path, name=header.game)
    game = open_game(header.game)
    # Before the records, so that an expansion is named and not the first of its events.
    _check_header(path, game, header)
    return game


def _check_header(path: Path, game: Game, header: Header) -> None:
    for pack in header.packs:
        if all(pack.id != installed.id for installed in game.packs):
            raise SaveError("unknown_pack", path, name=pack.id)
    for option in header.options:
        if option not in game.options:
            raise SaveError("unknown_option", path, name=option)
    for seat in header.seats:
        if seat.bot is not None and seat.bot not in game.bots:
            raise SaveError("unknown_bot", path, name=seat.bot)
    if len(header.seats) not in game.seats:
        reason = f"the game is for {game.seats[0]} to {game.seats[-1]}"
        raise SaveError("bad_value", path, field="seats", reason=reason)


def _fold(path: Path, game: Game, log: Log) -> dict[str, State]:
    states = game.rules.blank_states()
    for index, record in enumerate(log.records):
        if type(record) is Changed:
            try:
                record.event.apply(states[record.state])
            except Exception as error:
                raise _impossible(path, log, index, error) from error
    return states


def _check_content(path: Path, game: Game, log: Log, states: dict[str, State]) -> None:
    for name in game.lacks(states):
        mentions = (index for index, each in enumerate(log.records) if repr(name) in repr(each))
        first = next(mentions, None)
        raise SaveError(
            "unknown_content", path, None if first is None else line_of(log, first), name=name
        )


def _impossible(path: Path, log: Log, index: int, error: Exception) -> SaveError:
    line = line_of(log, index) if log.records else None
    return SaveError("impossible", path, line, reason=f"{type(error).__name__}: {error}")
