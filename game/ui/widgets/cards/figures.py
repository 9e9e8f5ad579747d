"""A card's figures: icons with numbers, each with a tip that names it."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.text.wording import Figure, Label
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Disc
from game.ui.drawing.theme import Colour, Style
from game.ui.widgets.cards.content import CardContent
from game.ui.widgets.tips import Terms

_BAND, _TABLE_ROW = 54, 21
_TABLE_COLUMNS, _TABLE_VALUE, _TABLE_ICON = 3, 26, 19
_LABEL = Style("sans", 13, (226, 208, 164))


def explain(canvas: Canvas, box: FRect, *terms: Label) -> None:
    if terms:
        canvas.gloss(box, Terms(terms).itself)


def number_style(size: float) -> Style:
    return Style("serif_bold", size, theme.WHITE)


def width_of(canvas: Canvas, figure: Figure, height: float) -> float:
    """Return the width that `draw_figure` needs at this height."""
    value = canvas.measure(figure.value, number_style(height * 0.86)).x + 2 if figure.value else 0
    harm = height * 0.2 + width_of(canvas, figure.harm, height) if figure.harm else 0
    return height * 1.04 + value + harm


def draw_figure(canvas: Canvas, card: CardContent, figure: Figure, box: FRect) -> None:
    """Draw an icon and its number, for a dark ground, from the left of a box and at its height."""
    room, height = box.copy(), box.height
    own = cut_left(room, width_of(canvas, figure._replace(harm=None), height), height * 0.2)
    explain(canvas, own, figure.label)
    canvas.picture(card.icon_of(figure), cut_left(own, height, height * 0.04))
    canvas.write(figure.value, own.inflate(2, 0), number_style(height * 0.86), "centre")
    if figure.harm:
        draw_figure(canvas, card, figure.harm, room)


def draw_chip(canvas: Canvas, card: CardContent, figure: Figure, box: FRect) -> None:
    """Draw a figure on a dark plate, which `chip_width` gives the width of."""
    canvas.plate(box, theme.with_alpha(theme.NIGHT, 235), theme.BRASS, radius=box.height / 2)
    draw_figure(canvas, card, figure, inset(box, box.height * 0.2, box.height * 0.13))


def draw_badge(canvas: Canvas, card: CardContent, figure: Figure, picture: FRect) -> None:
    """Draw a figure over its name, on a plate in the bottom right corner of a picture."""
    width = max(width_of(canvas, figure, 30), canvas.measure(figure.label.title, _LABEL).x) + 14
    plate = FRect(0, 0, width, _BAND).move_to(bottomright=picture.bottomright)
    canvas.plate(plate, theme.with_alpha(theme.NIGHT, 235), theme.GOLD)
    _draw_row(canvas, card, [figure], inset(plate, 3, 4))


def chip_width(canvas: Canvas, figure: Figure, height: float) -> float:
    return width_of(canvas, figure, height * 0.74) + height * 0.46


def draw_disc(canvas: Canvas, box: FRect, figure: Figure, colour: Colour) -> None:
    """Draw a figure's number alone, on a disc."""
    canvas.picture(Disc(colour), box)
    canvas.write(figure.value, box, Style("sans_bold", box.height * 0.76, theme.WHITE), "centre")
    explain(canvas, box, figure.label)


def draw_medallion(canvas: Canvas, card: CardContent, figure: Figure, box: FRect) -> None:
    """Draw a figure in a ring: its icon alone, or its number over a smaller icon."""
    for colour, share in ((theme.NIGHT, 1.06), (theme.GOLD, 1), (theme.BRASS, 0.95)):
        canvas.picture(Disc(colour), box.scale_by(share))
    canvas.picture(Disc(canvas.skin.sunk), box.scale_by(0.88))
    explain(canvas, box, figure.label)
    if not figure.value:
        canvas.picture(card.icon_of(figure), box.scale_by(0.64))
        return
    foot = (box.centerx, box.bottom - box.height * 0.08)
    canvas.picture(card.icon_of(figure), around(foot, box.height * 0.48))
    number = box.scale_by(0.8).move(0, -box.height * 0.08)
    canvas.write(figure.value, number, number_style(box.height * 0.56), "centre")


def band_height(card: CardContent) -> float:
    rows = ceil(len(card.figures_in("table")) / _TABLE_COLUMNS)
    return (_BAND if card.figures_in("band") else 0) + (rows * _TABLE_ROW + 6 if rows else 0)


def draw_band(canvas: Canvas, card: CardContent, box: FRect) -> None:
    """Draw the main figures in a row with their names, and the lesser ones in a table below."""
    canvas.plate(box, canvas.skin.raised, theme.BRASS, radius=1, foot=120)
    room = inset(box, 4, 0)
    if main := card.figures_in("band"):
        _draw_row(canvas, card, main, inset(cut_top(room, _BAND), 0, 4))
    if lesser := card.figures_in("table"):
        canvas.fill(FRect(room.left, room.top, room.width, 1), theme.BRASS)
        _draw_table(canvas, card, lesser, inset(room, 3, 3))


def _draw_table(canvas: Canvas, card: CardContent, figures: Sequence[Figure], box: FRect) -> None:
    rows, room = ceil(len(figures) / _TABLE_COLUMNS), box.copy()
    columns = [figures[first : first + rows] for first in range(0, len(figures), rows)]
    names = [max(canvas.measure(it.label.title, _LABEL).x for it in each) for each in columns]
    spare = (box.width - sum(names)) / len(columns)
    has_icons = spare >= _TABLE_VALUE + _TABLE_ICON + 6
    gap = max(2, (spare - _TABLE_VALUE - _TABLE_ICON * has_icons) * 0.7)
    for column, name in zip(columns, names, strict=True):
        cells = grid(cut_left(room, name + spare).inflate(-gap, 0), 1, rows)
        for figure, cell in zip(column, cells, strict=False):
            explain(canvas, cell, figure.label)
            value = cut_right(cell, _TABLE_VALUE)
            canvas.write(figure.value, value, theme.STRONG.sized(14), "right")
            if has_icons:
                canvas.picture(card.icon_of(figure), around(cut_left(cell, _TABLE_ICON).center, 16))
            canvas.write(figure.label.title, cell, _LABEL)


def _draw_row(canvas: Canvas, card: CardContent, figures: Sequence[Figure], box: FRect) -> None:
    def needs(height: float) -> list[float]:
        return [
            max(width_of(canvas, each, height), canvas.measure(each.label.title, _LABEL).x) + 6
            for each in figures
        ]

    even = (each for each in (30, 27, 24) if max(needs(each)) * len(figures) <= box.width)
    uneven = (each for each in (27, 24, 21) if sum(needs(each)) <= box.width)
    if height := next(even, 0):
        widths = [1.0] * len(figures)
    else:
        widths = needs(height := next(uneven, 18))
    room = box.copy()
    for number, (figure, width) in enumerate(zip(figures, widths, strict=True)):
        cell = cut_left(room, box.width * width / sum(widths))
        if number:
            rule = FRect(cell.left, cell.top + 3, 1, cell.height - 6)
            canvas.fill(rule, theme.with_alpha(theme.BRASS, 150))
        explain(canvas, cell, figure.label)
        canvas.write(figure.label.title, cut_bottom(cell, 16), _LABEL, "centre")
        place = around(cell.center, width_of(canvas, figure, height), height)
        draw_figure(canvas, card, figure, place)
