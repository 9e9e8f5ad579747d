"""Handing things to whoever makes the most of them.

Every gift raises the worth of the two hands together, so a trade always comes to an end.
"""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.engine.piles import without
from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.options import Give, Pass, Take

_NEVER = float("-inf")


def trade(me: Appraisal, seat: int, options: Sequence[qs.TradeOption]) -> Iterator[Advice]:
    partner = me.of(me.state.sheets[seat])
    for option in options:
        match option:
            case Give(card=ware):
                yield Advice(option, _gain(me, partner, ware), "share")
            case Take(card=ware):
                yield Advice(option, _gain_by_taking(me, partner, ware), "share")
            case Pass():
                yield Advice(option, 0, "other")
            case _:
                assert_never(option)


def trading_gain(me: Appraisal, seat: int) -> float:
    """Return the gain from the best single thing that could change hands."""
    partner = me.of(me.state.sheets[seat])
    gifts = [_gain(me, partner, ware) for ware in _wares(me)]
    takings = [_gain_by_taking(me, partner, ware) for ware in _wares(partner)]
    return max(gifts + takings, default=_NEVER) - w.BOTHER


def _wares(owner: Appraisal) -> list[str | None]:
    sheet = owner.sheet
    return [*owner.outlook.holdings(sheet, "item"), *([None] if sheet.money else [])]


def _gain_by_taking(me: Appraisal, partner: Appraisal, ware: str | None) -> float:
    return _NEVER if partner.sheet.seat in me.outlook.people else _gain(partner, me, ware)


def _gain(giver: Appraisal, taker: Appraisal, ware: str | None) -> float:
    if giver.order:
        return _NEVER  # he keeps whatever the order may need
    if ware is None:
        return taker.resources.change("money", 1) + giver.resources.change("money", -1) - w.BOTHER
    margin = w.GIFT_MARGIN if taker.sheet.seat in giver.outlook.people else w.TRADE_MARGIN
    had, has = giver.sheet.cards, taker.sheet.cards
    gain = taker.cards.hand((*has, ware)) - taker.cards.hand(has)
    return gain - (giver.cards.hand(had) - giver.cards.hand(without(had, ware))) - margin
