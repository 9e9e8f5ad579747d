"""What can be wrong with a map that loads."""

from collections.abc import Iterator
from pathlib import Path

from game.boards import Board, BoardError, broken_ways, load_board, load_tiles, resized_images
from game.games.saga.trips import KINGDOM

_APART = ("holding",)
"""The kinds of space that pieces are put on, and never walk to."""
_COLOURS = ("white", "black")


def problems_of_map(path: Path, is_alone: bool = True) -> Iterator[str]:
    """Yield a map's problems. Unless it is checked alone, its pack tells of a broken track."""
    try:
        board = load_board(path)
        load_tiles(path)
    except BoardError as error:
        yield from error.causes
        return
    faults = [f"the image {image} {fault}" for image, fault in resized_images(path).items()]
    starts = [space.id for space in board.spaces.values() if space.kind == "start"]
    if len(starts) != 1:
        faults += [*_unreachable(board), *_blind_arrows(board)]
    elif is_alone:
        faults += broken_ways(board, starts[0], _end_of(board, starts[0]))
    yield from (f"{path}: {fault}" for fault in faults)


def _end_of(track: Board, start: str) -> str:
    """Return where all ways must lead: back to Start, but in the Kingdom to the last sector."""
    ends = [space.id for space in track.spaces.values() if not space.links]
    return ends[-1] if ends and track.name == KINGDOM else start


def _unreachable(board: Board) -> Iterator[str]:
    """From the space that reaches most, or from the water, which a boat reaches."""
    walked = [space for space in board.spaces.values() if space.kind not in _APART]
    by_boat = [space.id for space in walked if "aquatic" in space.flags]
    reached = max((_reach(board, [space.id]) for space in walked), key=len, default=set())
    reached |= _reach(board, by_boat)
    yield from (f'no link leads to "{space.id}"' for space in walked if space.id not in reached)


def _reach(board: Board, starts: list[str]) -> set[str]:
    found: set[str] = set()
    frontier = list(starts)
    while frontier:
        if (space := frontier.pop()) not in found:
            found.add(space)
            frontier += [*board.spaces[space].links, *(to for _, to in board.spaces[space].arrows)]
    return found


def _blind_arrows(board: Board) -> Iterator[str]:
    for space in board.spaces.values():
        for colour in _COLOURS if space.kind in ("street", "location") else ():
            ahead = space.arrow(colour)
            if ahead is None:
                yield f'a monster on "{space.id}" has no {colour} arrow to follow'
            elif board.spaces[ahead].kind not in ("street", "location", "vortex"):
                yield f'the {colour} arrow of "{space.id}" leads off the board, to "{ahead}"'
