"""Why a bot would want a card's effects."""

from collections.abc import Iterator
from typing import assert_never

from game.games.heroes.bots.advice import Motive
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.cards import effects as fx


def motive_of(me: Appraisal, effects: fx.Effects) -> Motive:
    """Return the motive for the first thing of use to him that these effects give at best."""
    motives = filter(None, (_motive_for(me, each) for each in _hoped_for(effects)))
    return next((each for each in motives if not _has_no_need(me, each)), "other")


def _has_no_need(me: Appraisal, motive: Motive) -> bool:
    if motive == "heal":
        return not (me.sheet.wounds or me.sheet.companion_wounds)
    return motive == "mana" and not me.sheet.spent


def _hoped_for(effects: fx.Effects) -> Iterator[fx.Effect]:
    """Yield what happens to the hero himself, without what comes of a failure."""
    for effect in effects:
        yield effect
        match effect:
            case fx.Trial():
                yield from _hoped_for(effect.success)
            case fx.Roll():
                for band in reversed(effect.bands):
                    yield from _hoped_for(band.then)
            case fx.Choose() | fx.Branch():
                for branch in effect.branches():
                    yield from _hoped_for(branch)


def _motive_for(me: Appraisal, effect: fx.Effect) -> Motive | None:
    match effect.do:
        case "heal":
            return "heal"
        case "mana":
            return "mana" if effect.amount > 0 else None
        case "experience":
            return "experience" if effect.amount > 0 else None
        case "glory":
            return "glory" if effect.amount > 0 else None
        case "trick":
            return "trick" if effect.amount > 0 else None
        case "boon":
            return "grow" if me.in_use(effect.boon) > 0 else None
        case "draw" | "take":
            return "arm"
        case "companion":
            return "company"
        case "move":
            return "hurry" if effect.steps > 0 else None
        case "scout":
            return "explore"
        case "rivals":
            return "hinder" if not all(_motive_for(me, it) for it in effect.then) else None
        case (
            "lose_health"
            | "discard"
            | "go_home"
            | "dawdle"
            | "trial"
            | "choose"
            | "roll"
            | "branch"
        ):
            return None
        case _:
            assert_never(effect)
