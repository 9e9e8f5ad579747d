"""Gaining and giving up points, money, clues, cards and trophies."""

from collections.abc import Callable, Sequence
from typing import assert_never

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.conditions import Holding
from game.games.arkham.cards.terms import VITALS, Deck, Resource
from game.games.arkham.events import (
    CardDiscarded,
    CardGained,
    CardPutUnder,
    CardRevealed,
    GateTrophySpent,
    MonsterTrophySpent,
    ResourceChanged,
    Rule,
)
from game.games.arkham.options import PickCard, PickGateTrophy, PickMonsterTrophy
from game.games.arkham.position import Position
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.rules.triggers import fire_cards
from game.games.arkham.state import Sheet

_PICKS: dict[Holding, type[qs.DiscardOption]] = {
    "monster_trophy": PickMonsterTrophy,
    "gate_trophy": PickGateTrophy,
}


def room_for(position: Position, sheet: Sheet, resource: Resource, amount: int) -> int:
    """Return how much of this amount of a resource he would really gain."""
    if resource == "sanity" or resource == "stamina":
        return min(amount, position.maximum(sheet, resource) - int(getattr(sheet, resource)))
    return 0 if position.state.waking else amount


def gain(table: ArkhamTable, sheet: Sheet, resource: Resource, amount: int, cause: str) -> None:
    if (amount := room_for(table, sheet, resource, amount)) > 0:
        table.emit(ResourceChanged(sheet.seat, resource, amount, cause))


def deduct(table: ArkhamTable, sheet: Sheet, resource: Resource, amount: int, cause: str) -> None:
    """Take the amount from him, or as much as he has. The caller sees to a collapse."""
    if amount and (amount := min(amount, getattr(sheet, resource))) > 0:
        table.emit(ResourceChanged(sheet.seat, resource, -amount, cause))


def trim_to_maximums(table: ArkhamTable, sheet: Sheet) -> None:
    if sheet.sanity <= sheet.max_sanity and sheet.stamina <= sheet.max_stamina:
        return  # cards only ever raise a maximum
    for vital in VITALS:
        excess = getattr(sheet, vital) - table.maximum(sheet, vital)
        deduct(table, sheet, vital, excess, Rule.MAXIMUM)


def take_cards(table: ArkhamTable, sheet: Sheet, cards: Sequence[str], cause: str) -> Flow[None]:
    for card in cards:
        table.emit(CardGained(sheet.seat, table.catalogue.cards[card].deck, card, cause))
    yield from fire_cards(table, "gained", cards, sheet)


def discard(table: ArkhamTable, sheet: Sheet, card: str, cause: str) -> None:
    table.emit(CardDiscarded(sheet.seat, table.catalogue.cards[card].deck, card, cause))
    trim_to_maximums(table, sheet)


def reveal(
    table: ArkhamTable, deck: Deck, count: int, fits: Callable[[str], bool] | None = None
) -> list[str]:
    """Turn up so many cards, or as many as there are."""
    shown: list[str] = []
    while len(shown) < count and (card := table.draw(deck, fits)):
        table.emit(CardRevealed(deck, card))
        shown.append(card)
    return shown


def put_under(table: ArkhamTable, deck: Deck, cards: list[str]) -> None:
    for card in cards:
        table.emit(CardPutUnder(deck, card))


def losable(position: Position, sheet: Sheet, what: Holding) -> list[str]:
    held = position.holdings(sheet, what)
    if what in ("monster_trophy", "gate_trophy"):
        return held
    return [card for card in held if not position.catalogue.cards[card].safe]


def give_up(table: ArkhamTable, sheet: Sheet, what: Holding, count: int, cause: str) -> Flow[None]:
    """Have him give up so many things of a kind. He picks what goes, unless it all does."""
    seat = sheet.seat
    for owed in range(count, 0, -1):
        held = losable(table, sheet, what)
        if not held:
            return
        names = held[:1] if owed >= len(held) else list(dict.fromkeys(held))
        pick = _PICKS.get(what, PickCard)
        options = [pick(seat, name) for name in names]
        picked = yield from table.ask(qs.Discard(seat, cause, owed), options)
        match picked:
            case PickMonsterTrophy():
                table.emit(MonsterTrophySpent(seat, picked.kind, cause))
            case PickGateTrophy():
                table.emit(GateTrophySpent(seat, picked.marker, cause))
            case PickCard():
                discard(table, sheet, picked.card, cause)
            case _:
                assert_never(picked)
