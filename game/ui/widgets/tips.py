"""What appears beside the thing that is pointed at."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import cut_right, cut_top, inset

_WIDTH = 272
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
        title = canvas.measure(self.title, theme.STRONG, _WIDTH)
        width = _WIDTH if self.body or self.rows else title.x
        body = canvas.measure(self.body, theme.SMALL, _WIDTH).y + _GAP if self.body else 0
        rows = _ROW * len(self.rows) + _GAP if self.rows else 0
        return (width + 2 * _MARGIN, title.y + body + rows + 2 * _MARGIN)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, theme.veiled(theme.NIGHT, 248), theme.GOLD)
        room = inset(box, _MARGIN)
        for text, style in ((self.title, theme.STRONG.inked(theme.GOLD)), (self.body, theme.SMALL)):
            if text:
                cut_top(room, canvas.write(text, room, style, top=True).height, _GAP)
        for name, figure in self.rows:
            row = cut_top(room, _ROW)
            canvas.write(figure, cut_right(row, 56), theme.STRONG.sized(13), "right")
            canvas.write(name, row, theme.SMALL)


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
    tip.draw(canvas, box.clamp(screen))
