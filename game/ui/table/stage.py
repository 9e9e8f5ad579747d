"""Holding cards up in front of the board, with a tray of dice beside them."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, Protocol

from pygame import FRect

from game.engine import Option
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_left, grid
from game.ui.table.view import TURNING, Moment
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.cards import Card, small_card

_CARD_WIDTH = 320
_GAP = 14
_MOST_IN_FULL = 3


class Exhibit(NamedTuple):
    card: Card
    option: Option | None = None
    """What a click on it chooses."""


class Tray(NamedTuple):
    width: float
    height: float
    draw: Callable[[Canvas, FRect], None]


class Curtain(Protocol):
    stage_hidden: bool


def raise_curtain(canvas: Canvas, board: FRect, moment: Moment, curtain: Curtain) -> bool:
    """Dims the board. False if the player has put the stage aside to look at it."""
    if curtain.stage_hidden and (moment.decision or moment.waits):
        draw_peek(canvas, board, moment, curtain)
        return False
    canvas.fill(board, theme.veiled(theme.NIGHT, 130))
    go_on = None if moment.decision else moment.go_on
    canvas.offer(Hotspot("stage", board.copy(), go_on, tab_stop=False, solid=True))
    return True


def draw_peek(canvas: Canvas, board: FRect, moment: Moment, curtain: Curtain) -> None:
    if moment.decision or moment.waits:
        say, hidden = canvas.say, curtain.stage_hidden
        meaning = say("Show the cards") if hidden else say("Look at the board")
        corner = FRect(board.right - 38, board.top + 4, 34, 30)
        toggle = partial(setattr, curtain, "stage_hidden", not hidden)
        icon_button(canvas, "peek", corner, "mdi:cards" if hidden else "mdi:eye", meaning, toggle)


def draw_exhibits(
    canvas: Canvas,
    box: FRect,
    moment: Moment,
    exhibits: Sequence[Exhibit],
    tray: Tray | None = None,
    turning: bool = False,
) -> None:
    count = len(exhibits)
    if count > _MOST_IN_FULL:
        _draw_many(canvas, box, moment, exhibits)
        return
    tray_width = tray.width if tray else -_GAP
    width = min(_CARD_WIDTH, (box.width - tray_width) / max(1, count) - _GAP)
    row = around(box.center, count * (width + _GAP) + tray_width, box.height)
    for card, option in exhibits:
        height = card.height(canvas, width, box.height)
        place = around(cut_left(row, width, _GAP).center, width, height)
        if click := moment.taking(option):
            hotspot = Hotspot(("exhibit", option), place.copy(), click, tab_stop=False)
            if canvas.offer(hotspot) or canvas.is_pointed_at(option):
                canvas.glow(place, theme.GOLD, 10)
        card.draw_turning(canvas, place, moment.elapsed / TURNING if turning else 1)
    if tray:
        place = around(row.center, tray.width, min(box.height, tray.height))
        tray.draw(canvas, place)
        if not moment.decision:
            canvas.offer(Hotspot("tray", place, moment.go_on, tab_stop=False))


def _draw_many(canvas: Canvas, box: FRect, moment: Moment, exhibits: Sequence[Exhibit]) -> None:
    columns = min(len(exhibits), max(5, ceil(len(exhibits) / 3)))
    rows = ceil(len(exhibits) / columns)
    area = around(box.center, min(box.width, columns * 150), min(box.height, rows * 170))
    cells = grid(area, columns, rows, 10)
    for number, ((card, option), cell) in enumerate(zip(exhibits, cells, strict=False)):
        if canvas.offer(
            Hotspot(("exhibit", number), cell.copy(), moment.taking(option), card.itself, box)
        ):
            canvas.glow(cell, theme.GOLD)
        small_card(canvas, cell, card.picture, card.colour, card.title)
