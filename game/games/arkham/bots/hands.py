"""What cards are worth to hold, judged by what they do."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple, assert_never

from game.games.arkham.bots import weights as w
from game.games.arkham.bots.values.effects import AVERAGE, usual_chance
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.effects import DiscardThis, every_effect
from game.games.arkham.cards.modifiers import Modifier
from game.games.arkham.cards.people import Weapon
from game.games.arkham.cards.traits import Action, Aid, Banishing, Power, Sealing, Ward
from game.games.arkham.foes import HANDS

Defences = tuple[tuple[float, float, float], ...]
"""Shares of his foes, each with how much of a physical and of a magical bonus gets through."""


class Holder(NamedTuple):
    """The facts about an investigator that change what a hand of cards is worth to him.

    None of it depends on the hand, so a trade that gains cannot gain again by being undone.
    """

    lore: int
    defences: Defences
    arming: float
    """How much more than usual his weapons matter."""
    sign: float
    needs_a_sign: bool


@lru_cache(maxsize=4096)
def hand_worth(catalogue: Catalogue, holder: Holder, hand: tuple[str, ...]) -> float:
    cards = catalogue.cards
    total = 0.0
    for card in dict.fromkeys(hand):
        copies = 1 + w.SECOND_COPY * (hand.count(card) - 1)
        total += copies * _traits_worth(catalogue, card, holder.lore)
    if signs := sum(isinstance(cards[card].power, Sealing) for card in hand):
        total += signs * holder.sign + holder.needs_a_sign * w.SIGN_AT_THE_GATE
    weapons = tuple(sorted(card for card in hand if cards[card].weapon))
    return total + holder.arming * _arsenal_worth(catalogue, weapons, holder.lore, holder.defences)


@lru_cache(maxsize=256)
def gains_cache(catalogue: Catalogue, holder: Holder, hand: tuple[str, ...]) -> dict[str, float]:
    """Return the cache of what each card would add to this hand, as whole decks are weighed."""
    return {}


@lru_cache(maxsize=4096)
def _arsenal_worth(
    catalogue: Catalogue, cards: tuple[str, ...], lore: int, defences: Defences
) -> float:
    weapons = [weapon for card in cards if (weapon := catalogue.cards[card].weapon)]
    total = 0.0
    for share, physical, magical in defences:
        through = {"physical": physical, "magical": magical}
        held = [(each.hands, _dice(each, lore) * through[each.damage]) for each in weapons]
        ways = (way for count in range(HANDS + 1) for way in combinations(held, count))
        best = max(
            sum(dice for _, dice in way) for way in ways if sum(hands for hands, _ in way) <= HANDS
        )
        surplus = max(0, best - w.WELL_ARMED)
        total += share * ((best - surplus) * w.WEAPON_DIE + surplus * w.WEAPON_DIE_WHEN_WELL_ARMED)
    return total


def _dice(weapon: Weapon, lore: int) -> float:
    """Return a weapon's bonus, less what makes it unreliable or dear."""
    cost = weapon.cost
    if cost is None:
        return weapon.bonus
    works = 1 if cost.cast is None else usual_chance(cost.cast, skill=lore)
    lasts = w.ONE_SHOT if cost.discard else 1
    return max(0, (weapon.bonus * works - cost.sanity * w.DICE_PER_SANITY) * lasts)


@cache
def _traits_worth(catalogue: Catalogue, name: str, lore: int) -> float:
    card = catalogue.cards[name]
    total = w.KEEPSAKE + sum(map(_modifier_worth, card.modifiers))
    total += sum(w.USES / 2 * AVERAGE.worth(trigger.then) for trigger in card.triggers)
    if card.weapon:
        total += AVERAGE.worth(card.weapon.on_win)
    return total + (power_worth(card.power, lore) if card.power else 0)


def _modifier_worth(modifier: Modifier) -> float:
    match modifier.mod:
        case "bonus":
            narrow = modifier.when or modifier.against
            return modifier.amount * w.DIE[modifier.to] / (2 if narrow else 1)
        case "maximum":
            return modifier.amount * w.MAXIMUM_POINT
        case "adjust" if modifier.figure == "seal_cost":
            return -modifier.amount * w.CLUE * w.SEALS_AHEAD
        case "monsters" if modifier.stat == "toughness":
            return -modifier.amount * w.TOUGHNESS_OFF / (2 if modifier.family else 1)
        case "adjust":
            return modifier.amount * w.DIE["speed"] if modifier.figure == "moves" else w.PERK
        case "never":
            return -w.PERK if modifier.fate == "blessed" else w.PERK
        case (
            "clue_die"
            | "reduce_loss"
            | "monsters"
            | "grant"
            | "ignore"
            | "forbid"
            | "drive"
            | "closed"
        ):
            return w.PERK
        case _:
            assert_never(modifier)


def power_worth(power: Power, lore: int) -> float:
    spent = False
    match power:
        case Sealing():
            return 0  # its holder has a price for it
        case Action():
            gain = AVERAGE.worth(power.then) - power.cost.moves * w.MOVE_POINT / 2
            spent = any(isinstance(each, DiscardThis) for each in every_effect(power.then))
        case Aid():
            gain = w.AID_DIE * (w.REROLL_DICE if power.dice == "reroll" else power.dice)
        case Ward():
            gain = w.USUAL_POINT * (w.FULL_CURE if power.amount == "all" else power.amount)
        case Banishing():
            gain = power.max_toughness * w.LONE_MONSTER
        case _:
            assert_never(power)
    cost = power.cost
    works = 1 if cost.cast is None else usual_chance(cost.cast, skill=lore)
    uses = 1 if cost.discard or spent else w.USES
    return uses * max(0, works * gain - AVERAGE.price(cost))
