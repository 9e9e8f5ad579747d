"""The order in which the conformance suite tries the sets of a game's options."""

from functools import cache
from itertools import combinations, count
from math import comb


@cache
def covering_sets(options):
    """Return the fewest sets in which any two options are on and off in all four ways.

    This is the construction of Kleitman and Spencer, and of Katona. The first set is empty, and
    each option is on in its own choice of just over half of the others.
    """
    rows = next(n for n in count(1) if comb(n - 1, (n + 1) // 2) >= len(options))
    on_in = dict(zip(options, combinations(range(1, rows), (rows + 1) // 2), strict=False))
    return [tuple(name for name in options if row in on_in[name]) for row in range(rows)]


def option_set(options, lap, place):
    """Return the options for one of the seat counts, on one lap through them.

    The first lap already plays the covering sets. The next ones bring each of those to every
    seat count, and after that each lap has one of the remaining sets.
    """
    covering = covering_sets(options)
    every_set = (each for size in range(len(options) + 1) for each in combinations(options, size))
    ordered = [*covering, *(each for each in every_set if each not in covering)]
    lap %= len(ordered)
    return ordered[(lap + place) % len(covering) if lap < len(covering) else lap]
