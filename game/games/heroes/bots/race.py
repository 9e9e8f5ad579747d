"""Where the goal draws a hero, and how near he is to winning."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine import replace
from game.engine.goals import Target
from game.games.heroes.bots import weights as w
from game.games.heroes.cards.milestones import Lock, Monster
from game.games.heroes.clash import fight_in
from game.games.heroes.exchange import FACES
from game.games.heroes.fight_odds import chance_from_the_start
from game.games.heroes.odds import chance_to_pass, trial_roll, trial_to_catch, trial_to_open
from game.games.heroes.position import Position
from game.games.heroes.routes import distances
from game.games.heroes.rules import HeroesRules
from game.games.heroes.state import Sheet

Distances = dict[str, dict[str, int]]
"""Steps forward from each sector to each. A sector is a lap away from itself."""

_OUT_OF_REACH = 99
"""The distance to a sector that lies behind, on a track that does not loop."""


@lru_cache(maxsize=16)
def distance_table(rules: HeroesRules, adventure: str) -> Distances:
    spaces = rules.box.tracks[adventure].spaces
    behind = dict.fromkeys(spaces, _OUT_OF_REACH)
    return {space: behind | distances(spaces, space) for space in spaces}


@lru_cache(maxsize=4096)
def discount(steps: int, speed: int) -> float:
    """Return the share of a target's worth that is left after walking so many steps to it."""
    if steps <= 0:
        return 1
    onward = sum(discount(steps - max(1, face + speed), speed) for face in FACES)
    return w.DISCOUNT * onward / len(FACES)


def average_move(speed: int) -> float:
    """Return the steps of an average move."""
    return max(1, sum(FACES) / len(FACES) + speed)


def targets_of(position: Position, sheet: Sheet) -> Iterator[Target]:
    """Yield the goal's targets, each with its share scaled by this hero's chance there."""
    for target in position.goal.targets(position, sheet.seat):
        yield replace(target, share=target.share * _chance_at(position, sheet, target))


def _chance_at(position: Position, sheet: Sheet, target: Target) -> float:
    card = position.catalogue.milestones.get(target.obstacle)
    if isinstance(card, Monster):
        return chance_from_the_start(position, fight_in(position, sheet, target.space))
    if isinstance(card, Lock):
        trial = trial_to_open(position, sheet, target.obstacle)
    elif target.obstacle == position.state.adventure:
        trial = trial_to_catch(position, sheet)
    else:
        return 1
    return max(w.MIN_CHANCE, chance_to_pass(trial_roll(position, sheet, trial, "")))


def share_of_a_win(position: Position, card: str) -> float:
    """Return the part of a win that beating this monster, or opening this lock, is worth."""
    return position.goal.share_of_a_win(position, card)


def is_about_to_win(position: Position, sheet: Sheet) -> bool:
    """Return whether he has only to reach Start, or is acting where the adventure can end."""
    state = position.state
    if position.wins_at_home(sheet):
        return True
    card = state.sectors[sheet.space].card
    if state.acting != sheet.seat:
        return False
    if state.quarry == sheet.space:
        return position.goal.share_of_a_catch(position, sheet.seat) == 1
    return bool(card and share_of_a_win(position, card) == 1)


def progress(position: Position, sheet: Sheet) -> tuple[int, int, int]:
    """Return a hero's rank in the race: stages of the goal, then level, then Experience."""
    stages = sum(seat == sheet.seat for seat, _ in position.state.marks)
    return (stages, sheet.level, sheet.experience)
