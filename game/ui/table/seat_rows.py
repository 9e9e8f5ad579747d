"""The seats at the top of the column: who plays each, and how he is faring."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.text.bots import player
from game.text.grammar import dotted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import (
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    fan,
    grid,
    inset,
)
from game.ui.drawing.pictures import Picture
from game.ui.table.panes import LOW_SEAT, TALL_SEAT, pane
from game.ui.table.players import player_icon
from game.ui.table.view import Moment
from game.ui.widgets.buttons import Action
from game.ui.widgets.tips import Note

_TALLEST = 64
_MARK = 17
_BESIDE_MARKS = 158
"""The width of the name and the figures of a low seat, whose marks stand beside both."""
_LEAST_ERRAND = 62
_LEAST_TALL = TALL_SEAT - 5


class Figure(NamedTuple):
    """A number with its icon."""

    key: Hashable
    icon: Picture
    text: str
    tip: Callable[[], Tip]
    share: float
    """Its part of the row's width."""
    is_low: bool = False


class Mark(NamedTuple):
    """An icon for a condition or a setting."""

    key: Hashable
    icon: Picture
    tip: Callable[[], Tip]
    click: Action | None = None


class Errand(NamedTuple):
    """What a bot is about, in an icon and a word or two."""

    icon: Picture
    words: str
    tip: Callable[[], Tip]
    is_ordered: bool


class SeatRow(NamedTuple):
    key: Hashable
    seat: int
    token: Picture
    name: str
    tip: Callable[[], Tip]
    figures: Sequence[Figure]
    marks: Sequence[Mark]
    inspect: Action
    pick: Action | None
    """Chooses the seat, while the rules ask for one."""
    is_acting: bool = False
    is_inspected: bool = False
    names_the_player: bool = True
    titles: Sequence[Mark] = ()
    """Shown at the corners of the token, where they take no room. There may be two."""
    errand: Errand | None = None
    """Shown after the name, in place of the bot's level."""


@contextmanager
def seat_boxes(canvas: Canvas, box: FRect, count: int) -> Iterator[list[FRect]]:
    """Draw the seats' panel, and yield a box for each of so many rows."""
    with pane(canvas, "seats", box, (LOW_SEAT - 1) * count + 6) as whole:
        room = inset(whole, 3)
        height = min(_TALLEST, (room.height + 1) / max(1, count))
        yield [cut_top(room, height - 1, gap=1) for _ in range(count)]


def draw_seat_row(canvas: Canvas, box: FRect, moment: Moment, row: SeatRow) -> None:
    """Draw a seat's name over its figures. In a low box both are smaller."""
    skin = canvas.skin
    click = row.pick or partial(_inspect, row, moment)
    lit = canvas.offer(Hotspot(row.key, box.copy(), click, row.tip))
    edge = theme.GOLD if lit or row.is_inspected or row.pick else skin.raised
    edge = theme.SEAT_COLOURS[row.seat] if row.is_acting else edge
    canvas.plate(box, skin.raised if row.is_acting else skin.sunk, edge, radius=4, foot=190)
    room = inset(box, 2, 1)
    side = min(46, room.height)
    canvas.picture(row.token, face := around(cut_left(room, side, gap=4).center, side))
    for title, corner in zip(row.titles, ("topleft", "bottomleft"), strict=False):
        place = around((0, 0), max(15, side * 0.5))
        place = place.move_to(**{corner: getattr(face.inflate(4, 2), corner)})
        canvas.offer(Hotspot(title.key, place, click, title.tip, tab_stop=False))
        canvas.picture(title.icon, place)
    room, is_low = around(room.center, room.width, min(room.height, 42)), box.height < _LEAST_TALL
    lines = cut_left(room, _BESIDE_MARKS) if is_low else room
    draw_figures(canvas, cut_bottom(lines, lines.height / 2), row.figures, click)
    if row.names_the_player:
        _draw_player(canvas, cut_right(room, _MARK + 1), moment, row)
    marks = cut_right(room, min(room.width, 90, (_MARK + 1) * len(row.marks)))
    for mark, place in zip(row.marks, _places(marks, len(row.marks), is_low), strict=True):
        spot = Hotspot(
            mark.key, place.copy(), mark.click or click, mark.tip, tab_stop=bool(mark.click)
        )
        if canvas.offer(spot) and mark.click:
            canvas.plate(place, skin.lit, theme.GOLD, radius=3)
        canvas.picture(mark.icon, around(place.center, min(_MARK - 1, *place.size)))
    _draw_names(canvas, lines, moment, row, 12 if is_low else 14, click)


def _places(box: FRect, count: int, is_low: bool) -> list[FRect]:
    """Return the marks' places. Beside a low seat, those that would overlap go in two rows."""
    if is_low and count * _MARK > box.width:
        return list(grid(box, ceil(count / 2), 2))[-count:]
    return list(fan(box, count, _MARK, 1))


def _inspect(row: SeatRow, moment: Moment) -> None:
    moment.uncover_the_sheet()
    row.inspect()


def draw_figures(
    canvas: Canvas, box: FRect, figures: Sequence[Figure], click: Action | None = None
) -> None:
    room, side = box.copy(), min(15 if box.width < 180 else 17, round(box.height) + 1)
    for figure in figures:
        cell = cut_left(room, box.width * figure.share)
        canvas.offer(Hotspot(figure.key, cell.copy(), click, figure.tip, tab_stop=False))
        canvas.picture(figure.icon, around(cut_left(cell, side, gap=1).center, side))
        ink = theme.BAD if figure.is_low else theme.CREAM
        canvas.write(figure.text, cell, theme.STRONG.sized(side - 1).inked(ink))


def _draw_names(
    canvas: Canvas, room: FRect, moment: Moment, row: SeatRow, size: float, click: Action
) -> None:
    """Draw the player's name if he has one, then the character's, then a bot's level if it fits."""
    seat, style = moment.setup.seats[row.seat], theme.NAME.sized(size)
    if not row.names_the_player:
        first, second = row.name, ""
    elif seat.name:
        first, second = seat.name, row.name
    else:
        first, second = row.name, player(canvas.say, seat.bot).title
    own = room.move_to(width=room.width - _LEAST_ERRAND) if row.errand else room
    cut_left(room, canvas.write(first, own, style, abridged=True).width + 6)
    if row.errand:
        canvas.offer(
            Hotspot(("errand", row.seat), room.copy(), click, row.errand.tip, tab_stop=False)
        )
        canvas.picture(row.errand.icon, around(cut_left(room, size + 1, gap=2).center, size + 1))
        ink = theme.GOLD if row.errand.is_ordered else theme.CREAM
        canvas.write(row.errand.words, room, theme.CAPTION.inked(ink), abridged=True)
    elif second and canvas.measure(second, theme.CAPTION).x <= room.width:
        canvas.write(second, room, theme.CAPTION)


def _draw_player(canvas: Canvas, box: FRect, moment: Moment, row: SeatRow) -> None:
    """Draw the icon of a person or a bot, which changes who plays the seat."""
    say, seat = canvas.say, moment.setup.seats[row.seat]
    click = partial(moment.hand_over, row.seat) if moment.hand_over else None
    words = player(say, seat.bot)
    about = words.detail
    if click and not row.pick:
        about = f"{about} {say('Click to change who plays.')}"
    tip = partial(Note, dotted(words.title, seat.name), about)
    lit = canvas.offer(Hotspot(("who plays", row.seat), box.copy(), row.pick or click, tip))
    ink = theme.GOLD if lit and click else theme.MIST
    canvas.picture(player_icon(seat.bot, ink), around(box.center, 13))
