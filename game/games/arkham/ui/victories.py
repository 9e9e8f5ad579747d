"""The two ways to win by the gates, as the strip along the top tracks them."""

from functools import partial

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, inset
from game.ui.drawing.pictures import Emblem, Picture
from game.ui.widgets.tips import Note

_CAPTION = theme.CAPTION.sized(11).inked(theme.GOOD)
_GROUND = (14, 40, 34)


def draw_victories(canvas: Canvas, room: FRect, context: ViewContext, has_captions: bool) -> None:
    """Draw the count of seals, and what closing every gate still needs, cut from the room's end."""
    say, position, event = context.say, context.position, context.moment.event
    seals, trophies = position.objective("seals"), position.objective("gate_trophies")
    gates = len(context.state.gates)
    if trophies:
        figures = [
            (art.icon("gates"), f"{gates}→0"),
            (Emblem("mdi:trophy", theme.GOLD), f"{trophies.done}/{trophies.needed}"),
        ]
        about = say(
            "Close the last open gate while the team holds a gate trophy for each investigator, "
            "and you win. A trophy that has been spent does not count."
        )
        rows = (
            (context.words.term("gates"), str(gates)),
            (context.words.term("gate_trophies"), figures[1][1]),
        )
        note = partial(Note, say("Victory by closing every gate"), about, rows)
        caption = say("Win: close all") if has_captions else ""
        box = _draw_way(canvas, room, figures, caption)
        canvas.offer(Hotspot("closing", box.copy(), tip=note))
        if isinstance(event, ev.GateClosed):
            canvas.glow(box, theme.GOLD, 5, 1 - context.moment.progress**3)
    if seals:
        figures = [(art.icon("seals"), f"{seals.done}/{seals.needed}")]
        box = _draw_way(canvas, room, figures, say("Win: seal") if has_captions else "")
        canvas.offer(Hotspot("seals", box.copy(), tip=partial(context.note, "seals")))
        if isinstance(event, ev.GateSealed):
            canvas.glow(box, theme.GOLD, 5, 1 - context.moment.progress**3)


def _draw_way(
    canvas: Canvas, room: FRect, figures: list[tuple[Picture, str]], caption: str
) -> FRect:
    """Draw one way to win. With no caption each figure stands under its icon, to take less room."""
    style = theme.NAME.sized(17 if caption else 13)
    widths = [canvas.measure(text, style).x + (26 if caption else 5) for _, text in figures]
    width = max(sum(widths), canvas.measure(caption, _CAPTION).x)
    box = cut_right(room, width + 8, gap=3)
    canvas.plate(box, _GROUND, theme.with_alpha(theme.GOOD, 150), radius=4)
    row = inset(box, 4, 1)
    if caption:
        canvas.write(caption, cut_bottom(row, 14), _CAPTION, "centre")
    cut_left(row, (width - sum(widths)) / 2)
    for (icon, text), each in zip(figures, widths, strict=True):
        cell = cut_left(row, each)
        words = cut_right(cell, each - 22) if caption else cut_bottom(cell, 16)
        canvas.picture(icon, around(cell.center, 19))
        canvas.write(text, words, style, "left" if caption else "centre")
    return box
