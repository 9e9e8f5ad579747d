"""Cutting boxes up. Each `cut_` takes a strip off the box that it is given, and returns it."""

from collections.abc import Iterator

from pygame import FRect, Vector2


def cut_top(box: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(box.topleft, (box.width, height))
    box.top += height + gap
    box.height -= height + gap
    return strip


def cut_bottom(box: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(box.left, box.bottom - height, box.width, height)
    box.height -= height + gap
    return strip


def cut_left(box: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(box.topleft, (width, box.height))
    box.left += width + gap
    box.width -= width + gap
    return strip


def cut_right(box: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(box.right - width, box.top, width, box.height)
    box.width -= width + gap
    return strip


def inset(box: FRect, across: float, down: float | None = None) -> FRect:
    return box.inflate(-2 * across, -2 * (across if down is None else down))


def around(
    centre: Vector2 | tuple[float, float], width: float, height: float | None = None
) -> FRect:
    box = FRect(0, 0, width, width if height is None else height)
    box.center = (centre[0], centre[1])
    return box


def grid(box: FRect, columns: int, rows: int = 1, gap: float = 0) -> Iterator[FRect]:
    """Yield equal cells, row by row."""
    width = (box.width - gap * (columns - 1)) / columns
    height = (box.height - gap * (rows - 1)) / rows
    for row in range(rows):
        for column in range(columns):
            yield FRect(box.x + column * (width + gap), box.y + row * (height + gap), width, height)


def fan(box: FRect, count: int, width: float, gap: float) -> Iterator[FRect]:
    """Yield boxes of one width in a row from the left, overlapping if they must."""
    step = min(width + gap, (box.width - width) / max(1, count - 1))
    for place in range(count):
        yield FRect(box.x + place * step, box.y, width, box.height)
