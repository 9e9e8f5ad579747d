"""A game's course as a plot, and each seat's dice beside what was to be expected."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, pairwise
from math import ceil

from pygame import FRect, Vector2

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon, Picture
from game.ui.table.chronicle import Plot, Series
from game.ui.widgets.tips import Note

_FACES = range(1, 7)
_TOKEN = 22
_FIGURE = 15
_LOWEST_DICE = 76
_MARKS = 4
_STROKES = (
    ("circle", (1, 0)),
    ("square", (8, 4)),
    ("triangle", (2, 4)),
    ("rhombus", (10, 3, 2, 3)),
    ("close-thick", (16, 5)),
    ("star", (2, 3, 2, 8)),
)
"""A line's mark, and the lengths of its dashes and of the gaps between them."""


def draw_plot(canvas: Canvas, box: FRect, plot: Plot) -> None:
    """Draw a line chart. Each line has its own dashes and marks, and ends in its own icon."""
    series = plot.series
    rounds = max((len(each.values) for each in series), default=0)
    if rounds < 2:
        return
    top = max(1, *(value for each in series for value in each.values))
    _draw_legend(canvas, box, series)
    scale, axis = cut_left(box, 18, gap=9), cut_bottom(box, 16, gap=4)
    cut_right(box, _TOKEN * 2.2)

    def point(round_: int, value: float) -> Vector2:
        return Vector2(
            box.left + box.width * round_ / (rounds - 1),
            box.bottom - (box.height - 10) * value / top,
        )

    for value in range(0, top + 1, ceil(top / 7)):
        y = point(0, value).y
        canvas.fill(FRect(box.left, y, box.width, 1), theme.with_alpha(theme.MIST, 50))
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
    spread = min(5, box.height / top / len(series) * 0.6)  # lines often coincide
    ends: Counter[int] = Counter()
    for number, each in enumerate(series):
        apart = Vector2(0, spread * (number - (len(series) - 1) / 2))
        points = [point(round_, value) + apart for round_, value in enumerate(each.values)]
        shares = ((mark + (number + 0.5) / len(series)) / _MARKS for mark in range(_MARKS))
        _draw_line(canvas, points, [_along(points, share) for share in shares], number, each)
        place = around(points[-1] - apart + Vector2(14 + 9 * ends[each.values[-1]], 0), _TOKEN)
        ends[each.values[-1]] += 1
        canvas.offer(
            Hotspot(
                ("series", plot.title, number),
                place.copy(),
                tip=partial(Note, f"{each.name}: {each.values[-1]}"),
            )
        )
        canvas.picture(each.icon, place)


def _along(points: Sequence[Vector2], share: float) -> Vector2:
    index, part = divmod(share * (len(points) - 1), 1)
    return points[int(index)].lerp(points[int(index) + 1], part)


def _draw_line(
    canvas: Canvas, points: Sequence[Vector2], marks: Sequence[Vector2], number: int, series: Series
) -> None:
    mark, lengths = _STROKES[number % len(_STROKES)]
    for start, end in _dashes(points, lengths):
        canvas.line(start, end, series.colour, 2)
    for point in marks:
        canvas.picture(Icon(f"mdi:{mark}", series.colour), around(point, 9))


def _dashes(points: Sequence[Vector2], lengths: Sequence[int]) -> Iterator[tuple[Vector2, Vector2]]:
    if not all(lengths):
        yield from pairwise(points)
        return
    parts, left, is_dash = cycle(lengths), 0.0, False
    for start, end in pairwise(points):
        pen = start
        while pen != end:
            if left < 0.01:
                left, is_dash = next(parts), not is_dash
            last, pen = pen, pen.move_towards(end, left)
            left -= last.distance_to(pen)
            if is_dash:
                yield last, pen


def _draw_legend(canvas: Canvas, room: FRect, series: Sequence[Series]) -> None:
    """Draw the legend, cutting its place from the foot of the room."""
    widest = max(canvas.measure(each.name, theme.SMALL).x for each in series)
    columns = max(2, int(room.width // (widest + 48)))
    rows = ceil(len(series) / columns)
    cells = grid(cut_bottom(room, 18 * rows, gap=2), min(columns, len(series)), rows)
    for number, (each, cell) in enumerate(zip(series, cells, strict=False)):
        sample = cut_left(cell, 36, gap=5)
        ends = (Vector2(sample.midleft), Vector2(sample.midright))
        _draw_line(canvas, ends, [Vector2(sample.center)], number, each)
        canvas.write(each.name, cell, theme.SMALL.inked(each.colour), abridged=True)


def draw_dice_counts(
    canvas: Canvas,
    room: FRect,
    seats: Sequence[Picture],
    dice: Sequence[Counter[int]],
    height: float,
) -> None:
    """Draw each seat's rolls as bars at the top of the room, in more than `height` if need be."""
    columns = 1 if len(seats) <= 3 else 2
    rows = ceil(len(seats) / columns)
    cells = grid(cut_top(room, max(height, rows * _LOWEST_DICE)), columns, rows, gap=10)
    for seat, cell in zip(range(len(seats)), cells, strict=False):
        counts, expected = dice[seat], dice[seat].total() / len(_FACES)
        figures = tuple((str(face), str(counts[face])) for face in _FACES)
        about = canvas.say("Expected of each face: {count}", count=f"{expected:.0f}")
        canvas.offer(Hotspot(("dice", seat), cell.copy(), tip=partial(Note, about, rows=figures)))
        canvas.picture(seats[seat], around(cut_left(cell, 28, gap=3).center, 28))
        faces = cut_bottom(cell, 15)
        unit = (cell.height - _FIGURE) / max(1, expected * 1.4, *counts.values())
        for face, column, label in zip(_FACES, grid(cell, 6), grid(faces, 6), strict=True):
            bar = cut_bottom(inset(column, column.width / 6, 0), counts[face] * unit)
            if counts[face]:
                canvas.fill(bar, theme.SEAT_COLOURS[seat])
            above = min(bar.top, cell.bottom - expected * unit)
            place = FRect(column.left, above - _FIGURE, column.width, _FIGURE)
            style = theme.CAPTION.inked(theme.SEAT_COLOURS[seat])
            canvas.write(str(counts[face]), place, style, "centre")
            canvas.write(str(face), label, theme.CAPTION, "centre")
        canvas.fill(FRect(cell.left, cell.bottom - expected * unit, cell.width, 1), theme.WHITE)
