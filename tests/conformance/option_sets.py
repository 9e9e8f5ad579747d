"""The order in which the conformance suite tries the sets of a game's options."""

from functools import cache
from itertools import combinations, count
from math import ceil, comb


@cache
def covering_sets(options):
    """Return the fewest sets in which any two options are on and off in all four ways.

    This is the construction of Kleitman and Spencer, and of Katona. The first set is empty, and
    each option is on in its own choice of just over half of the others.
    """
    rows = next(n for n in count(1) if comb(n - 1, (n + 1) // 2) >= len(options))
    on_in = dict(zip(options, combinations(range(1, rows), (rows + 1) // 2), strict=False))
    return [tuple(name for name in options if row in on_in[name]) for row in range(rows)]


@cache
def _other_sets(options):
    every_set = (each for size in range(len(options) + 1) for each in combinations(options, size))
    return [each for each in every_set if each not in covering_sets(options)]


def option_set(options, seed, seat_counts):
    """Return the options for a seed, given that seeds go round so many seat counts.

    The first lap already plays the covering sets, and the next ones bring each of those to every
    seat count. After that each seed has one of the other sets, which come round at other counts.
    """
    covering, others = covering_sets(options), _other_sets(options)
    lap, place = divmod(seed, seat_counts)
    if lap < len(covering) or not others:
        return covering[(lap + place) % len(covering)]
    lap -= len(covering)
    turn, block = divmod(lap, ceil(len(others) / seat_counts))
    return others[(block * seat_counts + (place + turn) % seat_counts) % len(others)]
