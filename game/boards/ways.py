"""Finds where a track is broken, and names that place rather than every space beyond it."""

from collections.abc import Iterator

from game.boards.model import Board


def track_faults(track: Board, start: str, end: str) -> Iterator[str]:
    """Yield why some space is on no way from `start` to `end`, which for a lap is `start` too."""
    ahead = {name: _ahead_of(track, name) for name in track.spaces}
    behind = {name: {it for it in ahead if name in ahead[it]} for name in ahead}
    unreached = [name for name in _extremes(behind) if name != start and name not in ahead[start]]
    lone = [name for name in unreached if ahead[name] == behind[name]]
    stuck = [
        name
        for name in _extremes(ahead)
        if end not in ahead[name] and name not in lone and (name != end or end == start)
    ]
    # One missing link leaves a dead end, and also a sector that nothing leads to.
    loose = [name for name in unreached if name not in lone]
    hint = f", perhaps to {loose[0]!r}" if len(loose) == 1 else ""
    goal = "back to Start" if end == start else "to the last one"
    for name in stuck:
        if name == start:
            yield f"Start is a dead end; draw a link from it{hint}"
        else:
            fault = "is on a ring with no way out" if ahead[name] else "is a dead end"
            yield f"no way leads from sector {name!r} {goal}: it {fault}; draw a link from it{hint}"
    yield from (
        f"no way leads from Start to sector {name!r}" for name in (lone if stuck else unreached)
    )


def _extremes(reach: dict[str, set[str]]) -> list[str]:
    """Return the spaces that reach nothing, and one of each ring that reaches only itself."""
    return [
        name
        for name, found in reach.items()
        if all(name in reach[other] and name <= other for other in found)
    ]


def _ahead_of(track: Board, start: str) -> set[str]:
    found: set[str] = set()
    frontier = list(track.spaces[start].links)
    while frontier:
        if (space := frontier.pop()) not in found:
            found.add(space)
            frontier += track.spaces[space].links
    return found
