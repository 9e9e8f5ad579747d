"""Chips: the small pictures and captions of cards in play, in the strip along the top."""

from collections.abc import Callable

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.pictures import Picture

_NARROWEST = 110


def draw_chip(
    canvas: Canvas,
    box: FRect,
    picture: Picture,
    title: str,
    caption: str,
    tip: Callable[[], Tip],
    gloss: Callable[[], Tip] | None = None,
) -> None:
    """Draw a card in play. Where there is no room for words, draw its picture alone.

    The `gloss` explains the caption.
    """
    has_words = box.width >= _NARROWEST
    box = box.copy() if has_words else FRect(box.topleft, (box.height, box.height))
    lit = canvas.offer(Hotspot(("in play", title), box.copy(), tip=tip))
    canvas.plate(box, canvas.skin.sunk, theme.GOLD if lit else theme.BRASS, radius=4)
    room = inset(box, 2)
    canvas.picture(picture, cut_left(room, room.height, gap=6))
    if has_words:
        if gloss:
            canvas.gloss(cut_bottom(room.copy(), 16), gloss)
        draw_caption(canvas, room, title, caption)


def draw_caption(canvas: Canvas, box: FRect, title: str, caption: str) -> None:
    style = theme.NAME.sized(15).inked(theme.GOLD)
    canvas.write(title, cut_top(box, box.height - 15), style, abridged=True)
    canvas.write(caption, box, theme.CAPTION, top=True, abridged=True)
