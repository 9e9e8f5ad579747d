"""Drawing cards with a choice, and shopping."""

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Draw, Shop
from game.games.arkham.options import Buy, Pass, PickCard
from game.games.arkham.rules.belongings import deduct, put_under, reveal, take_cards
from game.games.arkham.rules.prospects import cards_for, price_of
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet


def draw_cards(table: ArkhamTable, sheet: Sheet, effect: Draw, cause: str) -> Flow[None]:
    fits = cards_for(table, effect).__contains__
    if effect.look == "all":
        shown = sorted(filter(fits, table.state.piles[effect.deck]))
    else:
        look = table.adjusted("cards_seen", max(effect.look, effect.keep), sheet)
        shown = reveal(table, effect.deck, max(look, effect.keep), fits)
    kept = []
    for owed in range(min(effect.keep, len(shown)), 0, -1):
        names = shown[:1] if owed == len(shown) else dict.fromkeys(shown)
        options = [PickCard(sheet.seat, card) for card in names]
        picked = yield from table.ask(qs.Keep(sheet.seat, owed), options)
        shown.remove(picked.card)
        kept.append(picked.card)
    if effect.look != "all":
        put_under(table, effect.deck, shown)
    yield from take_cards(table, sheet, kept, cause)


def shop(table: ArkhamTable, sheet: Sheet, effect: Shop, cause: str) -> Flow[None]:
    shown = reveal(table, effect.deck, table.adjusted("cards_seen", effect.look, sheet))
    menu: Menu[Buy | Pass] = Menu()
    for card in dict.fromkeys(shown):
        price = price_of(table, sheet, effect, card)
        menu.add(Buy(sheet.seat, card, price), "money" if price > sheet.money else None)
    if not (effect.must_buy and menu.options):
        menu.add(Pass(sheet.seat))
    choice = yield from table.ask(qs.Shop(sheet.seat), menu.options, menu.barred)
    bought = [choice.card] if isinstance(choice, Buy) else []
    if isinstance(choice, Buy):
        shown.remove(choice.card)
        deduct(table, sheet, "money", choice.price, cause)
    put_under(table, effect.deck, shown)
    yield from take_cards(table, sheet, bought, cause)
