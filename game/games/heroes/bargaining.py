"""Whom a power can be sold to or held over, and what a hero can pay for it."""

from collections.abc import Iterator

from game.games.heroes.cards.powers import Feat, favour
from game.games.heroes.exchange import FACES, MONSTER, Exchange
from game.games.heroes.options import AskFee
from game.games.heroes.position import Position
from game.games.heroes.state import Sheet

HIGHEST_FEE = 3
"""In Experience."""


def beneficiaries(seat: int, feat: Feat, target: int, sides: tuple[int, ...]) -> list[int]:
    """Return the rivals who stand to gain by a seat's feat, given the sides of the exchange."""
    return _touched(seat, favour(feat), target, sides)


def victims(seat: int, feat: Feat, target: int, sides: tuple[int, ...]) -> list[int]:
    """Return the sides of the exchange who stand to lose by an onlooker's feat."""
    if seat in sides:
        return []
    return [who for who in _touched(seat, -favour(feat), target, sides) if who in sides]


def _touched(seat: int, sign: int, target: int, sides: tuple[int, ...]) -> list[int]:
    his_foe = [who for who in sides if who != target] if target in sides else []
    touched = {1: [target], -1: his_foe, 0: [target, *his_foe]}[sign]
    return [who for who in touched if who not in (MONSTER, seat)]


def trouble_of(exchange: Exchange, seat: int) -> int:
    """Return the damage that the exchange is about to deal him, or 1 if he is failing its trial."""
    side = exchange.side(seat)
    if side is None:
        return 0
    return int(not exchange.passes) if exchange.stage == "trial" else exchange.damage_to(side)


def answers_a_plea(exchange: Exchange, feat: Feat, target: int, pleader: int) -> bool:
    """Return whether the feat could get the pleader out of some of his trouble."""
    if feat.do in ("heal", "leap"):
        return target == pleader and exchange.stage != "trial"
    outcomes = (
        exchange.after(feat, target, "", face) for face in (FACES if feat.do == "reroll" else (0,))
    )
    return any(trouble_of(each, pleader) < trouble_of(exchange, pleader) for each in outcomes)


def fees_from(position: Position, seat: int, payer: Sheet, taker: Sheet | None) -> Iterator[AskFee]:
    """Yield the prices that `seat` may name, which the payer has and the taker has room for."""
    for amount in range(1, min(HIGHEST_FEE, payer.experience) + 1):
        yield AskFee(seat, amount)
    if taker is None or has_room_for_a_trick(position, taker):
        yield from (AskFee(seat, item=card) for card in payer.tricks)
    for card in dict.fromkeys(payer.inventory):
        if not position.is_the_burden(card):
            yield AskFee(seat, item=card)


def can_pay(position: Position, payer: Sheet, taker: Sheet | None) -> bool:
    return bool(payer.experience or next(fees_from(position, payer.seat, payer, taker), None))


def has_room_for_a_trick(position: Position, sheet: Sheet) -> bool:
    return len(sheet.tricks) < position.trick_limit(sheet)
