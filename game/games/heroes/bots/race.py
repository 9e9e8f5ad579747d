"""Where the goal draws a hero, and how near he is to winning."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine import Value
from game.games.heroes.bots import weights as w
from game.games.heroes.cards.adventures import Carry, Chase, Gather, OpenLocks, Slay
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.effects import TakeItem, every_effect
from game.games.heroes.cards.milestones import Lock, Monster
from game.games.heroes.exchange import FACES
from game.games.heroes.odds import (
    chance_from_the_start,
    chance_to_pass,
    fight_in,
    trial_of,
    trial_roll,
    trial_to_catch,
)
from game.games.heroes.position import Position
from game.games.heroes.routes import distances
from game.games.heroes.rules import HeroesRules
from game.games.heroes.state import Sheet

Distances = dict[str, dict[str, int]]
"""Steps forward from each sector to each. A sector is a lap away from itself."""

_OUT_OF_REACH = 99
"""On a track that does not loop."""


class Aim(Value):
    space: str
    share: float
    """Of a win, that getting there is worth."""
    wins: bool = False
    """Whether the adventure may end there."""


@lru_cache(maxsize=16)
def chart(rules: HeroesRules, adventure: str) -> Distances:
    spaces = rules.box.tracks[adventure].spaces
    behind = dict.fromkeys(spaces, _OUT_OF_REACH)
    return {space: behind | distances(spaces, space) for space in spaces}


@lru_cache(maxsize=4096)
def patience(steps: int, speed: int) -> float:
    """The share of an aim's worth that is left by the time he has walked so far."""
    if steps <= 0:
        return 1
    onward = sum(patience(steps - max(1, face + speed), speed) for face in FACES)
    return w.PATIENCE * onward / len(FACES)


def stride(speed: int) -> float:
    """The steps of an average move."""
    return max(1, sum(FACES) / len(FACES) + speed)


def prey(catalogue: Catalogue, adventure: str) -> tuple[str, ...]:
    """The type of creature whose Trophies the goal asks for, if it asks for any."""
    goal = catalogue.tales[adventure].goal
    return (goal.type,) if isinstance(goal, Gather) else ()


def aims_of(position: Position, sheet: Sheet) -> Iterator[Aim]:
    state, goal = position.state, position.goal
    if position.wins_at_home(sheet):
        yield Aim(state.start, 1, wins=True)
        return
    if isinstance(goal, Chase) and state.quarry:
        roll = trial_roll(position, sheet, trial_to_catch(position, goal), "")
        space = state.quarry
        for _ in range(goal.pace):
            space = state.spaces[space].links[0]
        yield Aim(space, max(w.LEAST_HOPE, chance_to_pass(roll)), wins=True)
        return
    for space, sector in state.sectors.items():
        if isinstance(goal, Carry) and goal.item in sector.items:
            yield Aim(space, w.BURDEN)
        if sector.card and not sector.done and (share := share_of_a_win(position, sector.card)):
            yield Aim(space, share * _hope(position, sheet, space), wins=share == 1)


def _hope(position: Position, sheet: Sheet, space: str) -> float:
    card = position.milestone(space)
    if isinstance(card, Lock):
        return max(w.LEAST_HOPE, chance_to_pass(trial_roll(position, sheet, trial_of(card), "")))
    if isinstance(card, Monster):
        return chance_from_the_start(position, fight_in(position, sheet, space))
    return 1


def share_of_a_win(position: Position, card: str) -> float:
    """For beating this monster, or opening this lock."""
    match goal := position.goal:
        case Slay():
            return float(card == goal.monster)
        case Gather() if card in position.catalogue.monsters and position.is_tribute(card):
            return w.TRIBUTE / goal.count
        case Carry() if monster := position.catalogue.monsters.get(card):
            spoils = every_effect(monster.on_defeat)
            gives_it = any(type(each) is TakeItem and each.item == goal.item for each in spoils)
            return w.BURDEN * gives_it
        case OpenLocks() if card in goal.locks[:-1]:
            return w.EARLY_LOCK
        case OpenLocks() if card == goal.locks[-1]:
            return float(set(goal.locks[:-1]) <= set(position.state.opened))
    return 0


def is_about_to_win(position: Position, sheet: Sheet) -> bool:
    """He is on his way home with what the goal asks, or stands where the adventure can end."""
    state = position.state
    if position.wins_at_home(sheet):
        return True
    card = state.sectors[sheet.space].card
    is_at_it = state.quarry == sheet.space or bool(card and share_of_a_win(position, card) == 1)
    return is_at_it and state.acting == sheet.seat


def progress(position: Position, sheet: Sheet) -> tuple[int, int, int]:
    """The leader is whoever has the most of this."""
    return (sum(map(position.is_tribute, sheet.trophies)), sheet.level, sheet.experience)
