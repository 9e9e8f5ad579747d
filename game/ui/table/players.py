"""Who plays a seat: a person, or a bot of some level."""

from collections.abc import Hashable, Mapping
from functools import partial

from pygame import FRect

from game.text.bots import player
from game.text.grammar import dotted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon
from game.ui.drawing.theme import Colour
from game.ui.table.view import Character, Moment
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


def player_label(
    canvas: Canvas, box: FRect, moment: Moment, number: int, pick: Action | None
) -> None:
    """Draw who plays a seat: a bot's level, or a person's name if he has one.

    While the rules ask for a seat, a click on its label `pick`s it too.
    """
    say, room, seat = canvas.say, box.copy(), moment.setup.seats[number]
    click = partial(moment.hand_over, number) if moment.hand_over else None
    words = player(say, seat.bot)
    about = (
        f"{words.detail} {say('Click to change who plays.')}"
        if click and not pick
        else words.detail
    )
    tip = partial(Note, dotted(words.title, seat.name), about)
    lit = canvas.offer(Hotspot(("who plays", number), box.copy(), pick or click, tip))
    ink = theme.GOLD if lit and click else theme.MIST
    canvas.picture(player_icon(seat.bot, ink), around(cut_left(room, 15, gap=3).center, 13))
    text = words.title if seat.bot else seat.name or words.title
    canvas.write(text, room, theme.CAPTION.inked(ink), abridged=True)


def draw_whose_turn(
    canvas: Canvas, bar: FRect, deciders: Mapping[int, Character], tab_at: float | None
) -> None:
    """Edge the bar in the colours of those who decide. With `tab_at`, add a tab that names him."""
    for seat, part in zip(deciders, grid(bar, len(deciders)), strict=True):
        canvas.fill(cut_top(part, 3), theme.SEAT_COLOURS[seat])
    if tab_at is not None:
        [(seat, character)] = deciders.items()
        call = canvas.say("Your move: {who}", who=character.title)
        style = theme.NAME.inked(theme.SEPIA)
        tab = FRect(0, 0, min(bar.width * 0.6, canvas.measure(call, style).x + 24), 26)
        tab.bottomleft = (tab_at + 6, bar.top + 3)
        canvas.cover(tab)
        canvas.plate(tab, theme.SEAT_COLOURS[seat], theme.NIGHT)
        canvas.write(call, inset(tab, 8, 2), style, "centre", abridged=True)
