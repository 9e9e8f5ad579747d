"""A monster or the Ancient One as one investigator finds it, and what he can hold against it."""

from functools import lru_cache
from itertools import combinations
from typing import get_args

from game.engine import Value
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.modifiers import ChangeMonsters, GrantAbility, Ignore
from game.games.arkham.cards.people import Weapon
from game.games.arkham.cards.terms import Family, MonsterStat
from game.games.arkham.position import Position
from game.games.arkham.state import Sheet

HANDS = 2
_KEPT = 4096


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
    """Return the foe's figures, with every card in play counted.

    The Ancient One's toughness is the hits that it can yet take.
    """
    state = position.state
    if kind == state.ancient_one:
        defences = frozenset(position.catalogue.ancient_ones[kind].defences)
        if act := position.act_in_force:
            defences = defences.union(position.catalogue.acts[act].defences)
        for card, ignore in position.modifiers(Ignore, sheet):
            if card not in position.town_cards():  # theirs speak of monsters alone
                defences -= {ignore.ability}
        return Foe(kind, defences, state.doom * position.team_size - state.spare_hits, state.rating)

    monster = position.catalogue.monsters[kind]
    family = monster.family
    guise = state.combat.guise if state.combat and state.combat.foe == kind else None
    changes: tuple[tuple[str, int], ...] = ()
    if monster.guises:
        changes = (("toughness", -position.wounds_of(kind)),)
    granted: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    for _, change in position.modifiers(ChangeMonsters, sheet):
        if change.family in (None, family):
            changes += ((change.stat, change.amount),)
    for _, grant in position.modifiers(GrantAbility, sheet):
        if grant.family in (None, family):
            granted += (grant.ability,)
    for _, ignore in position.modifiers(Ignore, sheet):
        ignored += (ignore.ability,)
    return _changed_monster(position.catalogue, kind, guise, changes, granted, ignored)


@lru_cache(maxsize=_KEPT)
def _changed_monster(
    catalogue: Catalogue,
    kind: str,
    guise: int | None,
    changes: tuple[tuple[str, int], ...],
    granted: tuple[str, ...],
    ignored: tuple[str, ...],
) -> Foe:
    monster = catalogue.monsters[kind]
    figures = monster if guise is None else monster.guises[guise]
    change: dict[str, int] = dict.fromkeys(get_args(MonsterStat), 0)
    for stat, amount in changes:
        change[stat] += amount

    def harm(stat: str, printed: int) -> int:
        return 0 if stat in ignored else max(0, printed + change[stat])

    horror = figures.horror
    return Foe(
        id=kind,
        abilities=frozenset((*figures.abilities, *granted)).difference(ignored),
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
    return position.catalogue.weapons[card]


def weapon_bonus(weapon: Weapon, foe: Foe) -> int:
    bonus = weapon.against.get(foe.family, weapon.bonus) if foe.family else weapon.bonus
    if not foe.abilities:
        return bonus
    if f"{weapon.damage}_immunity" in foe.abilities:
        return 0
    if f"{weapon.damage}_resistance" in foe.abilities:
        return (bonus + 1) // 2
    return bonus


def hands_of(position: Position, sheet: Sheet) -> int:
    return 1 if position.forbids("two_hands", sheet) else HANDS


def loadouts(position: Position, sheet: Sheet, foe: Foe, hands: int) -> list[tuple[str, ...]]:
    """Return the best ways to fill his free hands with free weapons, strongest first.

    Only a weapon's side effect makes a real choice, so there is one way for each set of those.
    """
    weapons = position.catalogue.weapons
    useful = []
    for card in sheet.cards:
        if card in weapons and (weapon := weapons[card]).cost is None:
            bonus = weapon_bonus(weapon, foe)
            if bonus or weapon.on_win:
                useful.append((card, bonus))
    return list(_best_ways(position.catalogue, tuple(sorted(useful)), hands))


@lru_cache(maxsize=_KEPT)
def _best_ways(
    catalogue: Catalogue, useful: tuple[tuple[str, int], ...], hands: int
) -> tuple[tuple[str, ...], ...]:
    weapons, bonuses = catalogue.weapons, dict(useful)
    handless = tuple(card for card, _ in useful if not weapons[card].hands)
    handled = [card for card, _ in useful if weapons[card].hands]
    ways = [
        handless + way
        for count in range(HANDS + 1)
        for way in combinations(handled, count)
        if sum(weapons[card].hands for card in way) <= hands
    ]
    ways.sort(key=lambda way: -sum(bonuses[card] for card in way))
    best: dict[tuple[str, ...], tuple[str, ...]] = {}
    for way in ways:
        best.setdefault(tuple(card for card in way if weapons[card].on_win), way)
    return tuple(best.values())
