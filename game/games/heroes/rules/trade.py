"""Trade with the Junk Dealer, between adventures."""

from typing import assert_never

from game.engine import Flow, Menu
from game.games.heroes.events import (
    ItemBought,
    ItemPassed,
    ItemSold,
    Rule,
    SwapAnswered,
    TradeEnded,
    TradeWentOn,
)
from game.games.heroes.options import (
    Agree,
    Answer,
    Buy,
    Discard,
    Equip,
    Give,
    Pass,
    Reason,
    Sell,
    Swap,
    SwapQuestion,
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
_LAPS = 2
"""One of first picks, and one of visits."""


def buying_price(position: Position, sheet: Sheet, card: str) -> int:
    return max(1, position.catalogue.items[card].price - position.has_knack(sheet, "haggles"))


def selling_price(position: Position, card: str) -> int:
    return (position.catalogue.items[card].price + 1) // 2


def visit_the_stall(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    """Play his first pick or, once all have had theirs, his visit."""
    state = table.state
    yield from _make_deals(table, sheet, is_first_pick=not state.lap)
    laps, following = divmod(state.order.index(sheet.seat) + 1, len(state.order))
    if state.lap + laps < _LAPS:
        table.emit(TradeWentOn(state.order[following], lap=state.lap + laps))
        return
    table.emit(TradeEnded())
    for each in state.sheets:
        gain_levels(table, each)


def _make_deals(table: HeroesTable, sheet: Sheet, is_first_pick: bool) -> Flow[None]:
    seat, question = sheet.seat, TradeQuestion(sheet.seat, is_first_pick)
    asked: set[int] = set()
    while True:
        menu = _first_pick(table, sheet) if is_first_pick else _visit(table, sheet, asked)
        choice = question.answer((yield from table.ask(question, menu.options, menu.barred)))
        match choice:
            case Equip() | Unequip():
                make_change(table, choice)
            case Buy():
                table.emit(ItemBought(seat, choice.card, choice.price))
                if is_first_pick:
                    return
            case Sell():
                table.emit(ItemSold(seat, choice.card, choice.price))
            case Give():
                table.emit(ItemPassed(seat, choice.to, choice.card, Rule.TRADE))
            case Swap():
                asked.add(choice.to)
                yield from _propose(table, choice)
            case Discard():
                discard(table, sheet, choice.card, Rule.TRADE)
            case Pass():
                return
            case _:
                assert_never(choice)


def _propose(table: HeroesTable, swap: Swap) -> Flow[None]:
    answers: list[Agree | Pass] = [Agree(swap.to), Pass(swap.to)]
    agreed = isinstance((yield from table.ask(SwapQuestion(swap.to, swap), answers)), Agree)
    table.emit(SwapAnswered(swap.to, swap.seat, swap.card, swap.wanted, agreed))
    if agreed:
        table.emit(ItemPassed(swap.seat, swap.to, swap.card, Rule.SWAP))
        table.emit(ItemPassed(swap.to, swap.seat, swap.wanted, Rule.SWAP))


def _first_pick(position: Position, sheet: Sheet) -> Menu[Answer]:
    """Return what he may buy and sell. With nothing to buy or nobody to outbid, he only passes."""
    menu: Menu[Answer] = Menu(Pass(sheet.seat))
    if position.state.piles["dealer"] and len(position.state.order) > 1:
        _add_the_dealer(menu, position, sheet)
    return menu


def _visit(position: Position, sheet: Sheet, asked: set[int]) -> Menu[Answer]:
    """Return his deals. He may propose one swap to each rival."""
    state, seat = position.state, sheet.seat
    is_overloaded = len(sheet.inventory) > ITEMS_KEPT
    gone = state.order[: state.order.index(seat)]
    menu: Menu[Answer] = Menu()
    menu.add(Pass(seat), "too_many_items" if is_overloaded else None)
    _add_the_dealer(menu, position, sheet)
    for card in dict.fromkeys(sheet.inventory):
        kept = _bar_to_passing_on(sheet, card)
        for rival in state.rivals_of(sheet):
            is_full = rival.seat in gone and len(rival.inventory) >= ITEMS_KEPT
            menu.add(Give(seat, card, rival.seat), kept or ("no_room" if is_full else None))
            if not kept and rival.seat not in asked:
                wanted = [each for each in dict.fromkeys(rival.inventory) if each != card]
                menu.options += [Swap(seat, card, rival.seat, each) for each in wanted]
        if is_overloaded:
            menu.add(Discard(seat, card))
    add_changes(menu, position, sheet)
    return menu


def _add_the_dealer(menu: Menu[Answer], position: Position, sheet: Sheet) -> None:
    for card in dict.fromkeys(position.state.piles["dealer"]):
        price = buying_price(position, sheet, card)
        menu.add(Buy(sheet.seat, card, price), "experience" if price > sheet.experience else None)
    for card in dict.fromkeys(sheet.inventory):
        price = selling_price(position, card)
        menu.add(
            Sell(sheet.seat, card, price), _bar_to_passing_on(sheet, card) if price else "no_price"
        )


def _bar_to_passing_on(sheet: Sheet, card: str) -> Reason | None:
    """Bar what he has only just come by, so that Trade is sure to end."""
    owned = (sheet.inventory + sheet.equipped).count(card)
    return "just_traded" if owned <= sheet.traded.count(card) else None
