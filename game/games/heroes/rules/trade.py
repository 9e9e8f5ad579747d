"""Trade with the Junk Dealer, between adventures."""

from typing import assert_never

from game.engine import Flow, Menu
from game.games.heroes.events import ItemBought, ItemPassed, ItemSold, Rule, TradeEnded, TradeWentOn
from game.games.heroes.options import (
    Answer,
    Buy,
    Discard,
    Equip,
    Give,
    Pass,
    Reason,
    Sell,
    TradeQuestion,
    Unequip,
)
from game.games.heroes.position import Position
from game.games.heroes.rules.belongings import discard
from game.games.heroes.rules.equipment import add_changes, make_change
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.vitals import gain_levels
from game.games.heroes.state import Sheet

ITEMS_KEPT = 3


def buying_price(position: Position, sheet: Sheet, card: str) -> int:
    return max(1, position.catalogue.items[card].price - position.has_knack(sheet, "haggles"))


def selling_price(position: Position, card: str) -> int:
    return (position.catalogue.items[card].price + 1) // 2


def visit_the_stall(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    """Play one deal or a pass. Trade ends when all have passed in a row."""
    state = table.state
    passes = 0 if (yield from _deal(table, sheet)) else state.passes + 1
    if passes < len(state.order):
        following = state.order[(state.order.index(sheet.seat) + 1) % len(state.order)]
        table.emit(TradeWentOn(following, passes))
        return
    table.emit(TradeEnded())
    for each in state.sheets:
        gain_levels(table, each)


def _deal(table: HeroesTable, sheet: Sheet) -> Flow[bool]:
    seat = sheet.seat
    while True:
        menu = _menu(table, sheet)
        question = TradeQuestion(seat)
        choice = question.answer((yield from table.ask(question, menu.options, menu.barred)))
        match choice:
            case Equip() | Unequip():
                make_change(table, choice)
                continue
            case Buy():
                table.emit(ItemBought(seat, choice.card, choice.price))
            case Sell():
                table.emit(ItemSold(seat, choice.card, choice.price))
            case Give():
                table.emit(ItemPassed(seat, choice.to, choice.card, Rule.TRADE))
            case Discard():
                discard(table, sheet, choice.card, Rule.TRADE)
            case Pass():
                return False
            case _:
                assert_never(choice)
        return True


def _menu(position: Position, sheet: Sheet) -> Menu[Answer]:
    state, seat = position.state, sheet.seat
    is_overloaded = len(sheet.inventory) > ITEMS_KEPT
    menu: Menu[Answer] = Menu()
    menu.add(Pass(seat), "too_many_items" if is_overloaded else None)
    for card in dict.fromkeys(state.piles["dealer"]):
        price = buying_price(position, sheet, card)
        menu.add(Buy(seat, card, price), "experience" if price > sheet.experience else None)
    for card in dict.fromkeys(sheet.inventory):
        # What changes hands once stays put, so that Trade is sure to end.
        owned = (sheet.inventory + sheet.equipped).count(card)
        kept: Reason | None = "just_traded" if owned <= sheet.traded.count(card) else None
        price = selling_price(position, card)
        menu.add(Sell(seat, card, price), kept if price else "no_price")
        for rival in state.rivals_of(sheet):
            menu.add(Give(seat, card, rival.seat), kept)
        if is_overloaded:
            menu.add(Discard(seat, card))
    add_changes(menu, position, sheet)
    return menu
