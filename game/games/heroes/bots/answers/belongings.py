"""Wearing, picking up, buying, selling and giving up.

He never drops or takes off for its own sake, so no free action can undo another.
"""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.bots import weights as w
from game.games.heroes.bots.advice import Advice
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.rules.trade import ITEMS_KEPT


def arrange(me: Appraisal, option: op.Equip | op.Unequip | op.Drop | op.PickUp) -> Advice:
    match option:
        case op.PickUp(card=card):
            is_burden = me.position.is_the_burden(card)
            return Advice(option, 2 * w.PRIORITY + me.gaining(card), "goal" if is_burden else "arm")
        case op.Equip():
            gain = me.in_use(option.card) - sum(map(me.in_use, option.replaces))
            if gain > w.MIN_GAIN:
                return Advice(option, w.PRIORITY + gain, "arm")
        case op.Unequip() | op.Drop():
            pass
        case _:
            assert_never(option)
    return Advice(option, w.NEVER, "thrift")


def trade(me: Appraisal, option: op.Deal) -> Advice:
    card = option.card
    match option:
        case op.Buy():
            gain = me.gaining(card) - option.price * me.experience
            spare = me.sheet.inventory
            if me.catalogue.items[card].type == "potion" and len(spare) >= ITEMS_KEPT:
                gain -= min(map(me.keeping, spare))
            return Advice(option, gain - w.MIN_GAIN, "arm")
        case op.Sell():
            return Advice(option, option.price * me.experience - me.keeping(card), "bargain")
        case op.Give():
            return Advice(option, -me.keeping(card) - me.of(option.to).gaining(card), "thrift")
        case op.Swap():
            is_welcome = swap_worth(me.of(option.to), option) > w.MIN_GAIN
            gain = swap_worth(me, option) - w.MIN_SWAP_GAIN
            return Advice(option, gain if is_welcome else w.NEVER, "arm")
        case op.Discard():
            return Advice(option, -me.keeping(card), "thrift")
        case _:
            assert_never(option)


def swap_worth(me: Appraisal, swap: op.Swap) -> float:
    """Return what a swap is worth to one of its two parties."""
    proposer, other = me.of(swap.seat), me.of(swap.to)
    return me.worth_of(
        {
            swap.seat: proposer.gaining(swap.wanted) - proposer.keeping(swap.card),
            swap.to: other.gaining(swap.card) - other.keeping(swap.wanted),
        }
    )


def pick(me: Appraisal, option: op.PickItem | op.PickTrophy | op.Keep) -> Advice:
    match option:
        case op.Keep():
            return Advice(option, me.in_use(option.card), "arm")
        case op.PickTrophy():
            return Advice(option, -me.trophy(option.card), "thrift")
        case op.PickItem():
            return Advice(option, -me.keeping(option.card), "thrift")
        case _:
            assert_never(option)
