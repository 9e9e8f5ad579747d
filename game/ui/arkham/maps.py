"""Arkham's boards, as the window shows them."""

from game.arkham.cards.catalogue import Box
from game.ui.table.atlas import Atlas

HOME = "arkham"
"""The board that is always in play."""


class Maps:
    """Each town's map, together with the Other Worlds that the layout puts beneath it."""

    def __init__(self, box: Box) -> None:
        layout, boards = box.layout, box.boards
        self._atlases: dict[str, Atlas] = {}
        for town, (left, top) in layout.items():
            if any(space.kind == "street" for space in boards[town].spaces.values()):
                width = boards[town].size[0]
                below = {
                    path: (x - left, y - top)
                    for path, (x, y) in layout.items()
                    if 0 <= x - left < width
                }
                self._atlases[boards[town].name] = Atlas(below, boards)
        self._strays = {
            board.name: Atlas({path: (0, 0)}, boards)
            for path, board in boards.items()
            if not self.board_of(board.name)
        }
        """Worlds that lie beneath no town. They are pictured on cards, and on no board."""

    def atlas(self, board: str) -> Atlas:
        return self._atlases[board]

    def picturing(self, place: str) -> Atlas:
        return self._strays.get(place) or self.atlas(self.board_of(place) or HOME)

    def board_of(self, place: str) -> str | None:
        """Where a space, a world or a town is drawn."""
        atlases = self._atlases.items()
        return next((name for name, it in atlases if place in it.boxes or place in it.maps), None)
