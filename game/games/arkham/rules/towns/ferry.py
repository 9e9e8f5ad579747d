"""Sending a town's boat to fetch another investigator from a landing."""

from game.games.arkham.events import Carried, Rule
from game.games.arkham.options import Fetch
from game.games.arkham.routes.boats import ferry_at
from game.games.arkham.rules.belongings import deduct
from game.games.arkham.rules.table import ArkhamTable, MenuWith
from game.games.arkham.state import Sheet


def add_fetches(menu: MenuWith[Fetch], table: ArkhamTable, sheet: Sheet) -> None:
    """Offer to fetch each investigator at a landing, if the boat waits where he stands."""
    if ferry := ferry_at(table, sheet.space):
        for other in table.present():
            if other.space != sheet.space and "aquatic" in table.state.spaces[other.space].flags:
                option = Fetch(sheet.seat, other.seat, ferry.fare)
                menu.add(option, "money" if sheet.money < ferry.fare else None)


def fetch(table: ArkhamTable, sheet: Sheet, choice: Fetch) -> None:
    deduct(table, sheet, "money", choice.fare, Rule.BOAT)
    table.emit(Carried(choice.target, sheet.space, Rule.BOAT))
