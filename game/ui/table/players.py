"""Who plays a seat: a person, or a bot of some level."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import FRect

from game.text.bots import player
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon
from game.ui.drawing.theme import Colour
from game.ui.widgets.buttons import Action, button_face
from game.ui.widgets.tips import Note


def player_icon(level: str | None, ink: Colour) -> Icon:
    return Icon("mdi:robot" if level else "mdi:account", ink)


def player_button(
    canvas: Canvas, key: Hashable, box: FRect, level: str | None, click: Action
) -> None:
    words, room = player(canvas.say, level), inset(box, 8, 2)
    ink = button_face(canvas, Hotspot(key, box, click, partial(Note, *words)))
    canvas.picture(player_icon(level, ink), around(cut_left(room, 20, gap=6).center, 18))
    canvas.picture(Icon("mdi:chevron-right", ink), around(cut_right(room, 14).center, 12))
    canvas.write(words.title, room, theme.NAME)


def draw_whose_turn(canvas: Canvas, bar: FRect, seats: Sequence[int]) -> None:
    """Edge the bar in the colours of those who decide."""
    for seat, part in zip(seats, grid(bar, len(seats)), strict=True):
        canvas.fill(cut_top(part, 3), theme.SEAT_COLOURS[seat])
