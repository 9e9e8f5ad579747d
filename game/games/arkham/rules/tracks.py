"""Doom and terror."""

from game.engine import Flow
from game.games.arkham.events import (
    AllyLeftTown,
    Carried,
    DoomChanged,
    LocationShuttered,
    MonsterBanished,
    MonsterMoved,
    Rule,
    TerrorRose,
)
from game.games.arkham.goals.occurrences import AncientOneBeaten
from game.games.arkham.position import MAX_TERROR
from game.games.arkham.rules.goal import end_game
from game.games.arkham.rules.table import ArkhamTable, Awakening
from game.games.arkham.rules.towns.martial_law import declare_martial_law_if_due
from game.games.arkham.rules.triggers import fire_in_town
from game.games.arkham.state import OUTSKIRTS


def change_doom(table: ArkhamTable, amount: int, cause: str) -> None:
    state = table.state
    amount = max(-state.doom, min(amount, state.doom_track - state.doom))
    if amount:
        table.emit(DoomChanged(amount, cause))
    if state.waking and not state.doom:
        end_game(table, AncientOneBeaten())
    if not state.waking and state.doom == state.doom_track:
        raise Awakening("doom")
    declare_martial_law_if_due(table)


def raise_terror(table: ArkhamTable, cause: str) -> Flow[None]:
    """Raise terror by one step, with all that follows from it."""
    state = table.state
    if state.terror == MAX_TERROR:
        change_doom(table, 1, Rule.TERROR)
        return
    table.emit(TerrorRose(state.terror + 1, cause))
    if allies := tuple(state.piles["ally"]):
        table.emit(AllyLeftTown(table.pick("ally", allies)))
    for space, level in table.catalogue.closing_terror.items():
        if level == state.terror and space in state.spaces:
            table.emit(LocationShuttered(space))
    clear_closed_locations(table)
    if state.terror == MAX_TERROR:
        banish(table, state.monsters_at(OUTSKIRTS), Rule.TERROR)
        change_doom(table, 1, Rule.TERROR)
        wake_if_overrun(table)
    yield from fire_in_town(table, "terror_rose")


def wake_if_overrun(table: ArkhamTable) -> None:
    state = table.state
    overrun = state.terror == MAX_TERROR and table.monsters_at_large >= table.overrun_limit
    if overrun and not state.waking:
        raise Awakening("overrun")


def clear_closed_locations(table: ArkhamTable) -> None:
    state = table.state
    for space in table.closed_locations():
        street = table.street_of(space)
        for sheet in state.sheets_at(space):
            table.emit(Carried(sheet.seat, street, Rule.CLOSED))
        for monster in state.monsters_at(space):
            table.emit(MonsterMoved(monster, state.monsters[monster].kind, street))


def banish(table: ArkhamTable, monsters: list[int], cause: str) -> None:
    for monster in monsters:
        table.emit(MonsterBanished(monster, table.state.monsters[monster].kind, cause))
