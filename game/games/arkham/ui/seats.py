"""The investigators' seats: their figures and conditions."""

from functools import partial

from pygame import FRect

from game.games.arkham.cards.terms import RESOURCES, Resource
from game.games.arkham.options import PickSeat
from game.games.arkham.rules.scars import scars_of
from game.games.arkham.state import Sheet
from game.games.arkham.text.story_faces import SCAR_TERMS
from game.games.arkham.ui import art
from game.games.arkham.ui.context import ViewContext
from game.games.arkham.ui.orders import addressing
from game.games.arkham.ui.plans import errand_of
from game.games.arkham.ui.tokens import marks_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Greyed
from game.ui.table.seat_rows import Figure, Mark, SeatRow, draw_figures, draw_seat_row, seat_boxes

_SHARES = {"sanity": 0.28, "stamina": 0.28, "money": 0.22, "clues": 0.22}


@cached_panel
def draw_seats(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    sheets = context.state.sheets
    if box:
        with seat_boxes(canvas, box, len(sheets)) as boxes:
            for sheet, place in zip(sheets, boxes, strict=True):
                draw_seat_row(canvas, place, context.moment, row_of(context, sheet))


def row_of(context: ViewContext, sheet: Sheet) -> SeatRow:
    seat, memory, actor = sheet.seat, context.memory, context.actor
    token = art.token(sheet.who, seat)
    inspect = partial(setattr, memory, "inspected", None if memory.inspected == seat else seat)
    return SeatRow(
        ("seat", seat),
        seat,
        Greyed(token) if sheet.absence else token,
        context.words.name(sheet.who),
        partial(context.card_art.card, sheet.who),
        [_figure(context, sheet, resource) for resource in RESOURCES],
        _marks(context, sheet),
        addressing(context, seat) or inspect,
        context.taking(PickSeat(actor.seat, seat)) if actor else None,
        is_acting=sheet is actor,
        is_inspected=memory.inspected == seat,
        errand=errand_of(context, sheet),
    )


def draw_numbers(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    draw_figures(canvas, box, [_figure(context, sheet, resource) for resource in RESOURCES])


def _marks(context: ViewContext, sheet: Sheet) -> list[Mark]:
    words: list[str] = [sheet.absence] if sheet.absence else []
    words += [*marks_of(context.state, sheet), *sheet.statuses]
    marks = [
        Mark((word, sheet.seat), art.icon(word), partial(context.note, word)) for word in words
    ]
    for name in scars_of(context.position, sheet):
        icon = art.icon(SCAR_TERMS[context.position.catalogue.scars[name].vital])
        marks.append(Mark((name, sheet.seat), icon, partial(context.card_art.card, name)))
    if sheet.seat == context.state.first:
        marks.append(Mark("first player", art.icon("first"), partial(context.note, "first")))
    return marks


def _figure(context: ViewContext, sheet: Sheet, resource: Resource) -> Figure:
    count = getattr(sheet, resource)
    text, is_low = str(count), False
    if resource == "sanity" or resource == "stamina":
        text, is_low = f"{count}/{context.position.maximum(sheet, resource)}", count <= 1
    tip = partial(context.note, resource)
    return Figure((resource, sheet.seat), art.icon(resource), text, tip, _SHARES[resource], is_low)
