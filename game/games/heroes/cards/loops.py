"""Effects that could go on for ever: items that bring each other back, and a fight with no end."""

from collections.abc import Iterator, Mapping

from game.games.heroes.cards.effects import Recover, TakeItem, every_effect
from game.games.heroes.cards.milestones import Milestone, Monster
from game.games.heroes.cards.people import Item
from game.games.heroes.cards.powers import Invoke
from game.pack_format import Fault, cycles


def endless_effects(
    items: Mapping[str, Item], milestones: Mapping[str, Milestone]
) -> Iterator[Fault]:
    """Yield a fault for each card whose effects could repeat for ever.

    Triggers move nobody and hurt nobody, and a sector acts once a turn, so neither can loop.
    """
    gives = {
        name: [each.item for each in every_effect(power.feat.then) if isinstance(each, TakeItem)]
        for name, item in items.items()
        if (power := item.power) and power.discard and isinstance(power.feat, Invoke)
    }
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
