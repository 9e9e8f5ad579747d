"""What a hero may wear and wield at once."""

from functools import cache, lru_cache

from game.engine import Menu, Value, replace
from game.engine.piles import without
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.people import Item
from game.games.heroes.events import ItemEquipped, ItemUnequipped
from game.games.heroes.options import Answer, Equip, Reason, Unequip
from game.games.heroes.position import Position
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.state import Sheet

ARTIFACTS = 2


class _Change(Value):
    option: Equip | Unequip
    bar: Reason | None
    health: int = 0
    mana: int = 0
    """What the change takes from his maximum Mana, as `health` is from his maximum Health."""


def add_changes(menu: Menu[Answer], position: Position, sheet: Sheet) -> None:
    if not (sheet.equipped or sheet.inventory):
        return
    spare_health = position.health(sheet) - 1 if sheet.wounds else None
    spare_mana = position.mana(sheet) if sheet.spent else None
    wardrobe = (sheet.seat, sheet.who, sheet.equipped, sheet.inventory)
    changes = _changes(position.catalogue, *wardrobe, spare_health, spare_mana)
    menu.options += changes.options
    menu.barred += changes.barred


@lru_cache(maxsize=1024)
def _changes(
    catalogue: Catalogue,
    seat: int,
    who: str,
    equipped: tuple[str, ...],
    inventory: tuple[str, ...],
    spare_health: int | None,
    spare_mana: int | None,
) -> Menu[Answer]:
    """Return a hero's possible changes of equipment. It is cached: every decision needs them."""
    changes: list[_Change] = []
    for card in dict.fromkeys(inventory):
        changes += _ways_to_equip(catalogue, seat, who, equipped, card)
    changes += [_removal(catalogue, seat, card) for card in dict.fromkeys(equipped)]
    menu: Menu[Answer] = Menu()
    for change in changes:
        bar = change.bar
        if not bar and spare_health is not None and change.health > spare_health:
            bar = "would_kill"
        if not bar and spare_mana is not None and change.mana > spare_mana:
            bar = "would_drain"
        menu.add(change.option, bar)
    return menu


@lru_cache(maxsize=4096)
def _ways_to_equip(
    catalogue: Catalogue, seat: int, who: str, equipped: tuple[str, ...], card: str
) -> list[_Change]:
    if bar := bar_to_equipping(catalogue, who, card):
        return [_Change(Equip(seat, card), bar)]
    changes = []
    gain = _removal(catalogue, seat, card)
    for replaced in _ways_to_make_room(catalogue, equipped, card):
        if replaced != (card,):
            health, mana = -gain.health, -gain.mana
            for worn in replaced:
                loss = _removal(catalogue, seat, worn)
                health, mana = health + loss.health, mana + loss.mana
            changes.append(_Change(Equip(seat, card, replaced), None, health, mana))
    return changes


@cache
def _removal(catalogue: Catalogue, seat: int, card: str) -> _Change:
    bonuses = catalogue.items[card].bonuses
    return _Change(Unequip(seat, card), None, bonuses.get("health", 0), bonuses.get("mana", 0))


def bar_to_equipping(catalogue: Catalogue, who: str, card: str) -> Reason | None:
    item = catalogue.items[card]
    if item.type == "potion" or card in catalogue.burdens:
        return "not_equipment"
    if item.classes and catalogue.heroes[who].hero_class not in item.classes:
        return "class"
    return None


def after(sheet: Sheet, change: Equip | Unequip) -> Sheet:
    """Return a copy of the sheet as it would be after the change."""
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


def _ways_to_make_room(
    catalogue: Catalogue, equipped: tuple[str, ...], card: str
) -> list[tuple[str, ...]]:
    items = catalogue.items
    item = items[card]
    ousted = tuple(worn for worn in equipped if exclude_each_other(item, items[worn]))
    artifacts = [worn for worn in equipped if items[worn].type == "artifact" and worn not in ousted]
    if item.type == "artifact" and len(artifacts) >= ARTIFACTS:
        return [(*ousted, worn) for worn in dict.fromkeys(artifacts)]
    return [ousted]


def exclude_each_other(one: Item, other: Item) -> bool:
    """Return whether two items need the same slot, of those that a hero has one of."""
    return (
        (one.is_legendary and other.is_legendary)
        or (one.is_melee and other.is_melee)
        or (one.is_ranged and other.is_ranged)
        or one.type == other.type == "armour"
    )
