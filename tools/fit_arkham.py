"""Fit the hard bot of Arkham Gates to its own games.

Each seed is played twice: with every price raised or lowered at random, and with every price moved
the other way. So each game tells something of each price. The same games give the coefficients of
the race. Copy what is printed into game/arkham/bots/prices.py and hard/race.py.
"""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.ai import derive_seed
from game.engine import SeededChance, replace
from game.games.arkham.bots import HardBot
from game.games.arkham.bots.hard.foresight import Foresight
from game.games.arkham.bots.hard.race import LOG_ODDS, features, logistic
from game.games.arkham.bots.normal import state_of
from game.games.arkham.bots.prices import HARD, HardPrices
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.state import VICTORIES
from tools.intervals import Z
from tools.measure_arkham import Deal, deals_asked_for, parser_of_games, play_all, turns

STEPS = dict.fromkeys(HardPrices.__struct_fields__, 1.6) | {
    "patience": 1.12,
    "clue": 1.25,
    "points": 1.35,
    "seal": 1.4,
    "encounter_trust": 1.4,
}
"""The factor by which each price is moved."""
_SWEEPS = 12
_RIDGE = 0.02


@dataclass(frozen=True)
class Trial:
    raised: dict[str, bool]
    worth: float
    """1 for a win. A battle counts as its forecast, which is less noisy than its end."""
    won_the_race: bool
    rounds: list[dict[str, float]]
    """The features of the race, as each round began."""


def trial(playouts: int, deal: Deal, raised: dict[str, bool]) -> Trial:
    moved = {
        name: getattr(HARD, name) * STEPS[name] ** (1 if up else -1) for name, up in raised.items()
    }
    level = partial(HardBot, playouts=playouts, prices=replace(HARD, **moved))
    rounds: list[dict[str, float]] = []
    for table, _ in turns(level, deal):
        state = state_of(table)
        outlook = Foresight(open_box().catalogue, state, (), HARD)
        if state.ending:
            break
        if state.battle_round:
            return Trial(raised, outlook.battle_chance, False, rounds)
        if state.round > len(rounds) and not state.waking:
            rounds.append(features(outlook))
    won = state.ending in VICTORIES
    return Trial(raised, won, won and not state.waking, rounds)


def both_ways(playouts: int, deal: Deal) -> tuple[Trial, Trial]:
    coin = SeededChance(derive_seed(deal.seed, "prices", 0))
    raised = {name: bool(coin.pick(name, 0, range(2))) for name in STEPS}
    lowered = {name: not up for name, up in raised.items()}
    return trial(playouts, deal, raised), trial(playouts, deal, lowered)


def slopes(pairs: Sequence[tuple[Trial, Trial]]) -> Iterator[str]:
    yield "Points gained by raising a price rather than lowering it, and the price to try next"
    for name, step in STEPS.items():
        gains = [(one.worth - two.worth) * (1 if one.raised[name] else -1) for one, two in pairs]
        gain, error = statistics.fmean(gains), statistics.pstdev(gains) / math.sqrt(len(gains))
        # A gain within the noise moves the price only a little.
        onward = getattr(HARD, name) * step ** math.tanh(gain / (Z * error) if error else 0)
        yield f"  {name:18}{100 * gain:+5.1f} ± {100 * Z * error:.1f}  {onward:.3g}"


def regression(rows: Sequence[tuple[dict[str, float], bool]]) -> dict[str, float]:
    """Logistic, by Newton's method."""
    names = list(rows[0][0])
    weights = [0.0] * len(names)
    for _ in range(_SWEEPS):
        system = [[_RIDGE * (one == two) for two in names] for one in names]
        pull = [-_RIDGE * weight for weight in weights]
        for found, won in rows:
            amounts = list(found.values())
            chance = logistic(sum(map(math.prod, zip(weights, amounts, strict=True))))
            for place, amount in enumerate(amounts):
                pull[place] += (won - chance) * amount
                curve = chance * (1 - chance) * amount
                system[place] = [a + curve * b for a, b in zip(system[place], amounts, strict=True)]
        weights = [a + b for a, b in zip(weights, _solve(system, pull), strict=True)]
    return dict(zip(names, weights, strict=True))


def _solve(system: list[list[float]], sums: list[float]) -> list[float]:
    """By elimination. The system is positive definite, so no pivot is 0."""
    rows = [[*row, total] for row, total in zip(system, sums, strict=True)]
    for place in range(len(rows)):
        pivot = [each / rows[place][place] for each in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[-1] for row in rows]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = parser_of_games(__doc__, seed=0)
    asked = parser.parse_args(arguments)
    deals = deals_asked_for(parser, asked)
    pairs = play_all(partial(both_ways, asked.playouts or 0), deals, asked.jobs)
    trials = [each for pair in pairs for each in pair]
    print(*slopes(pairs), "Log odds of winning the race, and those in use", sep="\n")
    rows = [(found, each.won_the_race) for each in trials for found in each.rounds]
    for name, weight in regression(rows).items():
        print(f"  {name:18}{weight:+6.2f}  {LOG_ODDS[name]:+6.2f}")


if __name__ == "__main__":
    main()
