"""What each hero can do in a reaction window: use a power, bargain with one, or plead."""

from collections.abc import Container, Iterator
from functools import lru_cache

from game.engine import Menu
from game.games.heroes.bargaining import (
    answers_a_plea,
    beneficiaries,
    can_pay,
    trouble_of,
    victims,
)
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.options import Answer, Haggle, Pass, Plead, Use
from game.games.heroes.position import Position
from game.games.heroes.power_targets import PowerTargets, power_of
from game.games.heroes.rules.powers import add_powers
from game.games.heroes.state import Sheet


def reactions(
    position: Position, sitting_out: int | None, have_bargained: Container[int]
) -> dict[int, Menu[Answer]]:
    """Return a menu for each hero who can react, from the acting seat on."""
    state, exchange = position.state, position.state.exchange
    power_targets = PowerTargets(position, exchange)
    sides = tuple([side.who for side in exchange.sides]) if exchange else ()
    menus: dict[int, Menu[Answer]] = {}
    for sheet in state.from_the_acting_seat():
        seat = sheet.seat
        if seat != sitting_out and (seat not in state.bought_off or seat in sides):
            own = menus[seat] = Menu()
            add_powers(own, position, sheet, power_targets)
            if (own.options or own.barred) and seat not in have_bargained:
                own.options += list(_deals(position, sheet, own, sides))
    for seat in sides:
        if seat in menus and seat not in have_bargained and helps_for(position, seat, menus):
            menus[seat].add(Plead(seat))
    for seat, own in menus.items():
        own.add(Pass(seat))
    return {seat: own for seat, own in menus.items() if len(own.options) > 1}


def helps_for(position: Position, seat: int, menus: dict[int, Menu[Answer]]) -> list[Haggle]:
    """Return the offers that would answer this hero's plea: none, unless he is in trouble."""
    exchange = position.state.exchange
    if exchange is None or not trouble_of(exchange, seat):
        return []
    return [
        deal
        for rival, own in menus.items()
        if not exchange.side(rival)
        for deal in own.options
        if isinstance(deal, Haggle)
        and deal.payer == seat
        and not deal.is_a_threat
        and answers_a_plea(
            exchange, power_of(position.catalogue, deal.source, deal.number).feat, deal.target, seat
        )
    ]


def _deals(
    position: Position, sheet: Sheet, menu: Menu[Answer], sides: tuple[int, ...]
) -> Iterator[Haggle]:
    """Yield the offers and threats that he can make with these uses, to rivals who could pay.

    He can offer his trade though he lacks the Mana, since it costs none when it is paid for.
    """
    state = position.state
    uses = [(use, not state.visiting) for use in menu.options if isinstance(use, Use)]
    for bar in menu.barred:
        if bar.reason == "mana" and isinstance(use := bar.option, Use):
            power = power_of(position.catalogue, use.source, use.number)
            if power.fee and power.health < position.health(sheet):
                uses.append((use, False))
    for use, may_threaten in uses:
        for deal in _deals_with(position.catalogue, use, sides, may_threaten):
            if can_pay(position, state.sheets[deal.payer], sheet):
                yield deal


@lru_cache(maxsize=16384)
def _deals_with(
    catalogue: Catalogue, use: Use, sides: tuple[int, ...], may_threaten: bool
) -> tuple[Haggle, ...]:
    feat, terms = power_of(catalogue, use.source, use.number).feat, (use.source, use.number)
    payers = [(each, False) for each in beneficiaries(use.seat, feat, use.target, sides)]
    if may_threaten:
        payers += [(each, True) for each in victims(use.seat, feat, use.target, sides)]
    return tuple(Haggle(use.seat, *terms, use.target, *payer) for payer in payers)
