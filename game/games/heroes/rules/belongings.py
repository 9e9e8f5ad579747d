"""Gaining and giving up items, Trophies and companions, and paying costs."""

from game.engine import Flow
from game.games.heroes.cards.effects import Cost
from game.games.heroes.cards.terms import ItemDeck
from game.games.heroes.events import (
    CompanionJoined,
    CompanionLeft,
    GiftMissed,
    ItemDiscarded,
    ItemGained,
    Rule,
    TrickLost,
    TrophySpent,
)
from game.games.heroes.options import (
    CompanionQuestion,
    DiscardQuestion,
    Keep,
    Pass,
    PassCompanionQuestion,
    PickItem,
    PickSeat,
    PickTrophy,
    Reason,
    TrophyQuestion,
)
from game.games.heroes.position import Position
from game.games.heroes.rewards import EXPERIENCE_A_MISSING_CARD, is_taken, missing_cards
from game.games.heroes.rules.perks import change_glory
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.vitals import (
    change_experience,
    change_mana,
    clamp_to_maximums,
    pay_health,
)
from game.games.heroes.state import Sheet


def draw_items(table: HeroesTable, sheet: Sheet, deck: ItemDeck, count: int, cause: str) -> None:
    """Draw so many cards for him. Each that the deck lacks is paid in Experience."""
    missing = missing_cards(table, deck, count)
    for _ in range(count - missing):
        card = table.pick(deck, table.state.piles[deck].candidates())
        table.emit(ItemGained(sheet.seat, card, deck, cause))
    if missing:
        rule = Rule.NO_LOOT if deck == "loot" else Rule.NO_CURIO
        change_experience(table, sheet, missing * EXPERIENCE_A_MISSING_CARD, rule)


def take_item(table: HeroesTable, sheet: Sheet, card: str, cause: str) -> None:
    if is_taken(table, card):
        table.emit(GiftMissed(sheet.seat, card, cause))
    else:
        table.emit(ItemGained(sheet.seat, card, "box", cause))


def discard(
    table: HeroesTable, sheet: Sheet, card: str, cause: str, may_fell: bool = False
) -> None:
    table.emit(ItemDiscarded(sheet.seat, card, cause))
    clamp_to_maximums(table, sheet, least_health=int(not may_fell))


def losable_items(position: Position, sheet: Sheet, kind: str) -> list[str]:
    items = position.catalogue.items
    return [
        card
        for card in dict.fromkeys(sheet.inventory + sheet.equipped)
        if items[card].is_a(kind) and not position.is_the_burden(card)
    ]


def losable_trophies(position: Position, sheet: Sheet, kind: str) -> list[str]:
    monsters = position.catalogue.monsters
    return [
        card
        for card in dict.fromkeys(sheet.trophies)
        if kind in ("any", *monsters[card].types) and not position.is_tribute(card)
    ]


def give_up_item(
    table: HeroesTable, sheet: Sheet, kind: str, cause: str, may_fell: bool = False
) -> Flow[None]:
    options = [PickItem(sheet.seat, card) for card in losable_items(table, sheet, kind)]
    picked = yield from table.ask(DiscardQuestion(sheet.seat, cause), options)
    discard(table, sheet, picked.card, cause, may_fell)


def shortfall(position: Position, sheet: Sheet, cost: Cost) -> Reason | None:
    """Return why he cannot pay, or None if he can."""
    if cost.health and cost.health >= position.health(sheet):
        return "health"
    if cost.mana and cost.mana > position.mana(sheet):
        return "mana"
    if cost.experience > sheet.experience:
        return "experience"
    if cost.glory > sheet.glory:
        return "glory"
    if cost.trick and not sheet.tricks:
        return "trick"
    if cost.trophy and not losable_trophies(position, sheet, cost.trophy):
        return "trophy"
    if cost.item and not losable_items(position, sheet, cost.item):
        return "item"
    return None


def pay(table: HeroesTable, sheet: Sheet, cost: Cost, cause: str) -> Flow[None]:
    pay_health(table, sheet, cost.health, cause)
    change_mana(table, sheet, -cost.mana, cause)
    change_experience(table, sheet, -cost.experience, cause)
    change_glory(table, sheet, -cost.glory, cause)
    if cost.trick:
        tricks = [PickItem(sheet.seat, card) for card in sheet.tricks]
        trick = yield from table.ask(DiscardQuestion(sheet.seat, cause), tricks)
        table.emit(TrickLost(sheet.seat, trick.card, cause))
    if cost.trophy:
        options = [
            PickTrophy(sheet.seat, card) for card in losable_trophies(table, sheet, cost.trophy)
        ]
        picked = yield from table.ask(TrophyQuestion(sheet.seat, cause), options)
        table.emit(TrophySpent(sheet.seat, picked.card, cause))
        clamp_to_maximums(table, sheet)
    if cost.item:
        yield from give_up_item(table, sheet, cost.item, cause)


def befriend(table: HeroesTable, sheet: Sheet, newcomer: str) -> Flow[None]:
    """Give him a companion. If he has one, he keeps either, and may pass the other to a rival."""
    seat, old = sheet.seat, sheet.companion
    if old is None:
        table.emit(CompanionJoined(seat, newcomer))
        clamp_to_maximums(table, sheet)
        return
    extra, wounds = newcomer, 0
    kept = yield from table.ask(CompanionQuestion(seat), [Keep(seat, newcomer), Keep(seat, old)])
    if kept.card == newcomer:
        extra, wounds = old, sheet.companion_wounds
        table.emit(CompanionLeft(seat, old))
        table.emit(CompanionJoined(seat, newcomer))
        clamp_to_maximums(table, sheet)
    lonely = [
        PickSeat(seat, rival.seat) for rival in table.state.rivals_of(sheet) if not rival.companion
    ]
    options: list[PickSeat | Pass] = [*lonely, Pass(seat)]
    choice = yield from table.ask(PassCompanionQuestion(seat, extra), options)
    if isinstance(choice, PickSeat):
        table.emit(CompanionJoined(choice.target, extra, wounds))
        clamp_to_maximums(table, table.state.sheets[choice.target])
