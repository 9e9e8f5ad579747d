"""The seats down the left: who plays, and how he is faring."""

from functools import partial

from pygame import FRect

from game.games.arkham.cards.terms import RESOURCES
from game.games.arkham.options import PickSeat
from game.games.arkham.state import Sheet
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, fan, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Greyed
from game.ui.table.panes import pane
from game.ui.table.players import player_label

SHORTEST, TALLEST = 66, 96
_WIDTHS = {"sanity": 0.27, "stamina": 0.27, "money": 0.23, "clues": 0.23}


@cached_panel
def draw_seats(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    sheets = context.state.sheets
    if not box:
        return
    with pane(canvas, "seats", box, SHORTEST * len(sheets) + 8) as whole:
        room = inset(whole, 4)
        height = min(TALLEST, room.height / max(1, len(sheets))) - 3
        for sheet in sheets:
            draw_seat(canvas, cut_top(room, height, gap=3), context, sheet)


def draw_seat(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    seat, memory = sheet.seat, context.memory
    is_acting = sheet is context.actor
    pick = context.taking(PickSeat(context.actor.seat, seat)) if context.actor else None
    inspect = partial(setattr, memory, "inspected", None if memory.inspected == seat else seat)
    tip = partial(context.card_art.card, sheet.who)
    lit = canvas.offer(Hotspot(("seat", seat), box.copy(), pick or inspect, tip))
    edge = (
        theme.SEAT_COLOURS[seat]
        if is_acting
        else theme.GOLD
        if lit or memory.inspected == seat
        else theme.SLATE
    )
    canvas.plate(box, theme.SLATE if is_acting else theme.INK, edge, foot=190)
    room = inset(box, 4, 3)
    draw_numbers(canvas, cut_bottom(room, 20, gap=1), context, sheet)
    token = around(cut_left(room, min(54, room.height), gap=5).center, min(54, room.height))
    picture = art.token(sheet.who, seat)
    canvas.picture(Greyed(picture) if sheet.absence else picture, token)
    if seat == context.state.first:
        lantern = around((token.left + 6, token.top + 8), 24)
        note = partial(context.note, "first")
        canvas.offer(Hotspot("first player", lantern.copy(), tip=note, tab_stop=False))
        canvas.picture(art.icon("first"), lantern)
    is_roomy = room.height > 56
    canvas.write(context.words.name(sheet.who), cut_top(room, 21), theme.NAME.sized(15))
    marks = (
        cut_bottom(room, 19) if is_roomy else cut_right(room, min(60, 19 * len(_conditions(sheet))))
    )
    _draw_conditions(canvas, marks, context, sheet)
    player_label(canvas, cut_top(room, 17), context.moment, seat, pick)


def _conditions(sheet: Sheet) -> list[str]:
    marks = [mark for mark in ("delayed", "explored") if getattr(sheet, mark)]
    return [*([sheet.absence] if sheet.absence else []), *marks, *sheet.statuses]


def _draw_conditions(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    words = _conditions(sheet)
    for word, place in zip(words, fan(box, len(words), 19, 1), strict=True):
        canvas.offer(
            Hotspot(
                (word, sheet.seat), place.copy(), tip=partial(context.note, word), tab_stop=False
            )
        )
        canvas.picture(art.icon(word), around(place.center, 19))


def draw_numbers(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    width = box.width
    for resource in RESOURCES:
        cell = cut_left(box, width * _WIDTHS[resource])
        count, colour = getattr(sheet, resource), theme.CREAM
        text = str(count)
        if resource == "sanity" or resource == "stamina":
            text = f"{count}/{context.position.maximum(sheet, resource)}"
            colour = theme.BAD if count <= 1 else colour
        tip = partial(context.note, resource)
        canvas.offer(Hotspot((resource, sheet.seat), cell.copy(), tip=tip, tab_stop=False))
        canvas.picture(art.icon(resource), around(cut_left(cell, 16, gap=1).center, 16))
        canvas.write(text, cell, theme.STRONG.sized(14).inked(colour))
