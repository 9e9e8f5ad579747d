"""Loading the maps of the towns or the Other Worlds that players' packs add."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.boards import Board, BoardError, Space, load_board
from game.pack_format import Pack, Problem

Layout = dict[Path, tuple[int, int]]
"""Where each map lies on the table."""


def load_added_maps(
    pack: Pack,
    section: str,
    folder: str,
    limit: int,
    faults_of: Callable[[Board], Iterable[str]],
    spaces: tuple[Space, ...],
) -> tuple[dict[Path, Board], list[Problem]]:
    """Return the sound maps of a section's added entries, and what is wrong with the rest.

    No space may have the id of one of the `spaces`, or of one on another added map.
    """
    boards: dict[Path, Board] = {}
    problems: list[Problem] = []
    taken = {space.id for space in spaces}
    for name in pack.names(section):
        if not (owner := pack.addition_with(section, name)):
            continue
        if len(boards) == limit:
            message = f"the table has room for {limit} added {section}"
            return boards, [*problems, pack.problem((section, name), message)]
        path = owner.folder / folder / f"{name}.tmx"
        try:
            board = load_board(path, scenery=False)
        except BoardError as error:
            problems += [Problem("", "", cause) for cause in error.causes]
            continue
        faults = list(faults_of(board))
        for space in filter(taken.__contains__, board.spaces):
            faults.append(f"another map has a space {space!r}; name it like {board.name}_1")
        problems += [Problem(str(path), "", fault) for fault in faults]
        if not faults:
            boards[path] = board
            taken |= board.spaces.keys()
    return boards, problems
