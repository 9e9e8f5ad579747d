"""What appears beside the thing that is pointed at."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.text.grammar import dotted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot, Tip
from game.ui.drawing.layout import cut_right, cut_top, grid, inset

_WIDTH, _WIDEST = 272, 590
_MARGIN = 10
_ROW = 19
_GAP = 4


@dataclass(frozen=True)
class Note:
    title: str
    body: str = ""
    rows: tuple[tuple[str, str], ...] = ()
    """A small table under the body: a name on the left, a figure on the right."""

    def size(self, canvas: Canvas) -> tuple[float, float]:
        """It grows wider where it would be too tall."""
        sizes = [self._size_within(canvas, width) for width in (_WIDTH, _WIDEST)]
        return sizes[sizes[0][1] > canvas.box.height - 8]

    def _size_within(self, canvas: Canvas, most: float) -> tuple[float, float]:
        title = canvas.measure(self.title, theme.STRONG, most)
        width = most if self.body or self.rows else title.x
        body = canvas.measure(self.body, theme.SMALL, most).y + _GAP if self.body else 0
        rows = _ROW * ceil(len(self.rows) / (most // _WIDTH)) + _GAP if self.rows else 0
        return (width + 2 * _MARGIN, title.y + body + rows + 2 * _MARGIN)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, theme.veiled(theme.NIGHT, 248), theme.GOLD)
        room = inset(box, _MARGIN)
        for text, style in ((self.title, theme.STRONG.inked(theme.GOLD)), (self.body, theme.SMALL)):
            if text:
                cut_top(room, canvas.write(text, room, style, top=True).height, _GAP)
        columns = 1 + (room.width > _WIDTH + 1)
        lines = max(1, ceil(len(self.rows) / columns))
        cells = (cut_top(each, _ROW) for each in grid(room, columns, gap=16) for _ in range(lines))
        for (name, figure), row in zip(self.rows, cells, strict=False):
            canvas.write(figure, cut_right(row, 56), theme.STRONG.sized(13), "right")
            canvas.write(name, row, theme.SMALL)


def write_glossed(
    canvas: Canvas, parts: Mapping[str, Callable[[], Tip]], box: FRect, style: theme.Style
) -> None:
    """In one line with dots between them, each part under its own tip."""
    line = dotted(*parts)
    taken = canvas.write(line, box, style, top=True, abridged=True)
    share, left = taken.width / canvas.measure(line, style).x, taken.left
    for text, tip in parts.items():
        width = canvas.measure(f"{text} · ", style).x * share
        canvas.gloss(FRect(left, box.top, width, box.height).clip(box), tip)
        left += width


def draw_tip(canvas: Canvas, hotspot: Hotspot) -> None:
    assert hotspot.tip
    tip = hotspot.tip()
    box = FRect((0, 0), tip.size(canvas))
    beside, screen = hotspot.tip_beside or hotspot.box, inset(canvas.box, 4)
    if beside.top > screen.height * 0.8:
        box.midbottom = (hotspot.box.centerx, beside.top - 6)
    elif beside.bottom < screen.height * 0.1:
        box.midtop = (beside.centerx, beside.bottom + 6)
    elif beside.right + box.width <= screen.right:
        box.midleft = (beside.right + 2, hotspot.box.centery)
    else:
        box.midright = (beside.left - 2, hotspot.box.centery)
    box.clamp_ip(screen)
    canvas.cover(box)
    tip.draw(canvas, box)
