"""The Other Worlds that players' packs add: their maps, and their places on the table."""

from collections.abc import Iterator
from pathlib import Path

from game.boards import USUAL_WEATHER, Board, BoardError, Space, load_board
from game.pack_format import Pack, Problem

PACK_WORLDS = "maps/worlds"
WORLD_SIZE = (384, 320)
_MOST_WORLDS = 16

_Layout = dict[Path, tuple[int, int]]


def added_worlds(pack: Pack, spaces: tuple[Space, ...]) -> tuple[dict[Path, Board], list[Problem]]:
    boards: dict[Path, Board] = {}
    problems: list[Problem] = []
    taken = {space.id for space in spaces}
    for name in pack.names("worlds"):
        if not (owner := pack.addition_with("worlds", name)):
            continue
        if len(boards) == _MOST_WORLDS:
            message = f"the table has room for {_MOST_WORLDS} added worlds"
            return boards, [*problems, pack.problem(("worlds", name), message)]
        path = owner.folder / PACK_WORLDS / f"{name}.tmx"
        try:
            board = load_board(path, scenery=False)
        except BoardError as error:
            problems += [Problem("", "", cause) for cause in error.causes]
            continue
        faults = [Problem(str(path), "", fault) for fault in _faults_of(board, taken)]
        problems += faults
        if not faults:
            boards[path] = board
            taken |= board.spaces.keys()
    return boards, problems


def places_for(added: dict[Path, Board], layout: _Layout, boards: dict[Path, Board]) -> _Layout:
    """In rows beneath the first town, under the worlds that are there already."""
    town, (left, _) = next(iter(layout.items()))
    width = boards[town].size[0]
    top = max(y + boards[path].size[1] for path, (x, y) in layout.items() if 0 <= x - left < width)
    cells = (divmod(place, width // WORLD_SIZE[0]) for place in range(len(added)))
    return {
        path: (left + column * WORLD_SIZE[0], top + row * WORLD_SIZE[1])
        for path, (row, column) in zip(added, cells, strict=True)
    }


def _faults_of(board: Board, taken: set[str]) -> Iterator[str]:
    if board.size != WORLD_SIZE:
        yield "is {} by {} pixels, and a world is {} by {}".format(*board.size, *WORLD_SIZE)
    if board.weather != USUAL_WEATHER:
        yield 'a world lies under Arkham\'s weather; remove its property "weather"'
    for space in board.spaces.values():
        if space.kind != "area" or space.flags or space.card or space.arrows:
            yield f'space {space.id!r} must be of type "area", with no properties'
        if space.id in taken:
            yield f"another map has a space {space.id!r}; name it like {board.name}_1"
    ways = sorted(len(space.links) for space in board.spaces.values())
    if ways != [0, 1]:
        yield "a world has two areas, and a one_way link from the first to the second"
