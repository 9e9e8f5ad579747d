"""A raid: clues are paid into a town's districts, and when all are in, its track clears."""

from game.games.arkham.cards.effects import FindEvidence
from game.games.arkham.events import EvidenceGiven, RaidLaunched, Rule
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import gain
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.rules.towns.track import move_track
from game.games.arkham.state import Sheet


def evidence_wanted(position: Position, space: str) -> int:
    """Return how many more clues a raid needs from the district that this space is in."""
    town = position.town_of(space)
    raid = position.catalogue.towns[town].raid if town else None
    if not raid or position.state.waking or position.street_of(space) not in raid.districts:
        return 0
    return raid.clues - position.state.raid.get(position.street_of(space), 0)


def give_evidence(table: ArkhamTable, sheet: Sheet) -> None:
    """Pay one of his clues into his district, and launch the raid if it needs no more."""
    _pay_into(table, sheet, table.street_of(sheet.space))


def find_evidence(table: ArkhamTable, sheet: Sheet, effect: FindEvidence, cause: str) -> None:
    """Give him clues, and pay them towards the raid. If there can be no raid, he keeps them."""
    gain(table, sheet, "clues", effect.amount, cause)
    raid = table.catalogue.towns[effect.town].raid
    if not raid or effect.town not in table.towns():
        return
    here = table.state.in_town(sheet.space) and table.street_of(sheet.space)
    nearest_first = sorted(raid.districts, key=lambda district: district != here)
    for _ in range(effect.amount):
        _pay_into(table, sheet, next(it for it in nearest_first if evidence_wanted(table, it)))


def _pay_into(table: ArkhamTable, sheet: Sheet, street: str) -> None:
    name = table.state.spaces[street].board
    town = table.catalogue.towns[name]
    assert town.raid
    table.emit(EvidenceGiven(sheet.seat, name, street))
    if not any(evidence_wanted(table, district) for district in town.raid.districts):
        table.emit(RaidLaunched(name, town.raid.districts))
        move_track(table, name, -town.track.length, Rule.RAID)
