"""A game's course as a plot, and each seat's dice beside what was to be expected."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from pygame import FRect, Vector2

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, grid, inset
from game.ui.drawing.pictures import Picture
from game.ui.table.chronicle import Series
from game.ui.widgets.tips import Note

_FACES = range(1, 7)
_TOKEN = 22
_FIGURE = 15
_LEGEND_COLUMNS = 3


def draw_plot(canvas: Canvas, box: FRect, series: Sequence[Series]) -> None:
    """Each line ends in its own icon, so that none is told by colour alone."""
    rounds = max((len(each.values) for each in series), default=0)
    if rounds < 2:
        return
    top = max(1, *(value for each in series for value in each.values))
    _draw_legend(canvas, cut_bottom(box, 18 * ceil(len(series) / _LEGEND_COLUMNS), gap=2), series)
    scale, axis = cut_left(box, 20, gap=4), cut_bottom(box, 16, gap=4)
    cut_right(box, _TOKEN * 2.2)

    def point(round_: int, value: float) -> Vector2:
        return Vector2(
            box.left + box.width * round_ / (rounds - 1),
            box.bottom - (box.height - 10) * value / top,
        )

    for value in range(0, top + 1, ceil(top / 7)):
        y = point(0, value).y
        canvas.fill(FRect(box.left, y, box.width, 1), theme.veiled(theme.MIST, 50))
        canvas.write(
            str(value), around((scale.centerx, y), scale.width, 14), theme.CAPTION, "right"
        )
    for round_ in range(0, rounds - 1, ceil(rounds / 8)):
        canvas.write(
            str(round_ + 1),
            around((point(round_, 0).x, axis.centery), 30, 14),
            theme.CAPTION,
            "centre",
        )
    ends: Counter[int] = Counter()
    for number, each in enumerate(series):
        apart = Vector2(0, 2.5 * (number - (len(series) - 1) / 2))  # lines often coincide
        points = [point(round_, value) + apart for round_, value in enumerate(each.values)]
        for start, end in pairwise(points):
            canvas.line(start, end, each.colour, 2)
        place = around(points[-1] - apart + Vector2(14 + 9 * ends[each.values[-1]], 0), _TOKEN)
        ends[each.values[-1]] += 1
        canvas.offer(
            Hotspot(
                ("series", number),
                place.copy(),
                tip=partial(Note, f"{each.name}: {each.values[-1]}"),
            )
        )
        canvas.picture(each.icon, place)


def _draw_legend(canvas: Canvas, box: FRect, series: Sequence[Series]) -> None:
    cells = grid(box, _LEGEND_COLUMNS, ceil(len(series) / _LEGEND_COLUMNS))
    for each, cell in zip(series, cells, strict=False):
        canvas.picture(each.icon, around(cut_left(cell, 16, gap=4).center, 16))
        canvas.write(each.name, cell, theme.CAPTION.inked(each.colour), abridged=True)


def draw_dice_counts(
    canvas: Canvas, box: FRect, seats: Sequence[Picture], dice: Sequence[Counter[int]]
) -> None:
    columns = 1 if len(seats) <= 3 else 2
    cells = grid(box, columns, ceil(len(seats) / columns), gap=6)
    for seat, cell in zip(range(len(seats)), cells, strict=False):
        counts, expected = dice[seat], dice[seat].total() / len(_FACES)
        figures = tuple((str(face), str(counts[face])) for face in _FACES)
        about = canvas.say("Expected of each face: {count}", count=f"{expected:.0f}")
        canvas.offer(Hotspot(("dice", seat), cell.copy(), tip=partial(Note, about, rows=figures)))
        canvas.picture(seats[seat], around(cut_left(cell, 28, gap=3).center, 28))
        faces = cut_bottom(cell, 12)
        unit = (cell.height - _FIGURE) / max(1, expected * 1.4, *counts.values())
        for face, column, label in zip(_FACES, grid(cell, 6), grid(faces, 6), strict=True):
            bar = cut_bottom(inset(column, column.width / 6, 0), counts[face] * unit)
            if counts[face]:
                canvas.fill(bar, theme.SEAT_COLOURS[seat])
            if columns == 1:
                above = min(bar.top, cell.bottom - expected * unit)
                place = FRect(column.left, above - _FIGURE, column.width, _FIGURE)
                style = theme.CAPTION.inked(theme.SEAT_COLOURS[seat])
                canvas.write(str(counts[face]), place, style, "centre")
            canvas.write(str(face), label, theme.CAPTION.sized(10), "centre")
        canvas.fill(FRect(cell.left, cell.bottom - expected * unit, cell.width, 1), theme.WHITE)
