"""What lies behind a face-down sector's back, and how one hero would fare against it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.games.heroes.cards.effects import ChangeExperience, Effect, every_effect, favour_of
from game.games.heroes.cards.milestones import Location, Lock, Milestone, Monster, Trap
from game.games.heroes.exchange import MONSTER
from game.games.heroes.fight_odds import chance_from_the_start
from game.games.heroes.odds import chance_to_pass, trial_of, trial_roll
from game.games.heroes.position import Position
from game.games.heroes.state import Fight, Sheet

_PRIZES = {"draw": "item", "take": "item", "heal": "healing", "glory": "glory", "trick": "trick"}


class Mix(NamedTuple):
    """The equally likely cards behind a back."""

    kinds: Counter[str]
    wins: list[float]
    """His chance against each monster."""
    passes: list[float]
    """His chance in the trial of each lock and trap."""
    experience: list[int]
    """The most Experience that each card gives at once, for those that give any."""
    prizes: Counter[str]
    """How many of the cards can give an item, healing, Glory or a Trick."""


def mix_behind(position: Position, sheet: Sheet, space: str) -> Mix:
    mix = Mix(Counter(), [], [], [], Counter())
    for name in position.cards_behind(space):
        card = position.catalogue.milestones[name]
        gains = [each for each in _effects(card) if favour_of((each,)) > 0]
        prizes = {_PRIZES[each.do] for each in gains if each.do in _PRIZES}
        experience = [each.amount for each in gains if isinstance(each, ChangeExperience)]
        match card:
            case Monster():
                fight = Fight(sheet.seat, MONSTER, space, name)
                mix.wins.append(chance_from_the_start(position, fight))
                experience.append(card.experience)
                prizes |= {"item"} if card.loot else set()
            case Lock() | Trap():
                mix.passes.append(chance_to_pass(trial_roll(position, sheet, trial_of(card), "")))
            case Location(kind="quest"):
                prizes.add("glory")
        mix.kinds[card.kind] += 1
        mix.prizes.update(prizes)
        if any(experience):
            mix.experience.append(max(experience))
    return mix


def _effects(card: Milestone) -> Iterator[Effect]:
    """Yield all that a card can do to the hero who meets it, but not to his rivals."""
    match card:
        case Monster():
            effects = card.on_defeat
        case Lock() | Trap():
            effects = card.success + card.failure
        case Location():
            effects = card.on_arrival + tuple(it for offer in card.offers for it in offer.then)
    every = list(every_effect(effects))
    theirs = {id(it) for each in every if each.do == "rivals" for it in every_effect(each.then)}
    return (each for each in every if id(each) not in theirs)
