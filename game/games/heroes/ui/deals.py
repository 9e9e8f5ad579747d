"""The buttons of Trade: a few good deals, or all that can be done with the item in hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.ui.buttons import button, greyed, picture_of
from game.games.heroes.ui.context import ViewContext
from game.text.wording import Label
from game.ui.table.bar import Drawer
from game.ui.table.view import Choice

_MOST_DEALS = 2
_Parting = op.Sell | op.Give | op.Swap | op.Discard


def trade_buttons(context: ViewContext, seat: int) -> list[Choice]:
    say, decision, selected = context.say, context.moment.decision, context.memory.selected
    assert decision
    listed = [*decision.options, *(each.option for each in decision.barred)]
    cards = dict.fromkeys(each.card for each in listed if isinstance(each, _Parting))
    choices = [
        replace(each, primary=bool(each.click)) for each in _buttons(context, [op.Pass(seat)])
    ]
    best = [] if selected else _best_deals(context)
    choices += [button(context, each) for each in best]
    if selected:
        choices += _with_an_item(context, selected, ())
    wares = [each for each in listed if isinstance(each, op.Buy) and each not in best]
    gear = [it for it in listed if isinstance(it, op.Equip | op.Unequip) and it not in best]
    drawers = [
        Drawer("wares", say("Buy…"), choices=_buttons(context, wares)),
        *(_drawer_of(context, card, best) for card in cards if card != selected),
        Drawer("gear", say("Equipment…"), choices=_buttons(context, gear)),
    ]
    return choices + [replace(each, folded=True) for each in drawers if each.choices]


def _best_deals(context: ViewContext) -> Sequence[Option]:
    """Return an item for a free slot, then the dearest wares that he can afford, then sales.

    One who has too much to leave with is offered the cheapest sales instead.
    """
    options = context.moment.options
    deals = [each for each in options if isinstance(each, op.Buy | op.Sell)]
    deals.sort(key=lambda deal: (isinstance(deal, op.Sell), -deal.price))
    worn = [each for each in options if isinstance(each, op.Equip) and not each.replaces]
    if op.Pass(context.actor.seat) not in options:
        worn, deals = worn[:1], [each for each in reversed(deals) if isinstance(each, op.Sell)]
    return [*worn, *deals][:_MOST_DEALS]


def _drawer_of(context: ViewContext, card: str, shown: Sequence[Option]) -> Drawer:
    return Drawer(
        ("item", card),
        f"{context.words.name(card)}…",
        icon=picture_of(context, card),
        tip=partial(context.card_art.card, card),
        choices=list(_with_an_item(context, card, shown)),
    )


def _with_an_item(context: ViewContext, card: str, shown: Sequence[Option]) -> Iterator[Choice]:
    """Yield the ways to part with an item, apart from those that are shown already."""
    say, decision = context.say, context.moment.decision
    assert decision
    listed = (*decision.options, *(each.option for each in decision.barred))
    ways = [it for it in listed if isinstance(it, _Parting) and it.card == card and it not in shown]
    sales = _buttons(context, [each for each in ways if isinstance(each, op.Sell | op.Discard)])
    yield from (each.in_short() if each.click else each for each in sales)
    if swaps := [_swap(context, each) for each in ways if isinstance(each, op.Swap)]:
        what = say("{item}: what do you want for it?", item=context.words.name(card))
        yield Drawer(("swap", card), say("Swap it…"), choices=swaps, what=what)
    if gifts := _buttons(context, [each for each in ways if isinstance(each, op.Give)]):
        yield Drawer(("give", card), say("Give it away…"), choices=gifts)


def _swap(context: ViewContext, swap: op.Swap) -> Choice:
    label = Label(context.words.name(swap.wanted), context.words.who(swap.to))
    return replace(button(context, swap, label), tip=partial(context.card_art.card, swap.wanted))


def _buttons(context: ViewContext, options: Sequence[Option]) -> list[Choice]:
    assert context.moment.decision
    barred = {each.option: each for each in context.moment.decision.barred}
    return [greyed(context, barred[it]) if it in barred else button(context, it) for it in options]
