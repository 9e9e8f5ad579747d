"""The seats down the left: who plays, how he is faring, and when he is asked to react."""

from dataclasses import replace
from functools import partial
from typing import get_args

from pygame import FRect

from game.engine import Eagerness
from game.games.heroes.options import PickSeat
from game.games.heroes.state import Sheet
from game.games.heroes.ui.card_art import icon, token
from game.games.heroes.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.panel_cache import cached_panel
from game.ui.drawing.pictures import Icon
from game.ui.table.panes import pane
from game.ui.table.players import player_label
from game.ui.widgets.buttons import button_face
from game.ui.widgets.tips import Note

_SHORTEST, _TALLEST = 86, 104
_SETTINGS: tuple[Eagerness, ...] = get_args(Eagerness)


@cached_panel
def draw_seats(canvas: Canvas, box: FRect, context: ViewContext) -> None:
    sheets = context.state.sheets
    if not box:
        return
    with pane(canvas, "seats", box, _SHORTEST * len(sheets) + 8) as whole:
        room = inset(whole, 4)
        height = min(_TALLEST, room.height / len(sheets)) - 3
        for sheet in sheets:
            _draw_seat(canvas, cut_top(room, height, gap=3), context, sheet)


def _draw_seat(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    seat, memory, skin = sheet.seat, context.memory, canvas.skin
    is_acting = seat == (context.actor.seat if context.is_passed_by else context.state.acting)
    pick = context.moment.taking(PickSeat(context.actor.seat, seat))
    inspect = partial(setattr, memory, "inspected", None if memory.inspected == seat else seat)
    lit = canvas.offer(
        Hotspot(
            ("seat", seat), box.copy(), pick or inspect, partial(context.card_art.card, sheet.who)
        )
    )
    edge = theme.GOLD if lit or memory.inspected == seat else skin.raised
    canvas.plate(
        box,
        skin.raised if is_acting else skin.sunk,
        theme.SEAT_COLOURS[seat] if is_acting else edge,
        foot=170,
    )
    room = inset(box, 4, 3)
    draw_numbers(canvas, cut_bottom(room, 20, gap=2), context, sheet)
    canvas.picture(token(sheet.who, seat), around(cut_left(room, 52, gap=5).center, 52))
    if seat in context.moment.setup.people:
        draw_setting(canvas, cut_bottom(room, 20, gap=1), context, seat)
    player_label(canvas, cut_bottom(room, 16), context.moment, seat, pick)
    is_low = room.height < 24  # there is no second line, and the tip has the name whole
    canvas.write(context.words.name(sheet.who), room, theme.NAME.sized(14), abridged=is_low)


def draw_setting(canvas: Canvas, box: FRect, context: ViewContext, seat: int) -> None:
    words, player = context.words, context.moment.setup.seats[seat]
    following = _SETTINGS[(_SETTINGS.index(player.reactions) + 1) % len(_SETTINGS)]
    click = partial(context.moment.change_seat, seat, replace(player, reactions=following))
    meanings = "\n".join(f"{words.term(each)}. {words.explain(each)}" for each in _SETTINGS)
    tip = partial(Note, context.say("When to ask about meddling"), meanings)
    room = inset(box, 5, 1)
    ink = button_face(canvas, Hotspot(("reactions", seat), box, click, tip))
    canvas.picture(Icon("mdi:hand-back-right", ink), around(cut_left(room, 13, gap=4).center, 12))
    canvas.write(words.term(player.reactions), room, theme.SMALL.sized(12).inked(ink))


def draw_numbers(canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet) -> None:
    position, width = context.position, box.width
    for word, share, text in (
        ("health", 0.31, f"{position.health(sheet)}/{position.maximum(sheet, 'health')}"),
        ("mana", 0.29, f"{position.mana(sheet)}/{position.maximum(sheet, 'mana')}"),
        ("level", 0.18, str(sheet.level)),
        ("experience", 0.22, str(sheet.experience)),
    ):
        cell = cut_left(box, width * share)
        canvas.offer(
            Hotspot(
                (word, sheet.seat), cell.copy(), tip=partial(context.note, word), tab_stop=False
            )
        )
        canvas.picture(icon(word), around(cut_left(cell, 16, gap=1).center, 16))
        canvas.write(text, cell, theme.STRONG.sized(14))
