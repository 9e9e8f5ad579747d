"""All that a hero's cards add up to. It changes seldom and is read constantly, so it is kept."""

from functools import lru_cache
from typing import Any, NamedTuple

from game.heroes.cards.catalogue import Catalogue
from game.heroes.cards.powers import Power
from game.heroes.cards.terms import STATS
from game.heroes.cards.traits import Bonus, HasKnack
from game.heroes.exchange import Parts

_KEPT = 4096


class Kit(NamedTuple):
    printed: dict[str, Parts]
    """For each parameter, and for "damage", the bonuses that always hold."""
    health: int
    mana: int
    """These two are the sums of their printed bonuses."""
    situational: dict[str, list[tuple[str, Bonus]]]
    knacks: frozenset[str]
    modifiers: tuple[tuple[str, Any], ...]


class Held(NamedTuple):
    source: str
    number: int
    power: Power


@lru_cache(maxsize=_KEPT)
def kit_of(catalogue: Catalogue, cards: tuple[str, ...], trophies: tuple[str, ...]) -> Kit:
    bonuses: list[tuple[str, dict[Any, int]]] = [
        (card, catalogue.traits[card].bonuses) for card in cards
    ]
    bonuses += [(card, catalogue.monsters[card].trophy_bonuses) for card in trophies]
    printed: dict[str, Parts] = {
        stat: tuple((card, each[stat]) for card, each in bonuses if each.get(stat))
        for stat in (*STATS, "damage")
    }
    modifiers = tuple((card, each) for card in cards for each in catalogue.traits[card].modifiers)
    situational: dict[str, list[tuple[str, Bonus]]] = {}
    for card, modifier in modifiers:
        if isinstance(modifier, Bonus) and modifier.amount:
            situational.setdefault(modifier.to, []).append((card, modifier))
    health, mana = (sum(amount for _, amount in printed[stat]) for stat in ("health", "mana"))
    knacks = frozenset(each.knack for _, each in modifiers if isinstance(each, HasKnack))
    return Kit(printed, health, mana, situational, knacks, modifiers)


@lru_cache(maxsize=_KEPT)
def powers_in(
    catalogue: Catalogue,
    who: str,
    level: int,
    companion: str | None,
    equipped: tuple[str, ...],
    inventory: tuple[str, ...],
) -> tuple[Held, ...]:
    abilities = catalogue.heroes[who].abilities[:level]
    held = [Held(who, number, ability) for number, ability in enumerate(abilities, start=1)]
    if companion:
        held.append(Held(companion, 1, catalogue.companions[companion].ability))
    for card in dict.fromkeys(equipped + inventory):
        power = catalogue.items[card].power
        if power and (power.discard or card in equipped) and card not in catalogue.burdens:
            held.append(Held(card, 1, power))
    return tuple(held)
