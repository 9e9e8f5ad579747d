"""Filling two hands before a Combat check."""

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.cards.traits import Banishing
from game.games.arkham.events import SpellReleased, WeaponWielded
from game.games.arkham.foes import Foe, hands_of, loadouts, weapon_bonus, weapon_of
from game.games.arkham.options import (
    Attack,
    Flee,
    Reason,
    Release,
    Shield,
    Use,
    Wield,
    WorkRite,
)
from game.games.arkham.rules.checks import activate
from game.games.arkham.rules.costs import shortfall
from game.games.arkham.rules.harm import collapse_if_spent
from game.games.arkham.rules.powers import bar_to_using, begin_to_use, powers
from game.games.arkham.rules.stands import add_stands
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Combat, Sheet


def choose_tactic(
    table: ArkhamTable, sheet: Sheet, foe: Foe
) -> Flow[Attack | Use | Flee | Shield | WorkRite]:
    """Let him cast and ready what he likes; return his attack, or what he does in its place.

    Raises Fall if a spell has taken his last Sanity before he can attack.
    """
    is_attacking = False
    while True:
        yield from collapse_if_spent(table, sheet)
        menu = tactics(table, sheet, foe, is_attacking)
        question = qs.Combat(sheet.seat, foe.id)
        choice = yield from table.ask(question, menu.options, menu.barred)
        if isinstance(choice, Wield):
            is_attacking |= yield from _wield(table, sheet, choice.card)
        elif isinstance(choice, Release):
            table.emit(SpellReleased(sheet.seat, choice.card))
        elif not isinstance(choice, Use) or (yield from _banish(table, sheet, choice.card)):
            return choice


def combat_of(table: ArkhamTable) -> Combat:
    assert table.state.combat
    return table.state.combat


def is_spell(table: ArkhamTable, card: str) -> bool:
    cost = weapon_of(table, card).cost
    return cost is not None and cost.cast is not None


def tactics(
    table: ArkhamTable, sheet: Sheet, foe: Foe, is_attacking: bool = False
) -> Menu[qs.CombatOption]:
    """Return his options. He `is_attacking` once something paid for this round is in his hand."""
    seat, combat = sheet.seat, combat_of(table)
    weapons = table.catalogue.weapons
    hands = hands_of(table, sheet)
    for card in combat.wielded + combat.fumbled:
        hands -= weapons[card].hands
    armoury = {card: weapons[card] for card in sheet.cards if card in weapons}
    menu: Menu[qs.CombatOption] = Menu()
    ways = loadouts(table, sheet, foe, hands)
    for loadout in ways[:1] if table.state.showdown else ways:  # the rest differ only in spoils
        menu.add(Attack(seat, loadout))
    for card, weapon in armoury.items():
        if weapon.cost and not _is_all_in_hand(table, sheet, card):
            menu.add(Wield(seat, card), _bar_to_wielding(table, sheet, foe, card, hands))
    if combat.wielded and not combat.committed and set(armoury) - set(combat.wielded):
        menu.options += [Release(seat, card) for card in dict.fromkeys(combat.wielded)]
    if combat.monster is not None:
        for card, power in powers(table, sheet, Banishing):
            too_tough: Reason | None = "too_tough" if foe.toughness > power.max_toughness else None
            menu.add(Use(seat, card), too_tough or bar_to_using(table, sheet, card, power))
        menu.add(Flee(seat), _bar_to_fleeing(foe, is_attacking))
    elif table.state.showdown and not combat.committed:
        add_stands(menu, table, sheet)
    return menu


def _wield(table: ArkhamTable, sheet: Sheet, card: str) -> Flow[bool]:
    """Pay for a weapon or a spell, and return whether it works."""
    cost = weapon_of(table, card).cost
    assert cost
    works = yield from activate(table, sheet, card, cost)
    table.emit(WeaponWielded(sheet.seat, card, works))
    return works


def _banish(table: ArkhamTable, sheet: Sheet, card: str) -> Flow[bool]:
    """Pay for a power that defeats a monster outright, and return whether it works."""
    power = dict(powers(table, sheet, Banishing))[card]
    begin_to_use(table, sheet, card)
    return (yield from activate(table, sheet, card, power.cost))


def _is_all_in_hand(table: ArkhamTable, sheet: Sheet, card: str) -> bool:
    combat, cost = combat_of(table), weapon_of(table, card).cost
    if cost and cost.discard:
        return False  # the copies in use have left his sheet already
    return (combat.wielded + combat.fumbled).count(card) >= sheet.cards.count(card)


def _bar_to_wielding(
    table: ArkhamTable, sheet: Sheet, foe: Foe, card: str, hands: int
) -> Reason | None:
    weapon = weapon_of(table, card)
    assert weapon.cost
    if not (weapon_bonus(weapon, foe) or weapon.on_win):
        return "immune"
    return shortfall(table, sheet, weapon.cost, card) or ("hands" if weapon.hands > hands else None)


def _bar_to_fleeing(foe: Foe, is_attacking: bool) -> Reason | None:
    if "ambush" in foe.abilities:
        return "ambush"
    return "committed" if is_attacking else None
