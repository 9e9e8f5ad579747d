"""Scars: taking one in place of a collapse's loss, and retiring with them."""

from typing import NamedTuple

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.stories import SCARS
from game.games.arkham.cards.terms import Vital
from game.games.arkham.events import Retired, Rule, StatusEnded
from game.games.arkham.options import Pass, TakeScar
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import discard
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet

SCARS_TO_RETIRE = 2


class Loss(NamedTuple):
    """What a collapse takes from one who takes no scar."""

    items: int
    clues: int
    retainer: bool


def usual_loss(position: Position, sheet: Sheet) -> Loss:
    items = len(position.holdings(sheet, "item"))
    return Loss(items // 2, sheet.clues // 2, "retainer" in sheet.statuses)


def scars_of(position: Position, sheet: Sheet) -> list[str]:
    return [mark for mark in sheet.marks if mark in position.catalogue.scars]


def scars_for(position: Position, vital: Vital) -> list[str]:
    """Return all the Madnesses, or all the Injuries. Each is as likely as any other."""
    return sorted(name for name, scar in position.catalogue.scars.items() if scar.vital == vital)


def fatal_scars(position: Position, sheet: Sheet, vital: Vital) -> list[str]:
    """Return the scars of that kind that he bears, and would be devoured for drawing again."""
    return [name for name in scars_for(position, vital) if name in sheet.marks]


def offer_scar(table: ArkhamTable, sheet: Sheet, vital: Vital) -> Flow[str | None]:
    """Return the scar that he takes, if he takes one. He sees only his first of each kind."""
    if SCARS not in table.state.options or not (scars := scars_for(table, vital)):
        return None
    seen = None if fatal_scars(table, sheet, vital) else table.pick("scars", scars)
    options: list[TakeScar | Pass] = [TakeScar(sheet.seat), Pass(sheet.seat)]
    if isinstance((yield from table.ask(qs.Scar(sheet.seat, vital, seen), options)), Pass):
        return None
    return seen or table.pick("scars", scars)


def may_retire(position: Position, sheet: Sheet) -> bool:
    state = position.state
    is_scarred = len(scars_of(position, sheet)) >= SCARS_TO_RETIRE
    return is_scarred and state.in_town(sheet.space) and not state.waking


def retire(table: ArkhamTable, sheet: Sheet) -> None:
    """Have him give up the case and his belongings. The caller brings in his successor."""
    table.emit(Retired(sheet.seat))
    for card in sheet.cards:
        discard(table, sheet, card, Rule.RETIRED)
    for status in sheet.statuses:
        table.emit(StatusEnded(sheet.seat, status, Rule.RETIRED))
