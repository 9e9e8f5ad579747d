"""A town's track, which wakes the Ancient One or brings a boss when it is full."""

from game.games.arkham.events import Rule, TownTrackMoved
from game.games.arkham.rules.table import ArkhamTable, Awakening
from game.games.arkham.rules.towns.boss import raise_boss


def move_track(table: ArkhamTable, name: str, amount: int, cause: str) -> None:
    """Move the named town's track up or down, no further than its ends."""
    town = table.catalogue.towns[name]
    level = table.state.tracks.get(name, 0)
    amount = max(-level, min(amount, town.track.length - level))
    if not amount:
        return
    table.emit(TownTrackMoved(name, amount, cause))
    if level + amount < town.track.length:
        return
    if town.track.wakes:
        raise Awakening("uprising")
    if town.boss:
        raise_boss(table, town.boss)


def count_the_seal(table: ArkhamTable) -> None:
    """Raise each town's track that rises when a seal keeps a gate from opening."""
    for name, town in table.towns().items():
        if town.track.counts_seals:
            move_track(table, name, 1, Rule.SEAL_HELD)


def count_the_surge(table: ArkhamTable) -> None:
    """Raise each town's track that rises at a surge, if a gate stands open in that town."""
    for name, town in table.towns().items():
        if town.track.counts_surges and name in map(table.town_of, table.state.gates):
            move_track(table, name, 1, Rule.SURGE)


def wound_boss(table: ArkhamTable, kind: str, successes: int) -> None:
    """Lower a boss's track, if a Combat check that has failed against it was enough to wound it."""
    for name, town in table.towns().items():
        boss = town.boss
        if boss and boss.monster == kind and boss.wounded_by and successes >= boss.wounded_by:
            move_track(table, name, -1, Rule.WOUND)
