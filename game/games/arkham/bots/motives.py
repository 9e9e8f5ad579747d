"""Why a bot would want a card's effects."""

from typing import assert_never

from game.games.arkham.bots.advice import Motive
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import Status

_STATUS_MOTIVES: dict[Status, Motive] = {
    "loan": "money",
    "retainer": "money",
    "blessed": "arm",
    "deputy": "arm",
}


def motive_of(effects: fx.Effects) -> Motive:
    """Return the motive for the first of these effects that anybody would want."""
    return next(filter(None, map(_motive_for, fx.every_effect(effects))), "safety")


def _motive_for(effect: fx.Effect) -> Motive | None:
    match effect.do:
        case "gain":
            return "clues" if effect.clues else "money" if effect.money else "heal"
        case "become":
            return _STATUS_MOTIVES.get(effect.status)
        case "draw" | "take" | "shop":
            return "arm"
        case "gain_moves" | "move" | "return_home":
            return "hurry"
        case "banish":
            return "fight"
        case "close_gate":
            return "gate"
        case (
            "lose"
            | "change_maximum"
            | "discard"
            | "discard_this"
            | "end_status"
            | "suffer"
            | "monster"
            | "gate"
            | "check"
            | "choose"
            | "roll"
            | "branch"
            | "investigators"
            | "doom"
            | "terror"
            | "town_track"
            | "release"
            | "place_clues"
        ):
            return None
        case _:
            assert_never(effect)
