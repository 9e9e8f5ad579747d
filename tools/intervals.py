"""Figures with their 95% intervals."""

import math
import statistics
from collections.abc import Sequence

Z = 1.96


def share(hits: int, tries: int) -> str:
    """With Wilson's interval."""
    middle = (hits + Z**2 / 2) / (tries + Z**2)
    reach = Z * math.sqrt(hits * (tries - hits) / tries + Z**2 / 4) / (tries + Z**2)
    return f"{hits / tries:.1%} ({max(0, middle - reach):.1%} to {middle + reach:.1%}) of {tries}"


def median(values: Sequence[int]) -> str:
    """With the interval between two order statistics."""
    ranked = sorted(values)
    low = max(0, math.floor((len(ranked) - Z * math.sqrt(len(ranked))) / 2) - 1)
    return f"{statistics.median(ranked):g} ({ranked[low]} to {ranked[-1 - low]})"


def rate(pairs: Sequence[tuple[int, int]]) -> str:
    mean, reach = _ratio(pairs)
    return f"{mean:.2f} ± {reach:.2f}"


def pooled_share(pairs: Sequence[tuple[int, int]]) -> str:
    mean, reach = _ratio(pairs)
    return f"{mean:.1%} ± {reach:.1%}"


def _ratio(pairs: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """Of the sums. A campaign's turns are alike, so each pair counts as one observation."""
    turns = max(1, sum(below for _, below in pairs))
    mean = sum(above for above, _ in pairs) / turns
    error = math.sqrt(sum((above - mean * below) ** 2 for above, below in pairs)) / turns
    return mean, Z * error


def lead(pairs: Sequence[tuple[bool, bool]]) -> str:
    """In points, of the first over the second, where each pair has met the same seed."""
    gaps = [first - second for first, second in pairs]
    error = statistics.pstdev(gaps) / math.sqrt(len(gaps))
    return f"{100 * statistics.fmean(gaps):+.1f} ± {100 * Z * error:.1f} points"
