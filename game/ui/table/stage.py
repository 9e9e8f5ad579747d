"""Holding cards up in front of the board, with a tray of dice beside them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil, inf
from typing import NamedTuple, Protocol

from pygame import FRect

from game.engine import Option
from game.text.wording import Line
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, grid, inset
from game.ui.table.panes import scrolled
from game.ui.table.view import TONES, TURNING, Moment
from game.ui.widgets.buttons import icon_button
from game.ui.widgets.cards import FRAMED_HEIGHT, PROPORTIONS, Card, draw_ware, ware_grid
from game.ui.widgets.scrolling import Scroller

_CARD_WIDTH = 420
_GAP = 14
_MOST_IN_FULL = 3
_NARROWEST_CARD, _WIDEST_PLAIN = 230, 560
_NARROWEST_FRAME = 300
PEEK = 34


class ShownCard(NamedTuple):
    card: Card
    option: Option | None = None
    """What a click on it chooses."""


class Tray(NamedTuple):
    width: float
    height: Callable[[float], float]
    """Returns its height at a width."""
    draw: Callable[[Canvas, FRect], None]


Scene = Callable[[Canvas, FRect], None]
"""Fills the board, in place of cards held up before it."""


class StageToggle(Protocol):
    stage_hidden: bool


def is_cramped(board: FRect) -> bool:
    """Return whether the board is so small that cards lose their frames, and dice come first."""
    return board.height < FRAMED_HEIGHT or board.width < 660


def take_the_board(canvas: Canvas, board: FRect, moment: Moment, toggle: StageToggle) -> bool:
    """Claim the board's clicks and return True, unless the player is looking at the board."""
    if toggle.stage_hidden and (moment.decision or moment.waits):
        draw_peek(canvas, board, moment, toggle)
        return False
    go_on = None if moment.decision else moment.go_on
    canvas.offer(Hotspot("stage", board.copy(), go_on, tab_stop=False, solid=True))
    return True


def hides_the_board(scene: Scene | None, moment: Moment) -> bool:
    """Return whether a scene is in motion, so that the board beneath it need not be drawn."""
    return scene is not None and moment.event is not None and not moment.waits


def dim_for_the_stage(canvas: Canvas, board: FRect, moment: Moment, toggle: StageToggle) -> bool:
    """Take the board and dim it, for cards to be held up. Return whether it was taken."""
    if is_taken := take_the_board(canvas, board, moment, toggle):
        canvas.dim(board, (124, 128, 142))
    return is_taken


def offer_on_stage(
    canvas: Canvas, key: Hashable, box: FRect, moment: Moment, tip: Callable[[], Tip] | None = None
) -> None:
    """Offer a part of a scene. A click on it goes on, as one anywhere on the stage does."""
    go_on = None if moment.decision else moment.go_on
    canvas.offer(Hotspot(key, box.copy(), go_on, tip, tab_stop=False))


def draw_peek(canvas: Canvas, board: FRect, moment: Moment, toggle: StageToggle) -> None:
    if moment.decision or moment.waits:
        say, hidden = canvas.say, toggle.stage_hidden
        meaning = say("Show the cards") if hidden else say("Look at the board")
        corner = FRect(board.right - PEEK - 4, board.top + 4, PEEK, 30)
        click = partial(setattr, toggle, "stage_hidden", not hidden)
        icon_button(canvas, "peek", corner, "mdi:cards" if hidden else "mdi:eye", meaning, click)


def draw_shown_cards(
    canvas: Canvas,
    box: FRect,
    moment: Moment,
    shown: Sequence[ShownCard],
    tray: Tray | None = None,
    turning: bool = False,
) -> None:
    box = canvas.in_sight(box)  # a bar that has grown lies over the foot of the board
    count, cramped = len(shown), is_cramped(box)
    if cramped:
        cut_right(box, PEEK)
    if count > _MOST_IN_FULL:
        _draw_many(canvas, box, moment, shown)
        return
    room = Scroller.width_in(box) if cramped else box.width
    tray_width = min(tray.width, room - count * (_NARROWEST_CARD + _GAP)) if tray else -_GAP
    width = (room - tray_width) / max(1, count) - _GAP
    width = min(_WIDEST_PLAIN if cramped else min(_CARD_WIDTH, box.height / PROPORTIONS), width)
    cards = [card for card, _ in shown]
    framed = not cramped and width >= _NARROWEST_FRAME
    if framed and not any(card.is_plain(canvas, width, box.height) for card in cards):
        heights = [max(card.height(canvas, width, box.height) for card in cards) for _ in cards]
    else:
        cards = [replace(card, plain=True) for card in cards]
        heights = [card.height(canvas, width, inf) for card in cards]
    tray_height = tray.height(tray_width) if tray else 0
    tallest = max([*heights, tray_height if cramped else 0])
    with scrolled(canvas, "stage", box, tallest, tuple(cards)) as sheet:
        row = around(sheet.center, count * (width + _GAP) + tray_width, sheet.height)

        def place(width: float, height: float) -> FRect:
            spot = around(cut_left(row, width, _GAP).center, width, height)
            return spot.move(0, row.top - spot.top) if tallest > box.height else spot

        for card, height, (_, option) in zip(cards, heights, shown, strict=True):
            spot = place(width, height)
            if click := moment.taking(option):
                hotspot = Hotspot(("exhibit", option), spot.copy(), click, tab_stop=False)
                if canvas.offer(hotspot) or canvas.is_pointed_at(option):
                    canvas.glow(spot, theme.GOLD, 10)
            card.draw_turning(canvas, spot, moment.elapsed / TURNING if turning else 1)
        if tray:
            spot = place(tray_width, min(sheet.height, tray_height))
            first = len(canvas.hotspots)
            tray.draw(canvas, spot)
            if not moment.decision:
                glosses = tuple(it for each in canvas.hotspots[first:] for it in each.glosses)
                canvas.offer(Hotspot("tray", spot, moment.go_on, tab_stop=False, glosses=glosses))


def _draw_many(canvas: Canvas, box: FRect, moment: Moment, shown: Sequence[ShownCard]) -> None:
    columns, cell_size = ware_grid(Scroller.width_in(box), box.height, len(shown))
    rows = ceil(len(shown) / columns)
    with scrolled(canvas, "stage", box, rows * cell_size[1], tuple(shown)) as sheet:
        area = around(sheet.center, columns * cell_size[0], rows * cell_size[1])
        cells = (inset(cell, 5) for cell in grid(area, columns, rows))
        for number, ((card, option), cell) in enumerate(zip(shown, cells, strict=False)):
            click = moment.taking(option)
            if canvas.offer(Hotspot(("exhibit", number), cell.copy(), click, card.itself, box)):
                canvas.glow(cell, theme.GOLD)
            draw_ware(canvas, cell, card)


def outcome_lines_height(canvas: Canvas, told: Sequence[Line], width: float) -> float:
    return sum(canvas.measure(line.text, theme.BODY, width).y + 3 for line in told)


def draw_outcome_lines(canvas: Canvas, room: FRect, told: Sequence[Line]) -> None:
    """Draw the lines that tell the outcome so far, as many as fit. The log has the rest."""
    for line in told:
        style = theme.BODY.inked(TONES[line.tone])
        if canvas.measure(line.text, style, room.width).y <= room.height + 2:
            cut_top(room, canvas.write(line.text, room, style, "centre", top=True).height, 3)
