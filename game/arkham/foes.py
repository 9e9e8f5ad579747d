"""A monster or the Ancient One as one investigator finds it, and what he can hold against it."""

from itertools import combinations
from typing import get_args

from game.arkham.cards.modifiers import ChangeMonsters, GrantAbility, Ignore
from game.arkham.cards.people import Weapon
from game.arkham.cards.terms import Family, MonsterStat
from game.arkham.position import Position
from game.arkham.state import Sheet
from game.engine import Value

HANDS = 2


class Foe(Value):
    id: str
    abilities: frozenset[str]
    toughness: int
    combat_rating: int
    combat_damage: int = 0
    family: Family | None = None
    awareness: int = 0
    horrifies: bool = False
    horror_rating: int = 0
    horror_damage: int = 0
    nightmarish: int = 0
    overwhelming: int = 0


def size_up(position: Position, kind: str, sheet: Sheet | None) -> Foe:
    """With every card in play counted. The Ancient One's toughness is the hits it can yet take."""
    state = position.state
    if kind == state.ancient_one:
        defences = frozenset(position.catalogue.ancient_ones[kind].defences)
        return Foe(kind, defences, state.doom * position.team_size - state.spare_hits, state.rating)

    monster = position.catalogue.monsters[kind]
    combat = state.combat
    drawn = combat.guise if combat and combat.foe == kind else None
    figures = monster if drawn is None else monster.guises[drawn]
    change: dict[str, int] = dict.fromkeys(get_args(MonsterStat), 0)
    for _, modifier in position.modifiers(ChangeMonsters, sheet):
        if modifier.family in (None, monster.family):
            change[modifier.stat] += modifier.amount
    grants = position.modifiers(GrantAbility, sheet)
    granted = [each.ability for _, each in grants if each.family in (None, monster.family)]
    ignored = {each.ability for _, each in position.modifiers(Ignore, sheet)}

    def harm(stat: str, printed: int) -> int:
        return 0 if stat in ignored else max(0, printed + change[stat])

    horror = figures.horror
    return Foe(
        id=kind,
        abilities=frozenset((*figures.abilities, *granted)) - ignored,
        toughness=max(1, monster.toughness + change["toughness"]),
        combat_rating=figures.combat.rating + change["combat_rating"],
        combat_damage=harm("combat_damage", figures.combat.damage),
        family=monster.family,
        awareness=monster.awareness + change["awareness"],
        horrifies=horror is not None,
        horror_rating=horror.rating + change["horror_rating"] if horror else 0,
        horror_damage=harm("horror_damage", horror.damage) if horror else 0,
        nightmarish=harm("nightmarish", figures.nightmarish) if horror else 0,
        overwhelming=harm("overwhelming", figures.overwhelming),
    )


def weapon_of(position: Position, card: str) -> Weapon:
    weapon = position.catalogue.cards[card].weapon
    assert weapon, card
    return weapon


def weapon_bonus(weapon: Weapon, foe: Foe) -> int:
    bonus = weapon.against.get(foe.family, weapon.bonus) if foe.family else weapon.bonus
    if f"{weapon.damage}_immunity" in foe.abilities:
        return 0
    if f"{weapon.damage}_resistance" in foe.abilities:
        return (bonus + 1) // 2
    return bonus


def loadouts(position: Position, sheet: Sheet, foe: Foe, hands: int) -> list[tuple[str, ...]]:
    """The best ways to fill his free hands with weapons that cost nothing, strongest first.

    Only a weapon's side effect makes a real choice, so there is one way for each set of those.
    """
    cards = position.catalogue.cards
    held = {
        card: weapon
        for card in sheet.cards
        if (weapon := cards[card].weapon)
        and weapon.cost is None
        and (weapon.on_win or weapon_bonus(weapon, foe))
    }
    handless = tuple(sorted(card for card in sheet.cards if card in held and not held[card].hands))
    handled = sorted(card for card in sheet.cards if card in held and held[card].hands)
    ways = [
        handless + way
        for count in range(HANDS + 1)
        for way in combinations(handled, count)
        if sum(held[card].hands for card in way) <= hands
    ]
    ways.sort(key=lambda way: -sum(weapon_bonus(held[card], foe) for card in way))
    best: dict[tuple[str, ...], tuple[str, ...]] = {}
    for way in ways:
        best.setdefault(tuple(card for card in way if held[card].on_win), way)
    return list(best.values())
