"""What an investigator can afford, and paying for it."""

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Cost
from game.games.arkham.events import (
    CardExhausted,
    GateTrophySpent,
    MonsterTrophySpent,
    MovesChanged,
)
from game.games.arkham.foes import size_up
from game.games.arkham.options import PickGateTrophy, PickMonsterTrophy, Reason
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import deduct, discard
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet

TROPHY_WORTH = 5
"""What a gate trophy is worth, in monsters' toughness."""


def sanity_cost(position: Position, sheet: Sheet, cost: Cost) -> int:
    if cost.cast is None:
        return cost.sanity
    return position.adjusted("spell_cost", cost.sanity, sheet)


def trophy_worth(position: Position, sheet: Sheet) -> int:
    return monsters_worth(position, sheet) + TROPHY_WORTH * len(sheet.gate_trophies)


def monster_worth(position: Position, kind: str) -> int:
    """Return what a monster trophy pays now: its toughness, as the town's cards modify it."""
    return size_up(position, kind, None).toughness


def monsters_worth(position: Position, sheet: Sheet) -> int:
    return sum(monster_worth(position, kind) for kind in sheet.monster_trophies)


def shortfall(position: Position, sheet: Sheet, cost: Cost, card: str) -> Reason | None:
    """Return why he cannot pay, or None if he can."""
    is_spell = cost.cast is not None
    copies = 1 if card == sheet.who else sheet.cards.count(card)
    if cost.exhaust and card in sheet.exhausted and sheet.exhausted.count(card) >= copies:
        return "exhausted"
    if is_spell and position.forbids("casting", sheet):
        return "forbidden"
    if cost.money > sheet.money:
        return "money"
    if cost.clues > sheet.clues:
        return "clues"
    sanity = sanity_cost(position, sheet, cost)
    if sanity and sanity > sheet.sanity - (not is_spell):
        return "sanity"
    if cost.stamina and cost.stamina >= sheet.stamina:
        return "stamina"
    if cost.moves > sheet.moves:
        return "moves"
    if cost.trophies and cost.trophies * TROPHY_WORTH > trophy_worth(position, sheet):
        return "trophies"
    return None


def pay(table: ArkhamTable, sheet: Sheet, cost: Cost, card: str) -> Flow[None]:
    """Take a cost, which nothing reduces or wards off. A spell's check is the caller's."""
    if cost.exhaust:
        table.emit(CardExhausted(sheet.seat, card))
    deduct(table, sheet, "sanity", sanity_cost(table, sheet, cost), card)
    deduct(table, sheet, "stamina", cost.stamina, card)
    deduct(table, sheet, "money", cost.money, card)
    deduct(table, sheet, "clues", cost.clues, card)
    if cost.moves:
        table.emit(MovesChanged(sheet.seat, -cost.moves, card))
    if cost.trophies:
        yield from _pay_in_trophies(table, sheet, cost.trophies * TROPHY_WORTH, card)
    if cost.discard and card in sheet.cards:
        discard(table, sheet, card, card)


def _pay_in_trophies(table: ArkhamTable, sheet: Sheet, owed: int, cause: str) -> Flow[None]:
    seat = sheet.seat
    while owed > 0:
        # No change is given, so monsters that cannot stand in for a gate would go for nothing.
        left_for_gates = owed - monsters_worth(table, sheet)
        is_a_saving = left_for_gates <= (owed - 1) // TROPHY_WORTH * TROPHY_WORTH
        kinds = dict.fromkeys(sheet.monster_trophies if is_a_saving else ())
        options: list[qs.TrophyOption] = [
            *(PickMonsterTrophy(seat, kind) for kind in kinds),
            *(PickGateTrophy(seat, marker) for marker in dict.fromkeys(sheet.gate_trophies)),
        ]
        if trophy_worth(table, sheet) == owed:
            options = options[:1]
        picked = yield from table.ask(qs.Trophy(seat, owed), options)
        if isinstance(picked, PickGateTrophy):
            table.emit(GateTrophySpent(seat, picked.marker, cause))
            owed -= TROPHY_WORTH
        else:
            table.emit(MonsterTrophySpent(seat, picked.kind, cause))
            owed -= monster_worth(table, picked.kind)
