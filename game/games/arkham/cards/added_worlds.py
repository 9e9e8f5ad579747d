"""The Other Worlds that players' packs add: their maps, and their places on the table."""

from collections.abc import Iterator
from pathlib import Path

from game.boards import USUAL_WEATHER, Board, Space
from game.games.arkham.cards.added_maps import Layout, load_added_maps
from game.pack_format import Pack, Problem

PACK_WORLDS = "maps/worlds"
WORLD_SIZE = (384, 320)
_MOST_WORLDS = 16


def added_worlds(pack: Pack, spaces: tuple[Space, ...]) -> tuple[dict[Path, Board], list[Problem]]:
    return load_added_maps(pack, "worlds", PACK_WORLDS, _MOST_WORLDS, _faults_of, spaces)


def lay_out_worlds(added: dict[Path, Board], layout: Layout, boards: dict[Path, Board]) -> Layout:
    """Return places for the added worlds, in rows beneath Arkham and its own worlds."""
    town, (left, _) = next(iter(layout.items()))
    width = boards[town].size[0]
    top = max(y + boards[path].size[1] for path, (x, y) in layout.items() if 0 <= x - left < width)
    cells = (divmod(place, width // WORLD_SIZE[0]) for place in range(len(added)))
    return {
        path: (left + column * WORLD_SIZE[0], top + row * WORLD_SIZE[1])
        for path, (row, column) in zip(added, cells, strict=True)
    }


def _faults_of(board: Board) -> Iterator[str]:
    if board.size != WORLD_SIZE:
        yield "is {} by {} pixels, and a world is {} by {}".format(*board.size, *WORLD_SIZE)
    if board.weather != USUAL_WEATHER:
        yield 'a world lies under Arkham\'s weather; remove its property "weather"'
    for space in board.spaces.values():
        if space.kind != "area" or space.flags or space.card or space.arrows:
            yield f'space {space.id!r} must be of type "area", with no properties'
    ways = sorted(len(space.links) for space in board.spaces.values())
    if ways != [0, 1]:
        yield "a world has two areas, and a one_way link from the first to the second"
