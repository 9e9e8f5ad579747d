"""Arkham's boards, as the window shows them."""

from collections.abc import Container
from pathlib import Path

from game.games.arkham.cards.catalogue import Box
from game.ui.table.atlas import Atlas

HOME = "arkham"
"""The board that is always in play."""
_Layout = dict[Path, tuple[int, int]]


class Maps:
    """Each town's map, together with the Other Worlds that the layout puts beneath it.

    A world that lies beneath no town joins the end of Arkham's row, in the games that have it.
    """

    def __init__(self, box: Box) -> None:
        layout, boards = box.layout, box.boards
        layouts: dict[str, _Layout] = {}
        for town, (left, top) in layout.items():
            if any(space.kind == "street" for space in boards[town].spaces.values()):
                width = boards[town].size[0]
                below = {
                    path: (x - left, y - top)
                    for path, (x, y) in layout.items()
                    if 0 <= x - left < width
                }
                layouts[boards[town].name] = {town: (0, 0)} | below
        self._atlases = {name: Atlas(each, boards) for name, each in layouts.items()}
        self._plain_home, home = self._atlases[HOME], layouts[HOME]
        strays = [path for path in boards if not self.board_of(boards[path].name)]
        self._stray_spaces = [space for path in strays for space in boards[path].spaces]
        town, *_, last = home
        right = boards[town].size[0]
        for path in strays:
            home[path] = (right, home[last][1])
            right += boards[path].size[0]
        home[town] = ((right - boards[town].size[0]) // 2, 0)
        self._atlases[HOME] = Atlas(home, boards)

    def atlas(self, board: str) -> Atlas:
        """Return a board's atlas, with every world that may lie on it."""
        return self._atlases[board]

    def laid_out(self, board: str, spaces_in_play: Container[str]) -> Atlas:
        has_strays = any(space in spaces_in_play for space in self._stray_spaces)
        return self.atlas(board) if has_strays or board != HOME else self._plain_home

    def picturing(self, place: str) -> Atlas:
        return self.atlas(self.board_of(place) or HOME)

    def board_of(self, place: str) -> str | None:
        """Return where a space, a world or a town is drawn."""
        atlases = self._atlases.items()
        return next((name for name, it in atlases if place in it.boxes or place in it.maps), None)
