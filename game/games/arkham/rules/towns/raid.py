"""A raid: evidence is gathered in a town's districts, and when all is in, its track clears."""

from functools import partial

from game.engine import Flow
from game.games.arkham.events import (
    EvidenceFound,
    EvidenceGiven,
    MonsterTrophySpent,
    RaidLaunched,
    Rule,
)
from game.games.arkham.options import GiveEvidence
from game.games.arkham.position import Position
from game.games.arkham.rules.costs import monster_worth
from game.games.arkham.rules.table import ArkhamTable, MenuWith, Origin
from game.games.arkham.rules.towns.track import move_track
from game.games.arkham.state import Sheet


def evidence_wanted(position: Position, space: str) -> int:
    """Return how much more evidence a raid needs from the district that this space is in."""
    town = position.town_of(space)
    raid = position.catalogue.towns[town].raid if town else None
    if not raid or position.state.waking or position.street_of(space) not in raid.districts:
        return 0
    return raid.clues - position.state.raid.get(position.street_of(space), 0)


def evidence_lacking(position: Position, town: str) -> int:
    """Return how much more evidence the town's raid needs in all, or 0 if it has none."""
    raid = position.catalogue.towns[town].raid
    return sum(evidence_wanted(position, each) for each in raid.districts) if raid else 0


def add_evidence(menu: MenuWith[GiveEvidence], table: ArkhamTable, sheet: Sheet) -> None:
    """Offer to give a clue, and the least of his monster trophies, where a raid wants them."""
    if evidence_wanted(table, sheet.space):
        menu.add(GiveEvidence(sheet.seat), None if sheet.clues else "clues")
        if sheet.monster_trophies:
            least = min(sheet.monster_trophies, key=partial(monster_worth, table))
            menu.add(GiveEvidence(sheet.seat, least))


def give_evidence(table: ArkhamTable, sheet: Sheet, choice: GiveEvidence) -> Flow[None]:
    """Pay a clue or a trophy into his district, and launch the raid if it needs no more."""
    town, district = table.state.spaces[sheet.space].board, table.street_of(sheet.space)
    if choice.trophy:
        table.emit(MonsterTrophySpent(sheet.seat, choice.trophy, Rule.RAID))
        table.emit(EvidenceFound(town, district, Rule.RAID))
    else:
        table.emit(EvidenceGiven(sheet.seat, town, district))
    yield from _launch_if_ready(table, town, sheet)


def find_evidence(table: ArkhamTable, town: str, amount: int, origin: Origin) -> Flow[None]:
    """Add evidence in the finder's district, or else where it is needed most. Any extra is lost."""
    raid, here = table.catalogue.towns[town].raid, origin.here
    home = table.street_of(here) if here and table.town_of(here) == town else None
    for _ in range(min(amount, evidence_lacking(table, town))):
        assert raid
        neediest = max(raid.districts, key=partial(evidence_wanted, table))
        district = home if home and evidence_wanted(table, home) else neediest
        table.emit(EvidenceFound(town, district, origin.cause))
        yield from _launch_if_ready(table, town, origin.sheet)


def _launch_if_ready(table: ArkhamTable, name: str, sheet: Sheet | None) -> Flow[None]:
    town = table.catalogue.towns[name]
    if town.raid and not evidence_lacking(table, name):
        table.emit(RaidLaunched(name, town.raid.districts))
        move_track(table, name, -town.track.length, Rule.RAID)
        yield from table.resolve(town.raid.spoils, Origin(name, sheet))
