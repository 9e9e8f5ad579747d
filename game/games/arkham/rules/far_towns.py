"""The towns on the extra boards: their tracks, vortices, bosses and raids."""

from game.engine import Flow
from game.games.arkham.events import (
    BossDefeated,
    BossRose,
    EvidenceGiven,
    GuiseDrawn,
    RaidLaunched,
    Rule,
    TownTrackMoved,
)
from game.games.arkham.position import Position
from game.games.arkham.rules.table import ArkhamTable, Awakening
from game.games.arkham.rules.tracks import banish, raise_terror
from game.games.arkham.state import Sheet


def move_track(table: ArkhamTable, name: str, amount: int, cause: str) -> None:
    state, town = table.state, table.catalogue.towns[name]
    level = state.tracks.get(name, 0)
    amount = max(-level, min(amount, town.track.length - level))
    if not amount:
        return
    table.emit(TownTrackMoved(name, amount, cause))
    if level + amount < town.track.length:
        return
    if town.track.wakes:
        raise Awakening("uprising")
    if town.boss and all(each.kind != town.boss.monster for each in state.monsters.values()):
        table.emit(BossRose(state.monsters_drawn, town.boss.monster, town.boss.at))


def count_the_seal(table: ArkhamTable) -> None:
    """A seal has kept a gate from opening."""
    for name, town in table.towns().items():
        if town.track.counts_seals:
            move_track(table, name, 1, Rule.SEAL_HELD)


def enter_vortex(table: ArkhamTable, monster: int) -> Flow[None]:
    town = table.town_of(table.state.monsters[monster].space)
    assert town, "packs are checked for a vortex outside a town"
    banish(table, [monster], Rule.VORTEX)
    yield from raise_terror(table, Rule.VORTEX)
    move_track(table, town, 1, Rule.VORTEX)


def draw_guise(table: ArkhamTable, kind: str) -> None:
    """Only a boss has any."""
    if names := [guise.name.en for guise in table.catalogue.monsters[kind].guises]:
        table.emit(GuiseDrawn(kind, names.index(table.pick("guise", names))))


def defeat_boss(table: ArkhamTable, sheet: Sheet, monster: int) -> None:
    kind = table.state.monsters[monster].kind
    table.emit(BossDefeated(sheet.seat, monster, kind))
    for name, town in table.towns().items():
        if town.boss and town.boss.monster == kind:
            move_track(table, name, -town.track.length, kind)


def evidence_wanted(position: Position, space: str) -> int:
    """How many more clues a raid needs from the district that this space is in."""
    town = position.town_of(space)
    raid = position.catalogue.towns[town].raid if town else None
    if not raid or position.state.waking or position.street_of(space) not in raid.districts:
        return 0
    return raid.clues - position.state.raid.get(position.street_of(space), 0)


def give_evidence(table: ArkhamTable, sheet: Sheet) -> None:
    name = table.state.spaces[sheet.space].board
    town = table.catalogue.towns[name]
    assert town.raid
    table.emit(EvidenceGiven(sheet.seat, name, table.street_of(sheet.space)))
    if not any(evidence_wanted(table, district) for district in town.raid.districts):
        table.emit(RaidLaunched(name, town.raid.districts))
        move_track(table, name, -town.track.length, Rule.RAID)
