"""Loading a save as a table, checked against the games and packs that are installed."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.engine import (
    Changed,
    Diverged,
    History,
    Record,
    SeededChance,
    Setup,
    State,
    Table,
    last_checkpoint,
)
from game.games import GAMES, open_game
from game.games.game import Game
from game.pack_format import ContentError, Pack
from game.pack_format.model import OWNER_MARK
from game.packs import find_pack
from game.packs.card_sets import card_sets
from game.saves import Codec, Header, Log, SaveError, line_of, read_log
from game.session.pack_needs import PackNeeds


@dataclass(frozen=True)
class SavedGame:
    game: Game
    setup: Setup
    seed: int
    records: Sequence[Record]
    """The records in the file, less those that were taken back."""
    states: dict[str, State]
    """What those records fold to, whatever the rules are today."""
    history: History
    """Snapshots of those records, to reach any moment of them at once."""
    table: Table
    """Where play goes on. It differs from the records only after a cut or a change of rules."""
    notices: tuple[SaveError, ...]
    log: Log


def read_game(path: Path, guest: Game | None = None) -> SavedGame:
    """Read and check a save, taking no lock and writing nothing. Raises SaveError.

    The save may also be of the `guest`, a game that is not installed.
    """
    with _gc_paused():
        return _play_through(path, read_log(path, partial(_codec_for, path, guest)), guest)


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Pause the garbage collector, which would scan the growing log again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def salvage_game(path: Path) -> SavedGame:
    """Read a damaged save as far as its last good checkpoint. Its log is not to be written."""
    log = read_log(path, partial(_codec_for, path, None), salvage=True)
    log.rewind(last_checkpoint(log.records, len(log.records)))
    return _play_through(path, log, None)


def read_without_missing_packs(path: Path) -> SavedGame:
    """Read a save although it might yet use a missing pack. Its log is not to be written."""
    log = read_log(path, partial(_codec_for, path, None))
    return _play_through(path, log, None, does_without=True)


def _play_through(
    path: Path, log: Log, guest: Game | None, does_without: bool = False
) -> SavedGame:
    header = log.header.amended(log.summary)
    # Packs that it no longer needs are opened too if they are here, for a rewind to meet the same.
    stamps = {each.id: each for each in (*log.header.packs, *header.packs)}
    game, absent = _game_of(path, guest, header.game, stamps)
    _check_header(path, game, header, absent)
    history = History.of(game.rules.blank_states())
    states = _fold(path, game, log, history)
    is_sifted = bool(log.summary and log.summary.packs)
    needs = PackNeeds(header, game, log.records, states, is_sifted)
    for name, error in absent.items():
        error.can_do_without = not needs.has_used(name)
        if needs.includes(name) and not (does_without and error.can_do_without):
            raise error
    lacking = (name for name in game.lacks(states) if needs.covers(name, unless_from=absent))
    _check_content(path, log, lacking)
    try:
        table, diverged = resume(game, header.setup, header.seed, log.records, history)
    except Exception as error:
        # Rules trust their state, so one that they never made can fail them in any way.
        raise _impossible(path, log, len(log.records) - 1, error) from error
    notices = [
        SaveError("pack_changed", path, name=pack.id)
        for pack in stamps.values()
        if pack not in game.packs and pack.id not in absent and needs.includes(pack.id)
    ]
    if log.cut_off_at:
        notices.append(SaveError("cut_off", path, log.cut_off_at))
    if diverged:
        notices.append(SaveError("diverged", path, line_of(log, diverged.checkpoint)))
    records = tuple(log.records)
    return SavedGame(
        game, header.setup, header.seed, records, states, history, table, tuple(notices), log
    )


def resume(
    game: Game, setup: Setup, seed: int, records: Sequence[Record], history: History
) -> tuple[Table, Diverged | None]:
    """Return the table after these records, and how they diverged, if they did.

    If the open step no longer plays as it was recorded, the table is at that step's start.
    """
    chance = SeededChance(seed)
    try:
        return Table(game.rules, setup, chance, records, history), None
    except Diverged as diverged:
        return Table(game.rules, setup, chance, records[: diverged.checkpoint], history), diverged


def _game_of(
    path: Path, guest: Game | None, name: str, pack_ids: Iterable[str]
) -> tuple[Game, dict[str, SaveError]]:
    """Return the game with those of the packs that can be had, and why each other one cannot."""
    if guest and guest.name == name:
        return guest, {}
    if name not in GAMES:
        raise SaveError("unknown_game", path, name=name)
    packs, absent = [], {}
    for pack_id in pack_ids:
        try:
            packs += [] if pack_id in card_sets() else [_installed(path, pack_id)]
        except SaveError as error:
            absent[pack_id] = error
    try:
        return open_game(name, packs), absent
    except ContentError as error:
        if not packs:
            raise
        names = ", ".join(pack.id for pack in packs)
        raise SaveError("broken_pack", path, name=names, reason=str(error.problems[0])) from error


def _installed(path: Path, name: str) -> Pack:
    """Return an installed pack, enabled or not. Raises SaveError if it is missing or broken."""
    found = find_pack(name)
    if found is None:
        raise SaveError("unknown_pack", path, name=name)
    if found.problems or found.pack is None:
        raise SaveError("broken_pack", path, name=name, reason=str(found.problems[0]))
    return found.pack


def _codec_for(path: Path, guest: Game | None, header: Header) -> Codec:
    pack_ids = dict.fromkeys(each.id for each in header.packs)
    game, absent = _game_of(path, guest, header.game, pack_ids)
    # Before the records, so that an expansion is named and not the first of its events.
    _check_header(path, game, header, absent)
    return Codec(game.rules)


def _check_header(path: Path, game: Game, header: Header, absent: dict[str, SaveError]) -> None:
    for option in header.options:
        if option not in game.options:
            missing_pack = absent.get(option.partition(OWNER_MARK)[0])
            raise missing_pack or SaveError("unknown_option", path, name=option)
    for seat in header.seats:
        if seat.bot is not None and seat.bot not in game.bots:
            raise SaveError("unknown_bot", path, name=seat.bot)
    if len(header.seats) not in game.seats:
        reason = f"the game is for {game.seats[0]} to {game.seats[-1]}"
        raise SaveError("bad_value", path, field="seats", reason=reason)


def _fold(path: Path, game: Game, log: Log, history: History) -> dict[str, State]:
    with suppress(Exception):
        return history.at(log.records, len(log.records)).states
    # Once more, a record at a time, to name the line.
    states = game.rules.blank_states()
    for index, record in enumerate(log.records):
        if type(record) is Changed:
            try:
                record.event.apply(states[record.state])
            except Exception as error:
                raise _impossible(path, log, index, error) from error
    return states


def _check_content(path: Path, log: Log, lacking: Iterable[str]) -> None:
    for name in lacking:
        mentions = (index for index, each in enumerate(log.records) if repr(name) in repr(each))
        first = next(mentions, None)
        raise SaveError(
            "unknown_content", path, None if first is None else line_of(log, first), name=name
        )


def _impossible(path: Path, log: Log, index: int, error: Exception) -> SaveError:
    line = line_of(log, index) if log.records else None
    return SaveError("impossible", path, line, reason=f"{type(error).__name__}: {error}")
