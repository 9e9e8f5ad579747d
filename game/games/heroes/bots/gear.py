"""What an item or a companion is worth, judged by what is printed on it.

A card's worth does not depend on what else is worn, so every change of equipment that gains
anything raises one sum, and changing comes to an end.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import assert_never

from game.engine import Value
from game.games.heroes.bots import weights as w
from game.games.heroes.cards import effects as fx
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.people import Companion, Item
from game.games.heroes.cards.powers import Power, favour
from game.games.heroes.cards.traits import AtHome, Bonus, HasKnack, Modifier, Trigger
from game.games.heroes.rules.equipment import ARTIFACTS

_KEPT = 4096


class CardWeights(Value, eq=False):
    """What a hero looks for in a card. It is a cache key, so there must be few instances."""

    feats: Mapping[str, float]
    """How many times its usual worth a feat has, by its `do`."""
    stats: dict[str, float]
    """The worth of a point of each parameter, and of damage."""
    foes: dict[str, float]
    """The share of his fights that will be with each type of creature, where he knows it."""


@cache
def usual_weights(catalogue: Catalogue, adventure: str) -> CardWeights:
    goal = catalogue.tales[adventure].goal
    stats = {stat: worth * goal.stat_weights.get(stat, 1) for stat, worth in w.STATS.items()}
    return CardWeights(goal.feat_weights, stats, dict.fromkeys(goal.prey, w.AGAINST_THE_PREY))


@lru_cache(maxsize=_KEPT)
def worth_in_use(catalogue: Catalogue, card: str, card_weights: CardWeights) -> float:
    """Return the worth of an equipped item, or of a companion."""
    traits = catalogue.traits[card]
    worth = sum(amount * card_weights.stats[stat] for stat, amount in traits.bonuses.items())
    worth += sum(_modifier_worth(each, card_weights) for each in traits.modifiers)
    worth += sum(map(_trigger_worth, traits.triggers))
    if isinstance(traits, Companion):
        worth += traits.health * w.COMPANION_HEALTH + _lasting_worth(traits.ability, card_weights)
    if isinstance(traits, Item) and traits.power and not traits.power.discard:
        worth += _lasting_worth(traits.power, card_weights)
    return worth


@lru_cache(maxsize=_KEPT)
def worth_beside(
    catalogue: Catalogue, card: str, card_weights: CardWeights, who: str, equipped: tuple[str, ...]
) -> float:
    """Return what an item adds for a hero who has these others on."""
    item = catalogue.items[card]
    once = 0.0
    if item.power and item.power.discard:
        once = w.feat_worth(item.power.feat) * card_weights.feats.get(item.power.feat.do, 1)
    if item.type == "potion" or (
        item.classes and catalogue.heroes[who].hero_class not in item.classes
    ):
        return once
    rivals = [
        worth_in_use(catalogue, worn, card_weights)
        for worn in equipped
        if _compete(item, catalogue.items[worn])
    ]
    if item.type == "artifact":
        rivals = [min(rivals)] if len(rivals) >= ARTIFACTS else []
    return once + max(0, worth_in_use(catalogue, card, card_weights) - sum(rivals))


def _compete(one: Item, other: Item) -> bool:
    if one.type == other.type == "weapon":
        return (one.is_melee and other.is_melee) or (one.is_ranged and other.is_ranged)
    return one.type == other.type


def _modifier_worth(modifier: Modifier, card_weights: CardWeights) -> float:
    match modifier:
        case Bonus():
            share = (
                card_weights.foes.get(modifier.against, w.AGAINST_ONE_TYPE)
                if modifier.against
                else 1
            )
            share *= w.ON_A_CONDITION if modifier.when else 1
            return share * modifier.amount * card_weights.stats[modifier.to]
        case AtHome():
            return w.AT_HOME
        case HasKnack():
            return w.knack_worth(modifier.knack)
        case _:
            assert_never(modifier)


def _trigger_worth(trigger: Trigger) -> float:
    balance = sum(-1 if _is_a_loss(effect) else 1 for effect in trigger.then)
    return balance * w.trigger_worth(trigger.on) * (w.ON_A_CONDITION if trigger.when else 1)


def _lasting_worth(power: Power, card_weights: CardWeights) -> float:
    need = card_weights.feats.get(power.feat.do)
    if need and favour(power.feat) > 0:
        return w.TRIES_AT_THE_GOAL * need * w.feat_worth(power.feat)
    return w.LASTING_POWER * w.feat_worth(power.feat)


def _is_a_loss(effect: fx.Effect) -> bool:
    match effect:
        case fx.Dawdle() | fx.LoseHealth():
            return True
        case fx.ChangeMana() | fx.ChangeExperience():
            return effect.amount < 0
        case (
            fx.Recover()
            | fx.Draw()
            | fx.TakeItem()
            | fx.Befriend()
            | fx.Discard()
            | fx.Move()
            | fx.GoHome()
            | fx.Scout()
            | fx.Trial()
            | fx.Choose()
            | fx.Roll()
            | fx.Branch()
            | fx.Rivals()
        ):
            return False
        case _:
            assert_never(effect)
