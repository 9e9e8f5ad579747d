"""Martial law: once doom is half full, patrols may arrest whoever ends a move among them."""

from game.engine import Flow
from game.games.arkham.cards.effects import Suffer
from game.games.arkham.events import (
    MartialLawDeclared,
    Rule,
)
from game.games.arkham.odds import skill_check
from game.games.arkham.position import Position
from game.games.arkham.rules.checks import make_check
from game.games.arkham.rules.harm import arrest
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet, SkillCheck

ARREST = (Suffer(do="suffer", fate="arrested"),)


def declare_martial_law_if_due(table: ArkhamTable) -> None:
    state = table.state
    if not state.waking and 2 * state.doom >= state.doom_track:
        for name, town in table.towns().items():
            if town.martial_law and name not in state.martial_law:
                table.emit(MartialLawDeclared(name))


def patrol_check(position: Position, sheet: Sheet, space: str) -> SkillCheck | None:
    """Return the check for ending a move there, if any. Patrols keep away from a gate."""
    state, town = position.state, position.town_of(space)
    law = position.catalogue.towns[town].martial_law if town and town in state.martial_law else None
    if not law or space not in law.patrols or space in state.gates:
        return None
    if position.spares("arrested", sheet):
        return None
    return skill_check(position, sheet, "sneak", Rule.MARTIAL_LAW, law.patrols[space], kind="evade")


def face_patrol(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Have him evade the patrol where he stands, if there is one, or be arrested."""
    check = patrol_check(table, sheet, sheet.space)
    if check and not (yield from make_check(table, check, risks=ARREST)):
        arrest(table, sheet, Rule.MARTIAL_LAW)
