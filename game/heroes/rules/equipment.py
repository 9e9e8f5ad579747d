"""What a hero may wear and wield at once."""

from functools import lru_cache

from game.engine import Menu, replace
from game.engine.piles import without
from game.heroes.cards.catalogue import Catalogue
from game.heroes.events import ItemEquipped, ItemUnequipped
from game.heroes.options import Equip, HeroesOption, Reason, Unequip
from game.heroes.position import Position
from game.heroes.rules.table import HeroesTable
from game.heroes.state import HeroesState, Sheet

ARTIFACTS = 2


def add_changes(menu: Menu[HeroesOption], position: Position, sheet: Sheet) -> None:
    wardrobe = (sheet.equipped, sheet.inventory, sheet.trophies, sheet.companion)
    changes = _changes(
        position.catalogue, sheet.seat, sheet.who, sheet.level, sheet.wounds, sheet.spent, *wardrobe
    )
    menu.options += changes.options
    menu.barred += changes.barred


@lru_cache(maxsize=1024)
def _changes(
    catalogue: Catalogue,
    seat: int,
    who: str,
    level: int,
    wounds: int,
    spent: int,
    equipped: tuple[str, ...],
    inventory: tuple[str, ...],
    trophies: tuple[str, ...],
    companion: str | None,
) -> Menu[HeroesOption]:
    """Kept, since every onlooker's are wanted at every decision, and seldom differ."""
    position = Position(catalogue, HeroesState())
    sheet = Sheet(seat, who, level=level, wounds=wounds, spent=spent, companion=companion)
    sheet.equipped, sheet.inventory, sheet.trophies = equipped, inventory, trophies
    menu: Menu[HeroesOption] = Menu()
    for card in dict.fromkeys(inventory):
        if bar := bar_to_equipping(position, sheet, card):
            menu.add(Equip(seat, card), bar)
            continue
        for replaced in _ways_to_make_room(position, sheet, card):
            if replaced != (card,):
                change = Equip(seat, card, replaced)
                menu.add(change, _harm_of(position, after(sheet, change)))
    for card in dict.fromkeys(equipped):
        removal = Unequip(seat, card)
        menu.add(removal, _harm_of(position, after(sheet, removal)))
    return menu


def bar_to_equipping(position: Position, sheet: Sheet, card: str) -> Reason | None:
    item = position.catalogue.items[card]
    if item.type == "potion" or position.is_the_burden(card):
        return "not_equipment"
    if item.classes and position.catalogue.heroes[sheet.who].hero_class not in item.classes:
        return "class"
    return None


def after(sheet: Sheet, change: Equip | Unequip) -> Sheet:
    """A copy of the sheet, as it would be."""
    if isinstance(change, Unequip):
        equipped = without(sheet.equipped, change.card)
        return replace(sheet, equipped=equipped, inventory=(*sheet.inventory, change.card))
    equipped = sheet.equipped
    for card in change.replaces:
        equipped = without(equipped, card)
    inventory = without(sheet.inventory, change.card) + change.replaces
    return replace(sheet, equipped=(*equipped, change.card), inventory=inventory)


def make_change(table: HeroesTable, change: Equip | Unequip) -> None:
    if isinstance(change, Equip):
        table.emit(ItemEquipped(change.seat, change.card, change.replaces))
    else:
        table.emit(ItemUnequipped(change.seat, change.card))


def _ways_to_make_room(position: Position, sheet: Sheet, card: str) -> list[tuple[str, ...]]:
    items = position.catalogue.items
    item = items[card]
    alike = [worn for worn in sheet.equipped if items[worn].type == item.type]
    if item.type == "artifact":
        return [()] if len(alike) < ARTIFACTS else [(worn,) for worn in dict.fromkeys(alike)]
    if item.type == "weapon":
        alike = [
            worn
            for worn in alike
            if (item.is_melee and items[worn].is_melee)
            or (item.is_ranged and items[worn].is_ranged)
        ]
    return [tuple(alike)]


def _harm_of(position: Position, changed: Sheet) -> Reason | None:
    if position.health(changed) < 1:
        return "would_kill"
    return "would_drain" if position.mana(changed) < 0 else None
