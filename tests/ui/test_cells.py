"""The pure layout of the pieces: cells about the spaces, and rows in a cell."""

from itertools import combinations
from random import Random

import pytest
from pygame import FRect, Vector2

from game.games.arkham.cards.catalogue import open_box as town_box
from game.games.heroes.cards.catalogue import open_box as road_box
from game.ui.table.atlas import Atlas
from game.ui.table.cells import arrange

BOARDS = [*town_box().boards.values(), *road_box().tracks.values()]


def overlapping(boxes):
    return [pair for pair in combinations(boxes, 2) if pair[0].inflate(-0.1, -0.1).clip(pair[1])]


@pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
def test_each_space_lies_in_a_cell_of_its_own(board):
    atlas = Atlas({board.path: (0, 0)}, {board.path: board})
    assert all(atlas.cells[space].contains(box) for space, box in atlas.boxes.items())
    assert all(map(atlas.core.contains, atlas.cells.values()))
    assert overlapping(atlas.cells.values()) == []


def test_any_pieces_fit_any_room_and_keep_their_proportions():
    luck = Random(0)
    for _ in range(300):
        room = FRect(10, 20, luck.uniform(30, 500), luck.uniform(30, 500))
        extents = [
            (luck.randint(60, 220), luck.randint(60, 220)) for _ in range(luck.randint(1, 30))
        ]
        boxes = arrange(room, extents, Vector2(luck.uniform(0, 600), luck.uniform(0, 600)))
        assert all(map(room.inflate(0.1, 0.1).contains, boxes))
        assert overlapping(boxes) == []
        scale = boxes[0].width / extents[0][0]
        assert 0 < scale <= 1.001
        for box, (width, height) in zip(boxes, extents, strict=True):
            assert box.size == pytest.approx((width * scale, height * scale), rel=1e-3)


def test_a_piece_that_has_room_lies_at_the_centre_at_its_full_size():
    assert arrange(FRect(0, 0, 300, 300), [(100, 80)], Vector2(120, 200)) == [
        FRect(70, 160, 100, 80)
    ]
