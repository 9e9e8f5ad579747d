"""Ways through town, and between towns."""

from collections import deque
from typing import Literal

from game.games.arkham.cards.towns import Ferry
from game.games.arkham.position import Position
from game.games.arkham.state import ArkhamState

Path = tuple[str, ...]
"""The spaces that are entered, in order."""
Passage = Literal["foot", "train", "boat"]
TRAIN_FARE = 1


def walks(
    position: Position, start: str, moves: int, money: int = 0
) -> dict[str, tuple[int, Path]]:
    """For each space within reach: how many monsters must be passed, and the path.

    It is the path with the fewest monsters, and of those the shortest. No path goes through
    a gate, which would swallow the walker. With `money` for the fare, it may take a train or boat.
    """
    state = position.state
    spaces, gates = state.spaces, state.gates
    closed = position.closed_locations()
    guards = [monster.space for monster in state.monsters.values()]
    best: dict[str, tuple[int, Path]] = {start: (0, ())}
    depots = _flagged(state, "depot") if money >= TRAIN_FARE and position.towns() else ()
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
        if path and (quay in state.gates or is_offshore_landing(state, quay)):
            continue
        passed += guards.count(quay)
        for landing in _crossings(position, quay):
            is_safer = landing not in best or passed < best[landing][0]
            is_open = landing not in closed
            if is_safer and is_open and fare(position, start, (*path, landing)) <= money:
                best[landing] = (passed, (*path, landing))
    del best[start]
    return best


def passage(state: ArkhamState, start: str, end: str) -> Passage:
    """How one step of a path is made."""
    if end in state.spaces[start].links:
        return "foot"
    return "train" if all("depot" in state.spaces[each].flags for each in (start, end)) else "boat"


def fare(position: Position, start: str, path: Path) -> int:
    total, here = 0, start
    for there in path:
        by = passage(position.state, here, there)
        if by == "train":
            total += TRAIN_FARE
        elif by == "boat" and (ferry := ferry_at(position, here)):
            total += ferry.fare
        here = there
    return total


def ferry_at(position: Position, space: str) -> Ferry | None:
    for town in position.towns().values():
        if town.ferry and town.ferry.at == space:
            return town.ferry
    return None


def is_offshore_landing(state: ArkhamState, space: str) -> bool:
    """Entering one ends a move."""
    flags = state.spaces[space].flags
    return "offshore" in flags and "aquatic" in flags


def _crossings(position: Position, quay: str) -> list[str]:
    """Where a boat goes from here."""
    if ferry_at(position, quay):
        return _flagged(position.state, "aquatic")
    town = position.town_of(quay)
    ferry = position.catalogue.towns[town].ferry if town else None
    return [ferry.at] if ferry and is_offshore_landing(position.state, quay) else []


def _flagged(state: ArkhamState, flag: str) -> list[str]:
    return [space.id for space in state.spaces.values() if flag in space.flags]


def distances(state: ArkhamState, start: str) -> dict[str, int]:
    """In links, whatever is in the way. No link leads to another board."""
    found = {start: 0}
    queue = deque([start])
    while queue:
        space = queue.popleft()
        for step in state.spaces[space].links:
            if step not in found:
                found[step] = found[space] + 1
                queue.append(step)
    return found
