"""Finding cycles among things that trigger each other."""

from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

_N = TypeVar("_N")


def cycles(sets_off: Mapping[_N, Collection[_N]], culprits: Collection[_N]) -> Iterator[list[_N]]:
    """Yield cycles, each starting at a culprit, which is then left out of the search for more."""
    graph = dict(sets_off)
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            ring: list[_N] = error.args[1][:0:-1]
            first = max(range(len(ring)), key=lambda place: ring[place] in culprits)
            yield ring[first:] + ring[:first]
            del graph[ring[first]]
        else:
            return
