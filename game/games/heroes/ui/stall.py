"""The Junk Dealer's stall."""

from collections import Counter
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from game.games.heroes.options import Buy, Discard, Give, Sell, Swap
from game.games.heroes.rules.trade import buying_price
from game.games.heroes.text.figures import price_tag
from game.games.heroes.ui.context import ViewContext
from game.text.grammar import sentence
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, grid, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Greyed, Image, Stretched
from game.ui.table.marks import draw_count
from game.ui.widgets.cards import Card, draw_ware, ware_grid
from game.ui.widgets.scrolling import Scroller

DEALER = "folk/screens/dealer"
_LOWEST_STALL = 380


@cached_panel
def draw_stall(canvas: Canvas, box: FRect, context: ViewContext, shelves: Scroller) -> None:
    sheet, items = context.actor, context.position.catalogue.items
    cramped = box.height < _LOWEST_STALL
    canvas.picture((Image if cramped else Stretched)(DEALER), box)
    canvas.offer(
        Hotspot(
            "stall", box.copy(), context.moment.click_on_board(None), tab_stop=False, solid=True
        )
    )
    room = inset(box, 16, 4 if cramped else box.height * 0.115)
    cut_left(room, box.width * 0.27)
    stock = Counter(context.state.piles["dealer"])
    if not cramped:
        room.height += box.height * 0.095  # the note lies on the counter's front
    room = canvas.in_sight(room)
    note = cut_bottom(room, 38, gap=4)
    canvas.plate(note, theme.with_alpha(theme.NIGHT, 215), theme.BRASS)
    canvas.write(_hint(context, bool(stock)), inset(note, 8, 2), theme.SMALL, "centre")
    columns, (across, down) = ware_grid(Scroller.width_in(room), room.height, max(1, len(stock)))
    rows = max(1, ceil(len(stock) / columns))
    awning = room.top - canvas.in_sight(inset(box, 4)).top
    overflow = min(awning, max(0, rows * down - room.height))  # hung over the awning
    room = FRect(room.left, room.top - overflow, room.width, room.height + overflow)
    wares = sorted(stock, key=lambda card: (-items[card].price, context.words.name(card)))
    wares.sort(key=lambda card: buying_price(context.position, sheet, card) > sheet.experience)
    with shelves.view(canvas, room, max(room.height, rows * down)) as shelf:
        cells = grid(around(shelf.center, columns * across, rows * down), columns, rows)
        for card, cell in zip(wares, cells, strict=False):
            if cell.colliderect(room):
                _draw_ware(canvas, inset(cell, 4), box, context, card, stock[card])


def _hint(context: ViewContext, has_stock: bool) -> str:
    """Return the line under the shelves, which invites only the clicks that would work."""
    say, kinds = context.say, {type(each) for each in context.moment.options}
    if not has_stock:
        return say("The shelves are bare. He will still buy.")
    if not kinds:
        return say("The Junk Dealer serves one hero at a time.")
    buying = say("Click a ware to buy it.") if Buy in kinds else say("You can afford nothing here.")
    if kinds.isdisjoint((Sell, Give, Swap, Discard)):
        return buying
    return f"{buying} {say('Click an item in your inventory to part with it.')}"


def _draw_ware(
    canvas: Canvas, box: FRect, stall: FRect, context: ViewContext, card: str, copies: int
) -> None:
    sheet = context.actor
    price = buying_price(context.position, sheet, card)
    click = context.moment.taking(Buy(sheet.seat, card, price))
    tip = partial(_ware_card, context, Buy(sheet.seat, card, price))
    if canvas.offer(Hotspot(("ware", card), box.copy(), click, tip, stall)) and click:
        canvas.glow(box, theme.GOLD)
    ware = context.card_art.card(card)
    figures = (each for each in ware.figures if each.slot != "price")
    ware = replace(ware, figures=(*figures, price_tag(context.say, price)))
    if price > sheet.experience:
        ware = replace(ware, picture=Greyed(ware.picture), colour=canvas.skin.sunk)
    draw_ware(canvas, box, ware)
    if copies > 1:
        draw_count(canvas, around((box.right - 16, box.top + 16), 24), f"×{copies}")


def _ware_card(context: ViewContext, purchase: Buy) -> Card:
    """Return the ware's card, with the reason if it cannot be bought."""
    card, decision = context.card_art.card(purchase.card), context.moment.decision
    barred = (each for each in decision.barred if each.option == purchase) if decision else ()
    reasons = (sentence(context.words.reason(each)) for each in barred)
    return replace(card, rules=(*card.rules, *reasons))
