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
