"""The signs that tell what a place is good for."""

from game.games.arkham.cards import effects as fx
from game.games.arkham.position import Position
from game.games.arkham.ui import art
from game.ui.drawing.pictures import Emblem, Picture

UNSTABLE = Emblem("mdi:lightning-bolt", (150, 255, 190))
_TRAIN = Emblem("mdi:train", (215, 220, 230))
_BOAT = Emblem("mdi:sail-boat", (170, 215, 255))
_DECKS = {
    "common": Emblem("mdi:shopping", (240, 190, 120)),
    "unique": Emblem("mdi:diamond-stone", (255, 150, 150)),
    "spell": Emblem("mdi:auto-fix", (215, 170, 255)),
    "skill": Emblem("mdi:school", (130, 225, 225)),
    "ally": Emblem("mdi:account-plus", (255, 200, 130)),
}
_MOST = 2


def signs_of(position: Position, space: str) -> tuple[Picture, ...]:
    """Return a place's signs: that it is unstable, the ways out of town, and its services."""
    flags, signs = position.state.spaces[space].flags, []
    if position.in_zone(space, "unstable"):
        signs.append(UNSTABLE)
    if "depot" in flags and position.towns():
        signs.append(_TRAIN)
    if any(town.ferry and town.ferry.at == space for town in position.towns().values()):
        signs.append(_BOAT)
    services = position.catalogue.places[space].services
    effects = (effect for offer in services for effect in fx.every_effect(offer.then))
    return tuple(dict.fromkeys((*signs, *filter(None, map(_sign_of, effects)))))[:_MOST]


def _sign_of(effect: fx.Effect) -> Picture | None:
    match effect:
        case fx.Gain():
            return art.icon(effect.amounts()[0][0])
        case fx.Shop() | fx.Draw():
            return _DECKS[effect.deck]
        case fx.Become():
            return art.icon(effect.status)
    return None
