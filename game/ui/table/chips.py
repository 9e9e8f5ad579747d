"""Chips: the small pictures and captions of cards in play, in the strip along the top."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon, Picture
from game.ui.widgets.tips import Note

_NARROWEST, _WIDEST = 110, 220


class Chip(NamedTuple):
    picture: Picture
    title: str
    caption: str
    tip: Callable[[], Tip]
    gloss: Callable[[], Tip] | None = None
    """Explains the caption."""
    figure: str = ""
    """What is kept of the caption where there is only one line."""


def draw_chip(canvas: Canvas, box: FRect, chip: Chip) -> None:
    """Draw a card in play. Where there is no room for words, draw its picture alone."""
    if box.width < _NARROWEST:
        _draw_plate(canvas, box.move_to(width=box.height), chip)
        return
    room = _draw_plate(canvas, box, chip)
    if chip.gloss:
        canvas.gloss(cut_bottom(room.copy(), 16), chip.gloss)
    draw_caption(canvas, room, chip.title, chip.caption)


def draw_chips(canvas: Canvas, box: FRect, chips: Sequence[Chip]) -> None:
    """Draw the chips side by side, or on a line each if that leaves their titles more room."""
    if len(chips) == 2 and _NARROWEST <= box.width < 2 * _WIDEST:
        rows = grid(box.move_to(width=min(box.width, _WIDEST + 30)), 1, 2, gap=2)
        for chip, row in zip(chips, rows, strict=True):
            _draw_line(canvas, row, chip)
        return
    room, width = box.copy(), min(_WIDEST, box.width / max(1, len(chips)) - 4)
    for chip in chips:
        draw_chip(canvas, cut_left(room, width, 4), chip)


def _draw_line(canvas: Canvas, box: FRect, chip: Chip) -> None:
    room = _draw_plate(canvas, box, chip).inflate(0, 4)
    if chip.gloss:
        canvas.gloss(box.move_to(width=box.height), chip.gloss)
    if chip.figure:
        count = cut_right(room, 26, gap=2)
        canvas.gloss(count.copy(), partial(Note, chip.title, chip.caption))
        canvas.picture(Icon("mdi:timer-sand", theme.BAD), around(cut_left(count, 12).center, 12))
        canvas.write(chip.figure, count, theme.STRONG.sized(13), "centre")
    canvas.write(chip.title, room, theme.STRONG.sized(13).inked(theme.GOLD), abridged=True)


def _draw_plate(canvas: Canvas, box: FRect, chip: Chip) -> FRect:
    """Draw a chip's plate and picture, and return the room that is left for words."""
    lit = canvas.offer(Hotspot(("in play", chip.title), box.copy(), tip=chip.tip))
    canvas.plate(box, canvas.skin.sunk, theme.GOLD if lit else theme.BRASS, radius=4)
    room = inset(box, 2)
    canvas.picture(chip.picture, cut_left(room, room.height, gap=6))
    return room


def draw_caption(canvas: Canvas, box: FRect, title: str, caption: str) -> None:
    style = theme.NAME.sized(15).inked(theme.GOLD)
    canvas.write(title, cut_top(box, box.height - 15), style, abridged=True)
    canvas.write(caption, box, theme.CAPTION, top=True, abridged=True)
