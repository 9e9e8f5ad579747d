"""The night's Patrons or Harbingers, as medallions in a corner of the board."""

from functools import partial

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_top, inset
from game.ui.drawing.pictures import Disc, Greyed
from game.ui.table.marks import medallion

_SIZE, _COUNT = 46, 20


def draw_ladder(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    """Draw each card's medallion. A Patron's has the favours that are left."""
    state, event, column = context.state, context.moment.event, cut_left(inset(box, 6), _SIZE)
    for name in (*state.patrons, *context.position.harbingers):
        cell, is_patron = cut_top(column, _SIZE, gap=4), name in state.patrons
        left, picture = state.favours.count(name), context.picture(name)
        if isinstance(event, ev.PowerUsed | ev.HarbingerActed) and event.card == name:
            canvas.glow(cell, theme.GOLD, 6, 1 - context.moment.progress**3)
        tip = partial(context.card_art.card, name)
        canvas.offer(Hotspot(("ladder", name), cell.copy(), tip=tip))
        face = Greyed(picture) if is_patron and not left else picture
        canvas.picture(medallion(face, theme.GOLD if is_patron else theme.DOOM), cell)
        if is_patron:
            count = around(inset(cell, _COUNT / 2 - 3).bottomright, _COUNT)
            canvas.picture(Disc(theme.NIGHT), count)
            canvas.write(str(left), count, theme.STRONG.sized(14).inked(theme.GOLD), "centre")
