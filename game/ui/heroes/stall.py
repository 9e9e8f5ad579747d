"""The Junk Dealer's stall."""

from collections import Counter
from functools import partial
from math import ceil

from pygame import FRect

from game.heroes.options import Buy
from game.heroes.rules.trade import buying_price
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, grid, inset
from game.ui.drawing.pictures import Greyed, Image, Stretched
from game.ui.heroes.looks import icon
from game.ui.heroes.showing import Showing
from game.ui.table.marks import draw_count
from game.ui.widgets.cards import small_card
from game.ui.widgets.scrolling import Scroller

_WARE = (100, 104)
_LOWEST_STALL = 380


def draw_stall(canvas: Canvas, box: FRect, showing: Showing, shelves: Scroller) -> None:
    say, sheet, items = showing.say, showing.actor, showing.position.catalogue.items
    cramped = box.height < _LOWEST_STALL
    canvas.picture((Image if cramped else Stretched)("folk/screens/dealer"), box)
    canvas.offer(
        Hotspot(
            "stall", box.copy(), showing.moment.click_on_board(None), tab_stop=False, solid=True
        )
    )
    room = inset(box, 16, 4 if cramped else box.height * 0.115)
    cut_left(room, box.width * 0.27)
    stock = Counter(showing.state.piles["dealer"])
    hint = say("Click a ware to buy it, or an item in your inventory to sell it or give it away.")
    note = cut_bottom(room, 38, gap=4)
    canvas.plate(note, theme.veiled(theme.NIGHT, 215), theme.BRASS)
    canvas.write(
        hint if stock else say("The shelves are bare. He will still buy."),
        inset(note, 8, 2),
        theme.SMALL,
        "centre",
    )
    columns = int(Scroller.width_in(room) // _WARE[0])
    rows = max(1, ceil(len(stock) / columns))
    wares = sorted(stock, key=lambda card: (-items[card].price, showing.words.name(card)))
    wares.sort(key=lambda card: buying_price(showing.position, sheet, card) > sheet.experience)
    with shelves.view(canvas, room, rows * _WARE[1]) as shelf:
        for card, cell in zip(wares, grid(shelf, columns, rows), strict=False):
            if cell.colliderect(room):
                _draw_ware(canvas, inset(cell, 5, 6), box, showing, card, stock[card])


def _draw_ware(
    canvas: Canvas, box: FRect, stall: FRect, showing: Showing, card: str, copies: int
) -> None:
    sheet = showing.actor
    price = buying_price(showing.position, sheet, card)
    click = showing.moment.taking(Buy(sheet.seat, card, price))
    if (
        canvas.offer(
            Hotspot(("ware", card), box.copy(), click, partial(showing.looks.card, card), stall)
        )
        and click
    ):
        canvas.glow(box, theme.GOLD)
    picture, colour = showing.looks.picture(card)
    if price > sheet.experience:
        picture, colour = Greyed(picture), canvas.skin.sunk
    small_card(canvas, box, picture, colour, showing.words.name(card))
    tag = around((box.left + 16, box.top + 5), 36, 20)
    canvas.plate(tag, theme.NIGHT, theme.BRASS, radius=10)
    canvas.gloss(tag, partial(showing.note, "experience"))
    room = inset(tag, 3, 2)
    canvas.picture(icon("experience"), cut_left(room, 16))
    canvas.write(str(price), room, theme.STRONG, "centre")
    if copies > 1:
        draw_count(canvas, around((box.right - 16, box.top + 16), 24), copies)
