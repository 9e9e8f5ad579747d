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
from game.games.heroes.cards.conditions import Condition, IsSo
from game.games.heroes.cards.people import Companion, Item
from game.games.heroes.cards.perks import Perk
from game.games.heroes.cards.powers import Power, favour
from game.games.heroes.cards.traits import AtHome, Bonus, HasKnack, Modifier, Trigger
from game.games.heroes.rules.equipment import ARTIFACTS, exclude_each_other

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
    """Return the worth of an equipped item, a companion, a Talent or a boon."""
    traits = catalogue.traits[card]
    worth = sum(amount * card_weights.stats[stat] for stat, amount in traits.bonuses.items())
    worth += sum(_modifier_worth(each, card_weights) for each in traits.modifiers)
    worth += sum(map(_trigger_worth, traits.triggers))
    if isinstance(traits, Companion):
        worth += traits.health * w.COMPANION_HEALTH + _lasting_worth(traits.ability, card_weights)
    if isinstance(traits, Item | Perk) and traits.power and not traits.power.discard:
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
    ousted = [worn for worn in equipped if exclude_each_other(item, catalogue.items[worn])]
    lost = sum(worth_in_use(catalogue, worn, card_weights) for worn in ousted)
    artifacts = [
        it for it in equipped if catalogue.items[it].type == "artifact" and it not in ousted
    ]
    if item.type == "artifact" and len(artifacts) >= ARTIFACTS:
        lost += min(worth_in_use(catalogue, worn, card_weights) for worn in artifacts)
    return once + max(0, worth_in_use(catalogue, card, card_weights) - lost)


@lru_cache(maxsize=_KEPT)
def trick_worth(catalogue: Catalogue, card: str, card_weights: CardWeights) -> float:
    trick = catalogue.tricks[card]
    feat = w.feat_worth(trick.feat) * card_weights.feats.get(trick.feat.do, 1)
    return w.TRICK_SAVED * feat + _balance(trick.then)


def _modifier_worth(modifier: Modifier, card_weights: CardWeights) -> float:
    match modifier:
        case Bonus():
            share = (
                card_weights.foes.get(modifier.against, w.AGAINST_ONE_TYPE)
                if modifier.against
                else 1
            )
            share *= _share_of_the_time(modifier.when)
            share *= w.IN_A_STANCE[modifier.stance] if modifier.stance else 1
            return share * modifier.amount * card_weights.stats[modifier.to]
        case AtHome():
            return w.AT_HOME
        case HasKnack():
            return w.knack_worth(modifier.knack)
        case _:
            assert_never(modifier)


def _trigger_worth(trigger: Trigger) -> float:
    return _balance(trigger.then) * w.trigger_worth(trigger.on) * _share_of_the_time(trigger.when)


def _share_of_the_time(condition: Condition | None) -> float:
    match condition:
        case None:
            return 1
        case IsSo(test="at_last_gasp" | "trailing"):
            return w.ON_A_RARE_CONDITION
    return w.ON_A_CONDITION


def _lasting_worth(power: Power, card_weights: CardWeights) -> float:
    need = card_weights.feats.get(power.feat.do)
    uses = w.TRIES_AT_THE_GOAL * need if need and favour(power.feat) > 0 else w.LASTING_POWER
    return uses * w.feat_worth(power.feat) * (1 if power.mana or power.health else w.FREE_POWER)


def _balance(effects: fx.Effects) -> float:
    """Return what some effects are worth on the whole, to a hero of whom nothing is known."""
    return sum(map(_usual_worth, effects))


def _usual_worth(effect: fx.Effect) -> float:
    match effect:
        case fx.ChangeExperience():
            return effect.amount
        case fx.ChangeGlory():
            return effect.amount * w.GLORY
        case fx.ChangeTricks():
            return effect.amount * w.TRICK
        case fx.ChangeMana():
            return effect.amount * w.MANA
        case fx.Recover() if effect.amount != "all":
            return effect.amount * w.USUAL_HEALING
        case fx.Draw():
            return effect.count * w.LOOT
        case fx.Scout():
            return effect.count * w.SCOUTED_CARD
    return fx.favour_of((effect,))
