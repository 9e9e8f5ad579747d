"""Where on the track it pays to be, in a hunt for Trophies that must be brought to Start.

A hero turns one card a turn however far he walks, so the last Trophy is best found close to home.
"""

from functools import lru_cache
from statistics import fmean

from game.games.heroes.bots import weights as w
from game.games.heroes.exchange import FACES

_HORIZON = 40
"""How many turns ahead the estimate looks."""


@lru_cache(maxsize=512)
def advantages(lap: int, speed: int, lacking: int, luck: float) -> tuple[float, ...]:
    """Return each place's advantage over the average, as a share of a win, by steps from home.

    `luck` is the chance that a turn brings him a Trophy.
    """
    shares = _shares(lap, speed, lacking, luck)
    usual = fmean(shares[1:])
    return tuple(share - usual for share in shares)


def _shares(lap: int, speed: int, lacking: int, luck: float) -> list[float]:
    """Return the share of a win that each place is worth, by its steps from home.

    Start is 0 steps from home for one who wins there, and a lap for anybody else.
    """
    shares = [1.0] + [0.0] * lap
    with_one_more = _shares(lap, speed, lacking - 1, luck) if lacking else shares
    for _ in range(_HORIZON):
        landings = [
            luck * with_one_more[steps] + (1 - luck) * shares[steps] if lacking else shares[steps]
            for steps in range(lap, 0, -1)
        ]
        road = landings + (landings if lacking else [1.0])
        shares[1:] = [_after_a_turn(road[lap - steps + 1 :], speed) for steps in range(1, lap + 1)]
    return shares


def _after_a_turn(ahead: list[float], speed: int) -> float:
    return w.HUNTERS_DISCOUNT * fmean(max(ahead[: max(1, face + speed)]) for face in FACES)
