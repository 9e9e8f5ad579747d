"""The heroes' seats: their figures, and when each person is asked to react."""

from dataclasses import replace
from functools import partial
from typing import get_args

from pygame import FRect

from game.engine import Eagerness
from game.games.heroes.options import PickSeat
from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import icon, token
from game.games.heroes.ui.context import ViewContext
from game.text.grammar import dotted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Icon
from game.ui.table.seat_rows import Figure, Mark, SeatRow, draw_figures, draw_seat_row, seat_boxes
from game.ui.widgets.tips import Note

_SETTINGS: tuple[Eagerness, ...] = get_args(Eagerness)
_HANDS: dict[Eagerness, str] = {
    "always": "mdi:hand-wave",
    "smart": "mdi:hand-back-right",
    "never": "mdi:hand-back-right-off-outline",
}


@cached_panel
def draw_seats(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    sheets = context.state.sheets
    if box:
        with seat_boxes(canvas, box, len(sheets)) as boxes:
            for sheet, place in zip(sheets, boxes, strict=True):
                draw_seat_row(canvas, place, context.moment, row_of(context, sheet))


def row_of(context: ViewContext, sheet: Sheet) -> SeatRow:
    seat, memory = sheet.seat, context.memory
    return SeatRow(
        ("seat", seat),
        seat,
        token(sheet.who, seat),
        context.words.name(sheet.who),
        partial(context.card_art.card, sheet.who),
        _figures(context, sheet),
        [_reactions(context, seat)] if seat in context.moment.setup.people else [],
        partial(setattr, memory, "inspected", None if memory.inspected == seat else seat),
        context.moment.taking(PickSeat(context.actor.seat, seat)),
        is_acting=seat == (context.actor.seat if context.is_passed_by else context.state.acting),
        is_inspected=memory.inspected == seat,
    )


def draw_numbers(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    draw_figures(canvas, box, _figures(context, sheet))


def _reactions(context: ViewContext, seat: int) -> Mark:
    """Return the button that sets when a person is asked about meddling."""
    words, player = context.words, context.moment.setup.seats[seat]
    following = _SETTINGS[(_SETTINGS.index(player.reactions) + 1) % len(_SETTINGS)]
    click = partial(context.moment.change_seat, seat, replace(player, reactions=following))
    title = dotted(context.say("When to ask about meddling"), words.term(player.reactions))
    meanings = "\n".join(f"{words.term(each)}. {words.explain(each)}" for each in _SETTINGS)
    hand = Icon(_HANDS[player.reactions], theme.GOLD)
    return Mark(("reactions", seat), hand, partial(Note, title, meanings), click)


def _figures(context: ViewContext, sheet: Sheet) -> list[Figure]:
    position, health = context.position, context.position.health(sheet)
    return [
        Figure((word, sheet.seat), icon(word), text, partial(context.note, word), share, is_low)
        for word, share, text, is_low in (
            ("health", 0.31, f"{health}/{position.maximum(sheet, 'health')}", health <= 1),
            ("mana", 0.29, f"{position.mana(sheet)}/{position.maximum(sheet, 'mana')}", False),
            ("level", 0.18, str(sheet.level), False),
            ("experience", 0.22, str(sheet.experience), False),
        )
    ]
