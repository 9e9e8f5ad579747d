"""A bar of health that drains."""

from collections.abc import Hashable

from pygame import FRect

from game.text.grammar import signed
from game.ui.arena.figures import IMPACT, progress_of
from game.ui.arena.model import Gauge
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, cut_right, inset
from game.ui.table.motion import between, eased
from game.ui.table.stage import offer_on_stage
from game.ui.table.view import Moment

_NARROWEST_NOTCH = 7
_SHORTEST_BAR = 14


def draw_gauge(canvas: Canvas, box: FRect, owner: Hashable, gauge: Gauge, moment: Moment) -> None:
    """Draw an icon, the figure, and a bar with a notch for each point."""
    offer_on_stage(canvas, ("gauge", owner, gauge.word), box, moment, gauge.tip)
    room, height = box.copy(), box.height
    style = theme.NAME.sized(height * 0.8).inked(theme.WHITE)
    canvas.picture(gauge.icon, cut_left(room, height, gap=height * 0.12))
    width = min(room.width, canvas.measure(f"{gauge.most}/{gauge.most}", style).x + 2)
    figure = cut_left(room, width, gap=height * 0.2).inflate(0, 4)
    canvas.write(f"{gauge.left}/{gauge.most}", figure, style, "centre")
    if room.width >= _SHORTEST_BAR:
        bar = around(room.center, room.width, height * 0.78)
        _draw_bar(canvas, bar, gauge, progress_of(canvas, moment))


def _draw_bar(canvas: Canvas, box: FRect, gauge: Gauge, progress: float) -> None:
    canvas.plate(box, theme.NIGHT, theme.BRASS, radius=4)
    room = inset(box, 2)
    step = room.width / max(1, gauge.most, gauge.left)

    def fill(points: float, colour: theme.Colour) -> None:
        with canvas.clipped(room.move_to(width=min(room.width, max(0, points) * step))):
            canvas.plate(room, colour, colour, radius=3, foot=160)

    passing = gauge.left - gauge.change * (1 - eased(between(progress, IMPACT, 0.95)))
    fill(max(passing, gauge.left), theme.WHITE)
    whole = min(passing, gauge.left)
    fill(whole, theme.GOLD if gauge.at_stake else gauge.colour)
    if gauge.at_stake:
        fill(whole - gauge.at_stake, gauge.colour)
    for notch in range(1, gauge.most) if step >= _NARROWEST_NOTCH else ():
        canvas.fill(FRect(room.left + notch * step - 1, room.top, 2, room.height), theme.NIGHT)
    for level in gauge.stages:
        post = around((room.left + level * step, room.centery), 6, box.height + 10)
        canvas.plate(post, theme.GOLD, theme.NIGHT, radius=2)
    if gauge.at_stake:
        _draw_stake(canvas, room.move_to(width=whole * step), gauge.at_stake, step)


def _draw_stake(canvas: Canvas, filled: FRect, amount: int, step: float) -> None:
    """Write what is at stake at the end of the bar, where colour alone would not tell it."""
    style = theme.STRONG.sized(filled.height).inked(theme.SEPIA)
    width = min(filled.width, max(step, canvas.measure(signed(-amount), style).x + 2))
    if width >= canvas.measure(signed(-amount), style).x:
        canvas.write(signed(-amount), cut_right(filled, width).inflate(0, 8), style, "centre")
