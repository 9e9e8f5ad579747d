"""The night's Patrons or Harbingers, as medallions on a rail beside the board."""

from functools import partial

from pygame import FRect

from game.games.arkham import events as ev
from game.games.arkham.options import Use
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_top, inset
from game.ui.drawing.pictures import Disc, Greyed
from game.ui.table.marks import medallion

_RAIL, _GAP, _COUNT = 48, 8, 20


def draw_rail(canvas: Canvas, room: FRect, context: ViewContext) -> None:
    """Draw the level's cards, if it has any, on a rail that is cut from the left of the room."""
    if cards := (*context.state.patrons, *context.position.harbingers):
        rail = cut_left(room, _RAIL)
        canvas.plate(rail, theme.NIGHT, theme.SLATE, radius=3)
        column = inset(rail, 3, 6)
        size = min(column.width, column.height / len(cards) - _GAP)
        for name in cards:
            _draw_medallion(canvas, around(cut_top(column, size, _GAP).center, size), context, name)


def _draw_medallion(canvas: Canvas, box: FRect, context: ViewContext, name: str) -> None:
    """Draw one card. A Patron's has the favours that are left, and a click asks for one."""
    state, event, picture = context.state, context.moment.event, context.picture(name)
    ask = context.taking(Use(context.actor.seat, name)) if context.actor else None
    if isinstance(event, ev.PowerUsed | ev.HarbingerActed) and event.card == name:
        canvas.glow(box, theme.GOLD, 6, 1 - context.moment.progress**3)
    elif ask:
        canvas.glow(box, theme.GOLD, 3)
    canvas.offer(Hotspot(("ladder", name), box, ask, partial(context.card_art.card, name)))
    if name not in state.patrons:
        canvas.picture(medallion(picture, theme.DOOM), box)
        return
    left, count = state.favours.count(name), around(inset(box, 7).bottomright, _COUNT)
    canvas.picture(medallion(picture if left else Greyed(picture), theme.GOLD), box)
    canvas.picture(Disc(theme.NIGHT), count)
    canvas.write(str(left), count, theme.STRONG.sized(14).inked(theme.GOLD), "centre")
