"""The sum of a hero's cards. It is cached, since it changes seldom and is read constantly."""

from functools import cache, lru_cache
from typing import Any, Literal, assert_never

from game.engine import Value
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.people import Item
from game.games.heroes.cards.perks import Perk, Trick
from game.games.heroes.cards.powers import Feat, Power, favour
from game.games.heroes.cards.terms import STATS, Terrain
from game.games.heroes.cards.traits import AtHome, Bonus, HasKnack, Knack, Trigger
from game.games.heroes.exchange import Parts

_KEPT = 4096

FeatKind = Literal[
    "strike",
    "hex",
    "boost",
    "shield",
    "nudge",
    "reroll",
    "flip",
    "swap",
    "force",
    "leap",
    "heal",
    "mana",
    "drain",
    "pilfer",
    "invoke",
]
"""A feat's `do`, with "drain" for the loss of Mana."""


class Kit(Value):
    printed: dict[str, Parts]
    """For each parameter, and for "damage", the bonuses that always hold."""
    health: int
    mana: int
    """The sum of the printed bonuses to Mana, as `health` is of those to Health."""
    situational: dict[str, list[tuple[str, Bonus]]]
    knacks: frozenset[Knack]
    home_terrains: frozenset[Terrain]
    triggers: dict[str, list[tuple[str, Trigger]]]


class HeldPower(Value, eq=False):
    """A power with the card that it is on. There is one instance for each power in the box."""

    source: str
    number: int
    power: Power
    kind: FeatKind
    favour: int


@cache
def held_power(catalogue: Catalogue, source: str, number: int) -> HeldPower:
    power: Power | None
    if source in catalogue.heroes:
        power = catalogue.heroes[source].abilities[number - 1]
    elif source in catalogue.companions:
        power = catalogue.companions[source].ability
    else:
        entry = catalogue.entries[source]
        assert isinstance(entry, Item | Perk | Trick)
        power = entry.power
    assert power, source
    return HeldPower(source, number, power, kind_of(power.feat), favour(power.feat))


def kind_of(feat: Feat) -> FeatKind:
    return "drain" if feat.do == "mana" and feat.amount <= 0 else feat.do


@lru_cache(maxsize=_KEPT)
def kit_of(
    catalogue: Catalogue,
    who: str,
    equipped: tuple[str, ...],
    companion: str | None,
    trophies: tuple[str, ...],
    perks: tuple[str, ...],
    twist: str,
) -> Kit:
    cards = [card for card in (who, *equipped, companion, *perks, twist) if card]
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
    situational: dict[str, list[tuple[str, Bonus]]] = {}
    knacks: set[Knack] = set()
    terrains: set[Terrain] = set()
    for card in cards:
        for modifier in catalogue.traits[card].modifiers:
            match modifier:
                case Bonus():
                    if modifier.amount:
                        situational.setdefault(modifier.to, []).append((card, modifier))
                case HasKnack():
                    knacks.add(modifier.knack)
                case AtHome():
                    terrains.add(modifier.terrain)
                case _:
                    assert_never(modifier)
    health, mana = (sum(amount for _, amount in printed[stat]) for stat in ("health", "mana"))
    return Kit(printed, health, mana, situational, frozenset(knacks), frozenset(terrains), triggers)


@lru_cache(maxsize=_KEPT)
def powers_in(
    catalogue: Catalogue,
    who: str,
    level: int,
    companion: str | None,
    equipped: tuple[str, ...],
    inventory: tuple[str, ...],
    others: tuple[str, ...],
) -> tuple[HeldPower, ...]:
    """Return a hero's powers. `others` are his Talents, boons and Tricks."""
    held = _abilities(catalogue, who, level, companion)
    powers = _card_powers(catalogue)
    for card in dict.fromkeys(equipped + inventory):
        if card in powers and (card in equipped or powers[card].power.discard):
            held += (powers[card],)
    return held + tuple(powers[card] for card in others if card in powers)


@cache
def _abilities(
    catalogue: Catalogue, who: str, level: int, companion: str | None
) -> tuple[HeldPower, ...]:
    count = len(catalogue.heroes[who].abilities[:level])
    own = tuple(held_power(catalogue, who, number + 1) for number in range(count))
    return (*own, held_power(catalogue, companion, 1)) if companion else own


@cache
def _card_powers(catalogue: Catalogue) -> dict[str, HeldPower]:
    return {
        card: held_power(catalogue, card, 1)
        for card, entry in catalogue.entries.items()
        if isinstance(entry, Item | Perk | Trick) and entry.power and card not in catalogue.burdens
    }
