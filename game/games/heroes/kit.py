"""All that a hero's cards add up to. It changes seldom and is read constantly, so it is kept."""

from functools import cache, lru_cache
from typing import Any

from game.engine import Value
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.powers import Feat, Power, favour
from game.games.heroes.cards.terms import STATS
from game.games.heroes.cards.traits import Bonus, HasKnack, Trigger
from game.games.heroes.exchange import Parts

_KEPT = 4096


class Kit(Value):
    printed: dict[str, Parts]
    """For each parameter, and for "damage", the bonuses that always hold."""
    health: int
    mana: int
    """These two are the sums of their printed bonuses."""
    situational: dict[str, list[tuple[str, Bonus]]]
    knacks: frozenset[str]
    modifiers: tuple[tuple[str, Any], ...]
    triggers: dict[str, list[tuple[str, Trigger]]]


class Held(Value, eq=False):
    """There is one for each power in the box."""

    source: str
    number: int
    power: Power
    kind: str
    """What its feat does, with "drain" for the loss of Mana."""
    favour: int


@cache
def held_power(catalogue: Catalogue, source: str, number: int) -> Held:
    power: Power | None
    if source in catalogue.heroes:
        power = catalogue.heroes[source].abilities[number - 1]
    elif source in catalogue.companions:
        power = catalogue.companions[source].ability
    else:
        power = catalogue.items[source].power
    assert power, source
    return Held(source, number, power, kind_of(power.feat), favour(power.feat))


def kind_of(feat: Feat) -> str:
    return "drain" if feat.do == "mana" and feat.amount <= 0 else feat.do


@lru_cache(maxsize=_KEPT)
def kit_of(
    catalogue: Catalogue,
    who: str,
    equipped: tuple[str, ...],
    companion: str | None,
    trophies: tuple[str, ...],
) -> Kit:
    cards = (who, *equipped, companion) if companion else (who, *equipped)
    bonuses: list[tuple[str, dict[Any, int]]] = [
        (card, catalogue.traits[card].bonuses) for card in cards
    ]
    bonuses += [(card, catalogue.monsters[card].trophy_bonuses) for card in trophies]
    printed: dict[str, Parts] = dict.fromkeys((*STATS, "damage"), ())
    for card, each in bonuses:
        for stat, amount in each.items():
            if amount:
                printed[stat] += ((card, amount),)
    triggers: dict[str, list[tuple[str, Trigger]]] = {}
    for card in cards:
        for trigger in catalogue.traits[card].triggers:
            triggers.setdefault(trigger.on, []).append((card, trigger))
    modifiers = tuple((card, each) for card in cards for each in catalogue.traits[card].modifiers)
    situational: dict[str, list[tuple[str, Bonus]]] = {}
    for card, modifier in modifiers:
        if isinstance(modifier, Bonus) and modifier.amount:
            situational.setdefault(modifier.to, []).append((card, modifier))
    health, mana = (sum(amount for _, amount in printed[stat]) for stat in ("health", "mana"))
    knacks = frozenset(each.knack for _, each in modifiers if isinstance(each, HasKnack))
    return Kit(printed, health, mana, situational, knacks, modifiers, triggers)


@lru_cache(maxsize=_KEPT)
def powers_in(
    catalogue: Catalogue,
    who: str,
    level: int,
    companion: str | None,
    equipped: tuple[str, ...],
    inventory: tuple[str, ...],
) -> tuple[Held, ...]:
    held = _abilities(catalogue, who, level, companion)
    powers = _item_powers(catalogue)
    for card in dict.fromkeys(equipped + inventory):
        if card in powers and (card in equipped or powers[card].power.discard):
            held += (powers[card],)
    return held


@cache
def _abilities(
    catalogue: Catalogue, who: str, level: int, companion: str | None
) -> tuple[Held, ...]:
    count = len(catalogue.heroes[who].abilities[:level])
    own = tuple(held_power(catalogue, who, number + 1) for number in range(count))
    return (*own, held_power(catalogue, companion, 1)) if companion else own


@cache
def _item_powers(catalogue: Catalogue) -> dict[str, Held]:
    return {
        card: held_power(catalogue, card, 1)
        for card, item in catalogue.items.items()
        if item.power and card not in catalogue.burdens
    }
