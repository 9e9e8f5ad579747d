"""Blessings, curses, retainers, loans, the Deputy and the Lodge."""

from game.engine import Flow
from game.games.arkham.cards.terms import Status
from game.games.arkham.events import LoanDefaulted, Rule, StatusEnded, StatusGained
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import deduct, discard, gain, losable, take_cards
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet

LOAN = 10
_OPPOSITES: dict[Status, Status] = {"blessed": "cursed", "cursed": "blessed"}
_WAGES: dict[Status, tuple[int, str]] = {"retainer": (2, Rule.RETAINER), "deputy": (1, Rule.DEPUTY)}
_FLEETING: dict[Status, str] = {
    "blessed": Rule.BLESSING,
    "cursed": Rule.CURSE,
    "retainer": Rule.RETAINER,
}


def can_become(position: Position, sheet: Sheet, status: Status) -> bool:
    if status in sheet.statuses or position.spares(status, sheet):
        return False
    if status == "deputy":
        return not any("deputy" in other.statuses for other in position.state.sheets)
    return not (status == "loan" and (sheet.defaulted or position.state.waking))


def become(table: ArkhamTable, sheet: Sheet, status: Status, cause: str) -> Flow[None]:
    if not can_become(table, sheet, status):
        return
    if status in _OPPOSITES and _OPPOSITES[status] in sheet.statuses:
        end_status(table, sheet, _OPPOSITES[status], cause)
        return
    table.emit(StatusGained(sheet.seat, status, cause))
    if status == "loan":
        gain(table, sheet, "money", LOAN, Rule.LOAN)
    if status == "deputy":
        yield from take_cards(table, sheet, tuple(table.state.piles["deputy"]), Rule.DEPUTY)


def end_status(table: ArkhamTable, sheet: Sheet, status: Status, cause: str) -> None:
    if status in sheet.statuses:
        table.emit(StatusEnded(sheet.seat, status, cause))


def collect_wages(table: ArkhamTable, sheet: Sheet) -> None:
    for status, (wage, cause) in _WAGES.items():
        if status in sheet.statuses:
            gain(table, sheet, "money", wage, cause)


def roll_to_keep(table: ArkhamTable, sheet: Sheet, status: Status) -> None:
    if status in sheet.statuses and table.cast_die(sheet, _FLEETING[status]) == 1:
        end_status(table, sheet, status, _FLEETING[status])


def roll_for_interest(table: ArkhamTable, sheet: Sheet) -> None:
    if "loan" not in sheet.statuses or table.cast_die(sheet, Rule.LOAN) > 3:
        return
    if sheet.money:
        deduct(table, sheet, "money", 1, Rule.LOAN)
        return
    table.emit(LoanDefaulted(sheet.seat))
    end_status(table, sheet, "loan", Rule.LOAN)
    for card in losable(table, sheet, "item"):
        discard(table, sheet, card, Rule.LOAN)


def repay_loan(table: ArkhamTable, sheet: Sheet) -> None:
    deduct(table, sheet, "money", LOAN, Rule.LOAN)
    end_status(table, sheet, "loan", Rule.LOAN)
