"""Effects that could go on for ever: items that come back when used, and a fight with no end."""

from collections.abc import Iterator, Mapping

from game.games.heroes.cards.effects import Effects, Recover, TakeItem, every_effect
from game.games.heroes.cards.milestones import Milestone, Monster
from game.games.heroes.cards.people import Item
from game.games.heroes.cards.powers import Invoke, Power
from game.games.heroes.cards.traits import Moment, Traits
from game.pack_format import Fault, Model, cycles

_MOMENTS_OF_USE: tuple[Moment, ...] = ("meddled", "bargain_struck")
"""The moments that using up an item can bring about."""


def endless_effects(
    items: Mapping[str, Item], milestones: Mapping[str, Milestone]
) -> Iterator[Fault]:
    """Yield a fault for each card whose effects could repeat for ever.

    No trigger sets off another, a hero gains a boon once, and in one turn he plays a Trick or a
    sector once, so none of those can loop.
    """
    gives = {name: _items_given(_effects_of(power)) for name, power in _used_up(items).items()}
    for ring in cycles(gives, gives):
        steps = " gives ".join((*ring, ring[0]))
        yield ("items", ring[0], "power"), f"could be used for ever: {steps}"
    for name, card in milestones.items():
        blow = card.on_hit if isinstance(card, Monster) else ()
        if any(isinstance(each, Recover) for each in every_effect(blow)):
            yield (
                ("milestones", name, "on_hit"),
                "a blow that heals could make a fight last for ever",
            )


def endless_refunds(
    items: Mapping[str, Item], sections: Mapping[str, Mapping[str, Model]]
) -> Iterator[Fault]:
    """Yield a fault for each trigger that could hand an item back each time it is used up."""
    used_up = _used_up(items)
    for section, entries in sections.items():
        for name, entry in entries.items():
            for trigger in entry.triggers if isinstance(entry, Traits) else ():
                given = _items_given(trigger.then) if trigger.on in _MOMENTS_OF_USE else ()
                for item in filter(used_up.__contains__, given):
                    cause = f'"{trigger.on}" gives {item} back each time that it is used'
                    yield (section, name, "triggers"), f"could be used for ever: {cause}"


def _used_up(items: Mapping[str, Item]) -> dict[str, Power]:
    return {name: it.power for name, it in items.items() if it.power and it.power.discard}


def _effects_of(power: Power) -> Effects:
    return (power.feat.then if isinstance(power.feat, Invoke) else ()) + power.then


def _items_given(effects: Effects) -> list[str]:
    return [each.item for each in every_effect(effects) if isinstance(each, TakeItem)]
