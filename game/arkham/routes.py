"""Ways through town."""

from collections import Counter, deque

from game.arkham.position import Position
from game.arkham.state import ArkhamState

Path = tuple[str, ...]
"""The spaces that are entered, in order."""


def walks(position: Position, start: str, moves: int) -> dict[str, tuple[int, Path]]:
    """For each space within reach: how many monsters must be passed, and the path.

    It is the path with the fewest monsters, and of those the shortest. No path goes through
    a gate, which would swallow the walker.
    """
    state = position.state
    closed = position.closed_locations()
    guards = Counter(monster.space for monster in state.monsters.values())
    best: dict[str, tuple[int, Path]] = {start: (0, ())}
    frontier = [start]
    for _ in range(moves):
        # The paths of this length are built only on those of the last, so none grows too long.
        onward = [(space, *best[space]) for space in frontier]
        frontier = []
        for space, passed, path in onward:
            if path and space in state.gates:
                continue
            passed += guards[space]
            for step in state.spaces[space].links:
                if step not in closed and (step not in best or passed < best[step][0]):
                    best[step] = (passed, (*path, step))
                    frontier.append(step)
    del best[start]
    return best


def distances(state: ArkhamState, start: str) -> dict[str, int]:
    """In links, whatever is in the way."""
    found = {start: 0}
    queue = deque([start])
    while queue:
        space = queue.popleft()
        for step in state.spaces[space].links:
            if step not in found:
                found[step] = found[space] + 1
                queue.append(step)
    return found
