"""Each hero's chance of winning the last adventure, by a model fitted to the bots' own games.

A hero's mark is the sum of his features, each times its coefficient. His chance is in proportion to
e to the power of his mark.
"""

import math

from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.race import average_move
from game.games.heroes.position import EXPERIENCE_A_LEVEL

COEFFICIENTS = {
    "attack": 0.141,
    "shot": 0.018,
    "safety": 0.041,
    "speed": 0.283,
    "health": 0.054,
    "mana": 0.001,
    "levels": 0.154,
    "potions": 0.022,
    "gathered": 2.238,
    "one_short": 0.238,
    "nearness": 2.910,
    "homeward": 4.250,
    "turns_from_home": -0.455,
}
"""The model's coefficients, fitted to 300 campaigns by tools/fit_prospects.py."""


def features(hero: Appraisal) -> dict[str, float]:
    position, sheet, goal = hero.position, hero.sheet, hero.position.goal
    against = goal.prey
    found: dict[str, float] = {
        "attack": position.stat(sheet, "attack", against),
        "shot": position.stat(sheet, "shot", against),
        "safety": position.stat(sheet, "safety"),
        "speed": hero.speed,
        "health": hero.endurance,
        "mana": hero.mana,
        "levels": sheet.level + min(1, sheet.experience / EXPERIENCE_A_LEVEL),
        "potions": hero.potions,
    }
    if position.wins_at_home(sheet):
        steps = hero.distance_table[sheet.space][hero.state.start]
        return found | {"homeward": 1, "turns_from_home": steps / average_move(hero.speed)}
    if goal.prey:
        trophies = goal.progress(position, sheet.seat)[0]
        found |= {"gathered": trophies.done / trophies.needed, "one_short": trophies.remaining == 1}
    return found | {"nearness": hero.goal_worth_at(sheet.space) / hero.win}


def odds(hero: Appraisal) -> float:
    """Return a hero's odds of winning, which mean something only beside another hero's."""
    return math.exp(sum(COEFFICIENTS[name] * amount for name, amount in features(hero).items()))


def chance(hero: Appraisal) -> float:
    own = odds(hero)
    return own / (own + sum(odds(hero.of(rival.seat)) for rival in hero.rivals))
