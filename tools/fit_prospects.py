"""Fit the coefficients of game/heroes/bots/prospects.py to campaigns between normal bots.

At the start of each turn of the last adventure it notes every hero's traits. Then it finds the
coefficients under which the heroes who went on to win were the likeliest to.
"""

import argparse
import math
from collections.abc import Sequence

from game.engine import Seat, Setup, Value
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.normal import appraise, state_of
from game.games.heroes.bots.prospects import COEFFICIENTS, features
from game.games.heroes.game import heroes

SEATS = 4
STEPS = 6
"""Of Newton's method."""
RIDGE = 1.0
"""Draws each coefficient a little towards 0, so that a trait that never varies has one too."""

Vector = list[float]


class Moment(Value):
    heroes: list[Vector]
    winner: int


def observe(seed: int) -> list[Moment]:
    game = heroes()
    setup = Setup((Seat(bot="normal"),) * SEATS)
    table, bots = game.deal(setup, seed), game.seat_bots(setup, seed)
    state = state_of(table)
    turns: dict[tuple[int, int], list[Vector]] = {}
    while table.decision:
        seat, turn = table.decision.seats[0], (state.round, state.acting)
        me = appraise(Appraisal, table, seat)
        if me.is_in_the_last_adventure and state.phase == "turn" and turn not in turns:
            found = [features(me.of(each)) for each in range(SEATS)]
            turns[turn] = [[each.get(name, 0) for name in COEFFICIENTS] for each in found]
        table.choose(bots[seat].decide(table, seat))
    return [Moment(each, state.results[-1].winner) for each in turns.values()]


def fit(moments: Sequence[Moment]) -> Vector:
    """A conditional logit."""
    places = range(len(moments[0].heroes[0]))
    found = [0.0 for _ in places]
    for _ in range(STEPS):
        slope = [-RIDGE * each for each in found]
        bend = [[RIDGE * (row == column) for column in places] for row in places]
        for moment in moments:
            odds = [math.exp(_dot(found, hero)) for hero in moment.heroes]
            chances = [each / sum(odds) for each in odds]
            mean = [_dot(chances, column) for column in zip(*moment.heroes, strict=True)]
            gaps = [_plus(hero, -1, mean) for hero in moment.heroes]
            slope = _plus(slope, 1, gaps[moment.winner])
            for chance, gap in zip(chances, gaps, strict=True):
                bend = [_plus(bend[row], chance * gap[row], gap) for row in places]
        found = _plus(found, 1, _solve(bend, slope))
    return found


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(left * right for left, right in zip(one, other, strict=True))


def _plus(one: Vector, times: float, other: Vector) -> Vector:
    return [left + times * right for left, right in zip(one, other, strict=True)]


def _solve(matrix: list[Vector], sums: Vector) -> Vector:
    """By elimination. The matrix is positive definite, so no pivot is 0."""
    rows = [[*row, total] for row, total in zip(matrix, sums, strict=True)]
    for place in range(len(rows)):
        pivot = [each / rows[place][place] for each in rows[place]]
        rows = [_plus(row, -row[place], pivot) for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="their seeds begin at 0")
    games = parser.parse_args(arguments).games
    if games < 1:
        parser.error(f"--games must be 1 or more, not {games}")
    moments = [moment for seed in range(games) for moment in observe(seed)]
    for name, coefficient in zip(COEFFICIENTS, fit(moments), strict=True):
        print(f'    "{name}": {coefficient:.3f},')


if __name__ == "__main__":
    main()
