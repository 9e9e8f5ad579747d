"""What `check` looks for in the map of a town or an Other World."""

from collections.abc import Iterator
from contextlib import suppress

from game.boards import Board, BoardError, load_board
from game.file_names import name_key
from game.games.arkham.cards.added_towns import PACK_TOWNS
from game.pack_format import Pack, Problem

_APART = ("holding",)
"""The kinds of space that pieces are put on, and never walk to."""
_COLOURS = ("white", "black")


def check_board(board: Board, is_alone: bool) -> Iterator[str]:
    """Yield a map's unreachable spaces and faulty arrows. Skip a track, which has one Start."""
    if sum(space.kind == "start" for space in board.spaces.values()) != 1:
        yield from _unreachable(board)
        yield from _blind_arrows(board)


def check_pack_map(pack: Pack, file: str) -> Iterator[Problem]:
    """Yield a town's faulty ways, and the spaces whose ids lack the pack's prefix.

    All Arkham's maps share one set of ids.
    """
    with suppress(BoardError):  # The box tells of a map that cannot be read.
        board = load_board(pack.folder / file, scenery=False)
        for name in board.spaces:
            if fault := pack.fault_of_id(name):
                yield Problem(file, f"space {name!r}", fault)
        if name_key(file).startswith(PACK_TOWNS):
            yield from (Problem(file, "", fault) for fault in check_board(board, is_alone=False))


def _unreachable(board: Board) -> Iterator[str]:
    """Yield the spaces that cannot be reached from the best-linked one, nor by boat."""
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
