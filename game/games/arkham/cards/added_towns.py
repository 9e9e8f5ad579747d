"""The towns that players' packs add: their maps, and their places on the table."""

from collections.abc import Iterator
from pathlib import Path

from game.boards import Board, Space
from game.games.arkham.cards.added_maps import Layout, load_added_maps
from game.pack_format import Pack, Problem

PACK_TOWNS = "maps/towns"
_MOST_TOWNS = 2
_SMALLEST = (640, 480)
_GAP = 128
_FLAGS = {
    "street": ("depot", "aquatic"),
    "location": ("depot", "aquatic", "offshore", "unstable"),
    "vortex": (),
}
"""The kinds of space that a town has, each with the flags that it may carry."""


def added_towns(pack: Pack, spaces: tuple[Space, ...]) -> tuple[dict[Path, Board], list[Problem]]:
    return load_added_maps(pack, "towns", PACK_TOWNS, _MOST_TOWNS, _faults_of, spaces)


def lay_out_towns(added: dict[Path, Board], layout: Layout, boards: dict[Path, Board]) -> Layout:
    """Return places for the added towns, in a row to the right of every other map."""
    left = max(x + boards[path].size[0] for path, (x, _) in layout.items())
    places = {}
    for path, board in added.items():
        places[path] = (left + _GAP, 0)
        left += _GAP + board.size[0]
    return places


def _faults_of(board: Board) -> Iterator[str]:
    if board.size[0] < _SMALLEST[0] or board.size[1] < _SMALLEST[1]:
        yield "is {} by {} pixels, and a town is at least {} by {}".format(*board.size, *_SMALLEST)
    for space in board.spaces.values():
        faults = _faults_of_space(space, board)
        yield from (f"space {space.id!r}: {fault}" for fault in faults)


def _faults_of_space(space: Space, board: Board) -> Iterator[str]:
    if space.kind not in _FLAGS:
        yield f'its type is "{space.kind}", not one of {", ".join(_FLAGS)}'
        return
    for name in (*space.flags, *(["card"] if space.card else [])):
        if name not in _FLAGS[space.kind]:
            yield f'a {space.kind} cannot have the property "{name}"'
    if "depot" in space.flags and ("aquatic" in space.flags or "offshore" in space.flags):
        yield "a depot cannot be aquatic or offshore"
    linked = [board.spaces[each] for each in space.links]
    if space.kind == "vortex":
        if linked:
            yield "nothing leaves a vortex; make each link into it one_way"
    elif "offshore" in space.flags:
        if any(each.kind != "vortex" and "offshore" not in each.flags for each in linked):
            yield "it is offshore, so no link may join it to the land"
    elif space.kind == "location" and [each.kind for each in linked] != ["street"]:
        yield "a location on land has one link, to its street"
    for each in linked:
        if each.kind != "vortex" != space.kind and space.id not in each.links:
            yield f"its link to {each.id!r} is one_way, as only a link into a vortex may be"
