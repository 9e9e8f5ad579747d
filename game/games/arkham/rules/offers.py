"""Things that an investigator may do at a price: offers, services, and his cards' actions."""

from collections.abc import Sequence
from typing import Literal

from game.engine import Flow
from game.games.arkham.cards.effects import Cost, Effects, Offer
from game.games.arkham.cards.traits import Action
from game.games.arkham.options import Accept, Use
from game.games.arkham.rules.checks import activate
from game.games.arkham.rules.costs import shortfall
from game.games.arkham.rules.harm import collapse_if_spent
from game.games.arkham.rules.powers import bar_to_using, begin_to_use, powers
from game.games.arkham.rules.prospects import are_pointless
from game.games.arkham.rules.table import ArkhamTable, MenuWith, Origin
from game.games.arkham.state import Sheet


def add_offers(
    menu: MenuWith[Accept],
    table: ArkhamTable,
    sheet: Sheet,
    offers: Sequence[Offer],
    cause: str,
    bar_pointless: bool = False,
) -> None:
    for offer in offers:
        bar = shortfall(table, sheet, offer.cost, cause)
        if offer.when and not table.holds(offer.when, sheet):
            bar = "condition"
        elif bar_pointless and not bar and are_pointless(table, offer.then, Origin(cause, sheet)):
            bar = "pointless"
        menu.add(Accept(sheet.seat, offer.key), bar)


def add_actions(
    menu: MenuWith[Use], table: ArkhamTable, sheet: Sheet, phase: Literal["upkeep", "movement"]
) -> None:
    for card, action in powers(table, sheet, Action):
        if action.phase in (phase, "either"):
            bar = bar_to_using(table, sheet, card, action)
            if not bar and are_pointless(table, action.then, Origin(card, sheet)):
                bar = "pointless"
            menu.add(Use(sheet.seat, card), bar)


def take_action(table: ArkhamTable, sheet: Sheet, card: str) -> Flow[None]:
    action = dict(powers(table, sheet, Action))[card]
    begin_to_use(table, sheet, card)
    yield from pay_for(table, sheet, action.cost, action.then, card)


def pay_for(
    table: ArkhamTable, sheet: Sheet, cost: Cost, effects: Effects, cause: str
) -> Flow[None]:
    if (yield from activate(table, sheet, cause, cost)):
        yield from table.resolve(effects, Origin(cause, sheet))
    yield from collapse_if_spent(table, sheet)
