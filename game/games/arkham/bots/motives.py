"""Why a bot would want a card's effects."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.games.arkham.bots.advice import Motive
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.terms import Status

_STATUS_MOTIVES: dict[Status, Motive] = {
    "loan": "money",
    "retainer": "money",
    "blessed": "blessing",
    "deputy": "badge",
}
_DECK_MOTIVES: dict[str, Motive] = {"spell": "spell", "skill": "skill", "ally": "ally"}
EQUIPPING: tuple[Motive, ...] = ("arm", "blessing", "badge", *_DECK_MOTIVES.values())
"""The motives that meet one need, which is to grow stronger."""


def motive_of(catalogue: Catalogue, effects: fx.Effects) -> Motive:
    """Return the motive for the first good thing that these effects give if all goes well."""
    motives = (_motive_for(catalogue, effect) for effect in _hoped_for(effects))
    return next(filter(None, motives), "other")


def motive_among(catalogue: Catalogue, offer: fx.Offer, offers: Sequence[fx.Offer]) -> Motive:
    """Return why he would take this offer. One that gives nothing may still spare him harm."""
    motive = motive_of(catalogue, offer.then)
    if motive != "other" or not any(_harms(each) for each in offers if each is not offer):
        return motive
    return "lesser_evil" if _harms(offer) else "safety"


def _harms(offer: fx.Offer) -> bool:
    harms = fx.Lose | fx.Suffer | fx.MeetMonster | fx.OpenGate | fx.Discard
    return any(isinstance(each, harms) for each in fx.every_effect(offer.then))


def _hoped_for(effects: fx.Effects) -> Iterator[fx.Effect]:
    """Yield the effects, without those that come of a failure or make up for a missing card."""
    for effect in effects:
        yield effect
        match effect:
            case fx.Check():
                yield from _hoped_for(effect.success)
            case fx.Discard():
                yield from _hoped_for(effect.then)
            case fx.Roll():
                for band in reversed(effect.bands):
                    yield from _hoped_for(band.then)
            case fx.Choose() | fx.Branch() | fx.Investigators():
                for branch in effect.branches():
                    yield from _hoped_for(branch)


def _motive_for(catalogue: Catalogue, effect: fx.Effect) -> Motive | None:
    match effect.do:
        case "gain":
            return "clues" if effect.clues else "money" if effect.money else "heal"
        case "become":
            return _STATUS_MOTIVES.get(effect.status)
        case "end_status":
            return "cure" if effect.status == "cursed" else None
        case "draw" | "shop":
            return _DECK_MOTIVES.get(effect.deck, "arm")
        case "take":
            return _DECK_MOTIVES.get(catalogue.cards[effect.card].deck, "arm")
        case "move":
            return "hurry" if effect.to == "anywhere" else None
        case "gain_moves" | "return_home":
            return "hurry"
        case "banish":
            return "fight"
        case "close_gate":
            return "gate"
        case "evidence":
            return "raid"
        case "doom" | "town_track":
            return "delay" if effect.amount < 0 else None
        case (
            "lose"
            | "change_maximum"
            | "discard"
            | "discard_this"
            | "suffer"
            | "monster"
            | "gate"
            | "check"
            | "choose"
            | "roll"
            | "branch"
            | "investigators"
            | "terror"
            | "release"
            | "place_clues"
            | "later"
        ):
            return None
        case _:
            assert_never(effect)
