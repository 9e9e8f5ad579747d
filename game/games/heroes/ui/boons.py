"""The boons on offer: a row of cards, each with its price in Glory."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.games.heroes import options as op
from game.games.heroes.ui.card_art import icon
from game.games.heroes.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, grid, inset
from game.ui.drawing.pictures import Greyed
from game.ui.table.panes import scrolled
from game.ui.widgets.buttons import button_face
from game.ui.widgets.cards import draw_ware
from game.ui.widgets.scrolling import Scroller

_NARROWEST, _WIDEST = 150, 230
_HEIGHT, _TAG = 420, 40


def boons_in(context: ViewContext) -> list[op.BuyBoon]:
    """Return the purchases that a decision lists, in the order in which the boons were laid out."""
    decision = context.moment.decision
    assert decision
    listed = (*decision.options, *(each.option for each in decision.barred))
    boons = [each for each in listed if isinstance(each, op.BuyBoon)]
    return sorted(boons, key=lambda each: context.state.boons_offered.index(each.card))


def is_tempted(context: ViewContext) -> bool:
    """Return whether he can afford a boon before his roll, and has not walked past with as much."""
    sheet = context.actor
    can_afford = any(isinstance(each, op.BuyBoon) for each in context.moment.options)
    return can_afford and context.memory.glory_kept.get(sheet.seat) != sheet.glory


def draw_boons(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    boons, width = boons_in(context), Scroller.width_in(box)
    columns = max(1, min(len(boons), int(width // _NARROWEST)))
    rows, height = -(-len(boons) // columns), max(_NARROWEST + _TAG, min(_HEIGHT, box.height))
    with scrolled(canvas, "stage", box, rows * height, tuple(boons)) as sheet:
        area = around(sheet.center, min(width, columns * _WIDEST), rows * height)
        for boon, cell in zip(boons, grid(area, columns, rows), strict=False):
            _draw_boon(canvas, inset(cell, 4), context, boon)


def _draw_boon(canvas: Canvas, box: FRect, context: ViewContext, boon: op.BuyBoon) -> None:
    click, card = context.moment.taking(boon), context.card_art.card(boon.card)
    hotspot = Hotspot(("boon", boon.card), box.copy(), click, card.itself, tab_stop=False)
    if (canvas.offer(hotspot) or canvas.is_pointed_at(boon)) and click:
        canvas.glow(box, theme.GOLD, 10)
    tag = cut_bottom(box, _TAG, gap=3)
    # One that is given free keeps its usual price, for him to weigh the gift by.
    figures = (each for each in card.figures if each.slot != "price" or not boon.price)
    ware = replace(card, figures=tuple(figures))
    if not click:
        ware = replace(ware, picture=Greyed(card.picture), colour=canvas.skin.sunk)
    draw_ware(canvas, box, ware)
    tip = partial(context.card_art.card, boon.card)
    ink = button_face(canvas, Hotspot(("price", boon.card), tag.copy(), click, tip))
    price, style = str(boon.price) if boon.price else context.say("Free"), theme.NAME.sized(20)
    row = around(tag.center, canvas.measure(price, style).x + 36, tag.height)
    canvas.picture(icon("glory"), around(cut_left(row, 30, gap=4).center, 30), 1 if click else 0.5)
    canvas.write(price, row, style.inked(ink))
