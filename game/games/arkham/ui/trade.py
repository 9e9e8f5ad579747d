"""Two investigators' money and items, side by side. A click passes a thing across."""

from functools import partial
from math import ceil

from pygame import FRect

from game.games.arkham import questions as qs
from game.games.arkham.options import Give, Take
from game.games.arkham.state import Sheet
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_left, cut_top, grid, inset
from game.ui.drawing.pictures import Image, Layer, stack
from game.ui.table.panes import scrolled
from game.ui.widgets.cards import draw_ware, small_card
from game.ui.widgets.panels import panel

_LOWEST_ROW, _USUAL_ROW = 88, 200


def draw_trade(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    question, sheets = context.moment.question, context.state.sheets
    assert isinstance(question, qs.Trade)
    both = (sheets[question.seat], sheets[question.partner])
    most = 1 + max(len(context.position.holdings(sheet, "item")) for sheet in both)
    with scrolled(canvas, "stage", box, 78 + _LOWEST_ROW * ceil(most / _columns(most))) as room:
        mine, theirs = grid(room, 2, gap=16)
        _draw_wares(canvas, mine, box, context, both[0], Give)
        _draw_wares(canvas, theirs, box, context, both[1], Take)


def _columns(wares: int) -> int:
    return 3 if wares <= 9 else 4


def _draw_wares(
    canvas: Canvas,
    box: FRect,
    stage: FRect,
    context: ViewContext,
    sheet: Sheet,
    deed: type[Give | Take],
) -> None:
    assert context.moment.question
    panel(canvas, box)
    room = inset(box, 12)
    heading = cut_top(room, 44, gap=10)
    canvas.picture(art.token(sheet.who, sheet.seat), cut_left(heading, 44, gap=10))
    canvas.write(context.title_of(sheet), heading, theme.HEADING.sized(19), abridged=True)
    wares = [None, *context.position.holdings(sheet, "item")]
    columns = _columns(len(wares))
    rows = max(int(room.height // _USUAL_ROW), ceil(len(wares) / columns))
    cells = grid(room, columns, rows, gap=8)
    for number, (card, cell) in enumerate(zip(wares, cells, strict=False)):
        click = context.taking(deed(context.moment.question.seat, card))
        tip = partial(context.card_art.card, card) if card else partial(context.note, "money")
        if (
            canvas.offer(
                Hotspot(("ware", sheet.seat, number), cell.copy(), click, tip, stage.inflate(48, 0))
            )
            and click
        ):
            canvas.glow(cell, theme.GOLD)
        if card:
            draw_ware(canvas, cell, context.card_art.card(card))
        else:
            purse = stack(Layer(Image("cards/scene_common")), Layer(art.icon("money"), 0.7))
            small_card(canvas, cell, purse, theme.SLATE, f"${sheet.money}")
