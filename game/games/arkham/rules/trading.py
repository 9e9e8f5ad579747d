"""Money and items changing hands."""

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.events import CardGiven, MoneyGiven
from game.games.arkham.options import Give, Pass, Take, Trade
from game.games.arkham.rules.belongings import trim_to_maximums
from game.games.arkham.rules.orders import note_delivery
from game.games.arkham.rules.table import ArkhamTable, MenuWith
from game.games.arkham.state import Sheet


def add_trades(menu: MenuWith[Trade], table: ArkhamTable, sheet: Sheet) -> None:
    """Offer a trade with each investigator in his space, or in the final battle with anyone.

    Trades go after a way onward, so that a program that takes each first option ends its game.
    """
    company = table.present() if table.state.waking else table.state.sheets_at(sheet.space)
    for other in company:
        if other is not sheet and (_has_wares(table, sheet) or _has_wares(table, other)):
            forbidden = table.forbids("trading", sheet) or table.forbids("trading", other)
            menu.add(Trade(sheet.seat, other.seat), "forbidden" if forbidden else None)


def trade(table: ArkhamTable, sheet: Sheet, partner: int) -> Flow[None]:
    """Play a trade. The team shares one purpose, so the acting seat moves things both ways."""
    seat, other = sheet.seat, table.state.sheets[partner]
    question = qs.Trade(seat, partner)
    while True:
        options: list[qs.TradeOption] = [Give(seat, ware) for ware in _wares(table, sheet)]
        options += [Take(seat, ware) for ware in _wares(table, other)]
        choice = yield from table.ask(question, [*options, Pass(seat)])
        if isinstance(choice, Pass):
            return
        giver, taker = (sheet, other) if isinstance(choice, Give) else (other, sheet)
        if choice.card is None:
            table.emit(MoneyGiven(giver.seat, taker.seat, 1))
        else:
            table.emit(gift := CardGiven(giver.seat, taker.seat, choice.card))
            note_delivery(table, gift)
            trim_to_maximums(table, giver)


def linger(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Let him trade with those he has come upon, now that his move is over."""
    while True:
        menu: Menu[Trade | Pass] = Menu(Pass(sheet.seat))
        add_trades(menu, table, sheet)
        if len(menu.options) == 1:
            return
        choice = yield from table.ask(qs.Linger(sheet.seat), menu.options, menu.barred)
        if isinstance(choice, Pass):
            return
        yield from trade(table, sheet, choice.partner)


def _has_wares(table: ArkhamTable, sheet: Sheet) -> bool:
    return sheet.money > 0 or not table.catalogue.items.isdisjoint(sheet.cards)


def _wares(table: ArkhamTable, sheet: Sheet) -> list[str | None]:
    wares: list[str | None] = list(dict.fromkeys(table.holdings(sheet, "item")))
    return [*wares, None] if sheet.money else wares
