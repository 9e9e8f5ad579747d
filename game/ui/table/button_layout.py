"""Sharing the decision bar among its buttons, so that each has room for all of its words."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_left, cut_right, grid, inset
from game.ui.drawing.typesetting import wrap
from game.ui.widgets.buttons import shared_cells

GAP = 4
BADGE = 44
TURN = 70
_NARROWEST, _WIDEST = 120, 300
_LOWEST = 26
_GROWTH = 18
"""The step by which the bar grows."""
_PADDING = (7, 2)


class Wording(NamedTuple):
    """What a button must have room for."""

    title: str
    detail: str = ""
    has_icon: bool = False
    has_odds: bool = False


class Parts(NamedTuple):
    """The boxes of a button's face."""

    icon: FRect
    odds: FRect
    words: FRect


class Page(NamedTuple):
    first: int
    """The index of its first button."""
    cells: list[FRect]
    """Measured from the top left of the room."""


class Arrangement(NamedTuple):
    height: float
    pages: list[Page]
    """If there are several, they leave `TURN` free at the right for the button that turns them."""
    shortened: frozenset[int] = frozenset()
    """The indices of the buttons that leave their details to their tips."""


def styles_for(height: float) -> tuple[theme.Style, theme.Style]:
    """Return the styles of the title and the detail on a button of this height."""
    if height >= 52:
        return theme.NAME.sized(16), theme.SMALL
    return theme.NAME.sized(14), theme.SMALL.sized(12)


def parts_of(box: FRect, wording: Wording) -> Parts:
    room = inset(box, *_PADDING)
    icon = cut_left(room, min(38, room.height - 2), gap=6) if wording.has_icon else FRect()
    odds = cut_right(room, BADGE, gap=5) if wording.has_odds else FRect()
    return Parts(icon, odds, room)


def arrange(canvas: Canvas, buttons: Sequence[Wording], room: FRect, tallest: float) -> Arrangement:
    """Return the lowest arrangement of the buttons in the room's width.

    The room may grow to the `tallest`, and what does not fit then goes on pages. It grows further
    only for a button that no page could hold.
    """
    height, narrower = room.height, room.width - TURN - GAP
    while height < canvas.box.height / 2:
        if cells := _cells(canvas, buttons, room.width, height):
            return Arrangement(height, [Page(0, cells)])
        if height + _GROWTH > tallest:
            pages = list(_pages(canvas, buttons, narrower, height))
            if sum(len(page.cells) for page in pages) == len(buttons):
                return Arrangement(height, pages)
        height += _GROWTH
    # A pack's words may be longer than any bar. They shrink, and the tip has them whole.
    cell = FRect(0, 0, narrower, height)
    return Arrangement(height, [Page(first, [cell]) for first in range(len(buttons))])


def arrange_without_growing(canvas: Canvas, buttons: Sequence[Wording], room: FRect) -> Arrangement:
    """Return an arrangement in the room as it is. Details are dropped, the longest first."""
    brief, shortened = list(buttons), set[int]()
    for number in sorted(range(len(buttons)), key=lambda number: -len(buttons[number].detail)):
        if not buttons[number].detail or _cells(canvas, brief, room.width, room.height):
            break
        brief[number] = brief[number]._replace(detail="")
        shortened.add(number)
    return arrange(canvas, brief, room, room.height)._replace(shortened=frozenset(shortened))


def _pages(
    canvas: Canvas, buttons: Sequence[Wording], width: float, height: float
) -> Iterator[Page]:
    """Yield pages that are as full as can be, and stop at a button that fits none."""
    first = 0
    while first < len(buttons):
        cells: list[FRect] = []
        for end in range(first + 1, len(buttons) + 1):
            if not (more := _cells(canvas, buttons[first:end], width, height)):
                break
            cells = more
        if not cells:
            return
        yield Page(first, cells)
        first += len(cells)


def _cells(canvas: Canvas, buttons: Sequence[Wording], width: float, height: float) -> list[FRect]:
    """Return a cell for each button, in as few rows as will do, or [] if they do not fit."""
    for rows in range(1, min(len(buttons), int((height + GAP) // (_LOWEST + GAP))) + 1):
        columns = ceil(len(buttons) / rows)
        if columns * (_NARROWEST + GAP) - GAP > width or columns * (rows - 1) >= len(buttons):
            continue
        cells: list[FRect] = []
        for number, row in enumerate(grid(FRect(0, 0, width, height), 1, rows, GAP)):
            in_it = buttons[number * columns :][:columns]
            needs = [_least_width(canvas, each, row.height, width) for each in in_it]
            if sum(needs) + GAP * (len(needs) - 1) > width:
                break
            usual = min(_WIDEST, (width + GAP) / columns - GAP)
            row.width = min(width, sum(max(usual, need) + GAP for need in needs) - GAP)
            cells += shared_cells(row, needs, GAP)
        else:
            return cells
    return []


def _least_width(canvas: Canvas, wording: Wording, height: float, most: float) -> float:
    """Return the least width at which the words fit this height; over `most` if none does."""
    texts = [each for each in zip(wording[:2], styles_for(height), strict=True) if each[0]]
    words = parts_of(FRect(0, 0, most, height), wording).words
    beside = most - words.width
    area = sum(size.x * size.y for size in (canvas.measure(*each) for each in texts))
    width = max(_NARROWEST - beside, area / words.height)
    while width <= words.width:
        blocks = [
            wrap(text, style.face, canvas.pixels(style.size), canvas.pixels(width))
            for text, style in texts
        ]
        needed = sum(block.height + 1 for block in blocks) / canvas.scale
        if needed <= words.height and not any(block.broken for block in blocks):
            return width + beside + 2
        width *= 1.08
    return most + 1
