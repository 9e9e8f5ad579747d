"""Two investigators' money and items, side by side. A click passes a thing across."""

from functools import partial
from math import ceil

from pygame import FRect

from game.arkham.options import Give, Take
from game.arkham.state import Sheet
from game.ui.arkham import art
from game.ui.arkham.showing import Showing
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import cut_left, cut_top, grid, inset
from game.ui.drawing.pictures import Image, Layer, stack
from game.ui.widgets.cards import small_card
from game.ui.widgets.panels import panel


def draw_trade(canvas: Canvas, box: FRect, showing: Showing) -> None:
    question, sheets = showing.moment.question, showing.state.sheets
    assert question
    assert question.partner is not None
    mine, theirs = grid(box, 2, gap=16)
    _draw_wares(canvas, mine, box, showing, sheets[question.seat], Give)
    _draw_wares(canvas, theirs, box, showing, sheets[question.partner], Take)


def _draw_wares(
    canvas: Canvas,
    box: FRect,
    stage: FRect,
    showing: Showing,
    sheet: Sheet,
    deed: type[Give | Take],
) -> None:
    assert showing.moment.question
    panel(canvas, box)
    room = inset(box, 12)
    heading = cut_top(room, 44, gap=10)
    canvas.picture(art.token(sheet.who, sheet.seat), cut_left(heading, 44, gap=10))
    canvas.write(showing.title_of(sheet), heading, theme.HEADING.sized(19), abridged=True)
    wares = [None, *showing.position.holdings(sheet, "item")]
    columns = 3 if len(wares) <= 9 else 4
    cells = grid(room, columns, max(3, ceil(len(wares) / columns)), gap=8)
    for number, (card, cell) in enumerate(zip(wares, cells, strict=False)):
        click = showing.taking(deed(showing.moment.question.seat, card))
        tip = partial(showing.looks.card, card) if card else None
        if (
            canvas.offer(
                Hotspot(("ware", sheet.seat, number), cell.copy(), click, tip, stage.inflate(48, 0))
            )
            and click
        ):
            canvas.glow(cell, theme.GOLD)
        if card:
            small_card(canvas, cell, *showing.looks.picture(card), showing.words.name(card))
        else:
            purse = stack(Layer(Image("cards/scene_common")), Layer(art.icon("money"), 0.7))
            small_card(canvas, cell, purse, theme.SLATE, f"${sheet.money}")
