"""Ways through town, and between towns."""

from collections import deque
from typing import Literal

from game.games.arkham.position import Position
from game.games.arkham.routes import boats, trains
from game.games.arkham.state import ArkhamState

Path = tuple[str, ...]
"""The spaces that are entered, in order."""
Passage = Literal["foot", "train", "boat"]


def walks(
    position: Position, start: str, moves: int, money: int = 0
) -> dict[str, tuple[int, Path]]:
    """Return, for each space within reach, how many monsters must be passed and the path.

    It is the path with the fewest monsters, and of those the shortest. No path goes through
    a gate, which would swallow the walker. With `money` for the fare, it may take a train or boat.
    """
    state = position.state
    spaces, gates = state.spaces, state.gates
    closed = position.closed_locations()
    guards = [monster.space for monster in state.monsters.values()]
    best: dict[str, tuple[int, Path]] = {start: (0, ())}
    depots = trains.depots(state) if money >= trains.TRAIN_FARE and position.towns() else ()
    frontier = best.copy()
    for _ in range(moves):
        # The paths of this length are built only on those of the last, so none grows too long.
        onward, frontier = frontier, {}
        for space, (passed, path) in onward.items():
            if path and space in gates:
                continue
            if space in guards:
                passed += guards.count(space)
            links = spaces[space].links
            for step in (*links, *depots) if space in depots else links:
                is_safer = step not in best or passed < best[step][0]
                if is_safer and step not in closed and spaces[step].kind != "vortex":
                    best[step] = frontier[step] = (passed, (*path, step))
    for quay, (passed, path) in list(best.items()) if position.towns() else ():
        if path and (quay in state.gates or boats.is_offshore_landing(state, quay)):
            continue
        passed += guards.count(quay)
        for landing in boats.crossings(position, quay):
            is_safer = landing not in best or passed < best[landing][0]
            is_open = landing not in closed
            if is_safer and is_open and fare(position, start, (*path, landing)) <= money:
                best[landing] = (passed, (*path, landing))
    del best[start]
    return best


def passage(state: ArkhamState, start: str, end: str) -> Passage:
    """Return how one step of a path is made."""
    if end in state.spaces[start].links:
        return "foot"
    return "train" if trains.runs_between(state, start, end) else "boat"


def fare(position: Position, start: str, path: Path) -> int:
    total, here = 0, start
    for there in path:
        by = passage(position.state, here, there)
        if by == "train":
            total += trains.TRAIN_FARE
        elif by == "boat" and (ferry := boats.ferry_at(position, here)):
            total += ferry.fare
        here = there
    return total


def distances(state: ArkhamState, start: str) -> dict[str, int]:
    """Return the number of links to each space on the same board, whatever is in the way."""
    found = {start: 0}
    queue = deque([start])
    while queue:
        space = queue.popleft()
        for step in state.spaces[space].links:
            if step not in found:
                found[step] = found[space] + 1
                queue.append(step)
    return found
