"""How the coach looks: a strip of parchment for his words, and a frame for what he means."""

from collections.abc import Iterable
from math import sin

from pygame import FRect

from game.engine import replace
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, inset
from game.ui.drawing.pictures import Disc, Icon

_ROOMY = 700
"""From this width the words are larger, and have the coach's badge beside them."""
_BADGE, _MARGIN, _GAUGE = 34, 8, 4


def cut_strip(canvas: Canvas, room: FRect, speeches: Iterable[str]) -> FRect:
    """Cut a strip tall enough for the longest speech, so that the board never shifts."""
    badge = _BADGE + _MARGIN if _is_roomy(room) else 0
    width = room.width - 2 * _MARGIN - badge
    tallest = max(canvas.measure(words, _style(room), width).y for words in speeches)
    return cut_bottom(room, max(badge, tallest + 4) + _GAUGE)


def draw_strip(canvas: Canvas, box: FRect, words: str, is_new: bool, progress: float) -> None:
    """Draw the coach's words and the lesson's progress. Words that only fill a wait are fainter."""
    canvas.offer(Hotspot("coach", box.copy(), tab_stop=False, solid=True))
    canvas.plate(box, theme.CREAM, theme.BRASS, radius=1, foot=228)
    room = box.copy()
    gauge = cut_bottom(room, _GAUGE)
    canvas.fill(gauge, theme.FADED_SEPIA)
    canvas.fill(cut_left(gauge, gauge.width * progress), theme.HINT)
    room = inset(room, _MARGIN, 1)
    if _is_roomy(box):
        badge = around(cut_left(room, _BADGE, gap=_MARGIN).center, _BADGE)
        canvas.picture(Disc(theme.NIGHT), badge)
        canvas.picture(Icon("mdi:school", theme.HINT), inset(badge, 6))
    canvas.write(words, room, _style(box), opacity=1 if is_new else 0.7)


def frame(canvas: Canvas, box: FRect) -> None:
    """Draw a pulsing outline round what the coach is talking about."""
    box = box.inflate(6, 6).clip(inset(canvas.box, 1))
    ring = canvas.plate_of(theme.with_alpha(theme.HINT, 0), theme.HINT)
    canvas.picture(
        replace(ring, thickness=canvas.pixels(3)), box, 0.85 + 0.15 * sin(canvas.clock * 4)
    )


def _is_roomy(box: FRect) -> bool:
    return box.width >= _ROOMY


def _style(box: FRect) -> theme.Style:
    return (theme.PROSE.sized(17) if _is_roomy(box) else theme.SMALL).inked(theme.SEPIA)
