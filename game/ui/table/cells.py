"""Placing pieces so that none covers another: a cell for each space, and rows within the cell."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from pygame import FRect, Vector2

from game.ui.drawing.layout import around

Extent = tuple[float, float]
"""A width and a height."""
_GAP = 8
_SHRINKING = 0.97


def cells_around(boxes: Mapping[str, FRect], reach: float, within: FRect) -> dict[str, FRect]:
    """Return each box grown by up to `reach`, but only halfway to any other."""
    cells = {name: box.inflate(2 * reach, 2 * reach).clip(within) for name, box in boxes.items()}
    near = [pair for pair in combinations(boxes, 2) if cells[pair[0]].colliderect(cells[pair[1]])]
    for pair in sorted(near, key=lambda pair: max(_gaps(boxes[pair[0]], boxes[pair[1]]))):
        if cells[pair[0]].colliderect(cells[pair[1]]):
            gaps = _gaps(boxes[pair[0]], boxes[pair[1]])
            axis = gaps.index(max(gaps))
            first, second = sorted(pair, key=lambda name: boxes[name][axis])
            border = boxes[second][axis] - gaps[axis] / 2
            _confine(cells[first], axis, cells[first][axis], border)
            _confine(cells[second], axis, border, cells[second].bottomright[axis])
    return cells


def arrange(room: FRect, extents: Sequence[Extent], centre: Vector2) -> list[FRect]:
    """Return a box for each piece, in rows about the centre. All shrink alike until they fit."""
    whole, boxes = _in_rows((max(1, room.width), max(1, room.height)), tuple(extents))
    corner = around(centre, *whole).clamp(room).topleft
    return [box.move(corner) for box in boxes]


@lru_cache(maxsize=512)
def _in_rows(room: Extent, extents: tuple[Extent, ...]) -> tuple[Extent, list[FRect]]:
    """Return the size of the largest block of rows that fits, and the pieces' boxes in it."""
    scale = min(
        1, *(most / side for each in extents for most, side in zip(room, each, strict=True))
    )
    while (block := _block(extents, room[0] / scale))[0].y * scale > room[1] + 0.01:
        scale *= _SHRINKING
    whole, boxes = block
    scaled = [FRect(*(length * scale for length in box)) for box in boxes]
    return (whole.x * scale, whole.y * scale), scaled


def _block(extents: Sequence[Extent], width: float) -> tuple[Vector2, list[FRect]]:
    """Set the pieces in centred rows no wider than this. Return the block's size, and the boxes."""
    rows: list[list[Extent]] = [[]]
    for extent in extents:
        if rows[-1] and _width_of([*rows[-1], extent]) > width:
            rows.append([])
        rows[-1].append(extent)
    widest, top, boxes = max(map(_width_of, rows)), 0.0, []
    for row in rows:
        left, height = (widest - _width_of(row)) / 2, max(down for _, down in row)
        for across, down in row:
            boxes.append(FRect(left, top + (height - down) / 2, across, down))
            left += across + _GAP
        top += height + _GAP
    return Vector2(widest, top - _GAP), boxes


def _width_of(row: Sequence[Extent]) -> float:
    return sum(across + _GAP for across, _ in row) - _GAP


def _gaps(one: FRect, other: FRect) -> tuple[float, float]:
    """Return how far apart two boxes are, across and down. Where they are level it is negative."""
    both = one.union(other)
    return both.width - one.width - other.width, both.height - one.height - other.height


def _confine(cell: FRect, axis: int, low: float, high: float) -> None:
    low, high = max(low, cell[axis]), min(high, cell.bottomright[axis])
    cell[axis], cell[axis + 2] = low, high - low
