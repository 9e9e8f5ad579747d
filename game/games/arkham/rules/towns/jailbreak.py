"""A jailbreak: a Sneak check frees a town's prisoners, and what they have heard is evidence."""

from game.engine import Flow
from game.games.arkham.cards.effects import Effects, FindEvidence
from game.games.arkham.events import CameBack, JailbreakTried, Rule
from game.games.arkham.odds import skill_check
from game.games.arkham.options import BreakJail
from game.games.arkham.position import Position
from game.games.arkham.rules.checks import make_check
from game.games.arkham.rules.harm import arrest
from game.games.arkham.rules.table import ArkhamTable, MenuWith, Origin
from game.games.arkham.rules.towns.martial_law import ARREST
from game.games.arkham.state import Sheet, SkillCheck


def prisoners(position: Position, town: str) -> list[Sheet]:
    jail = position.catalogue.towns[town].jail
    return [it for it in position.state.sheets if it.absence == "jailed" and it.space == jail]


def testimony(position: Position, town: str) -> Effects:
    """Return the evidence that a jailbreak would bring: a piece for each who is freed.

    Under martial law there is always a townsman in the cells too.
    """
    freed = len(prisoners(position, town)) + (town in position.state.martial_law)
    if freed and position.catalogue.towns[town].raid:
        return (FindEvidence(do="evidence", town=town, amount=freed),)
    return ()


def jailbreak_check(position: Position, sheet: Sheet, space: str) -> SkillCheck | None:
    """Return the check for a jailbreak there, if anybody can be freed and the way is clear."""
    state, town = position.state, position.town_of(space)
    way_in = position.catalogue.towns[town].jailbreak if town else None
    if not (town and way_in and way_in.at == space) or space in state.gates:
        return None
    if state.monsters_at(space) or not (prisoners(position, town) or testimony(position, town)):
        return None
    return skill_check(position, sheet, "sneak", Rule.JAILBREAK, way_in.modifier)


def add_jailbreak(menu: MenuWith[BreakJail], table: ArkhamTable, sheet: Sheet) -> None:
    if jailbreak_check(table, sheet, sheet.space):
        menu.add(BreakJail(sheet.seat))


def break_jail(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Have him free the prisoners into his own space, or be arrested."""
    town, check = table.state.spaces[sheet.space].board, jailbreak_check(table, sheet, sheet.space)
    assert check
    evidence = testimony(table, town)
    table.emit(JailbreakTried(sheet.seat, town))
    if (yield from make_check(table, check, gains=evidence, risks=ARREST)):
        for prisoner in prisoners(table, town):
            table.emit(CameBack(prisoner.seat, sheet.space, breaks_out=True))
        yield from table.resolve(evidence, Origin(Rule.JAILBREAK, sheet))
    else:
        arrest(table, sheet, Rule.JAILBREAK)
