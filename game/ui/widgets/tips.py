"""What appears beside the thing that is pointed at."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import ceil

from pygame import FRect

from game.text.grammar import dotted
from game.text.wording import Label
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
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
        """Return the tip's size, which is wider where it would be too tall."""
        sizes = [self._size_within(canvas, width) for width in (_WIDTH, _WIDEST)]
        return sizes[sizes[0][1] > canvas.box.height - 8]

    def _size_within(self, canvas: Canvas, most: float) -> tuple[float, float]:
        title = canvas.measure(self.title, theme.STRONG, most)
        width = most if self.body or self.rows else title.x
        body = canvas.measure(self.body, theme.SMALL, most).y + _GAP if self.body else 0
        rows = _ROW * ceil(len(self.rows) / (most // _WIDTH)) + _GAP if self.rows else 0
        return (width + 2 * _MARGIN, title.y + body + rows + 2 * _MARGIN)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        room = _draw_plate(canvas, box)
        _write_under_a_title(canvas, room, self.title, self.body)
        columns = 1 + (room.width > _WIDTH + 1)
        lines = max(1, ceil(len(self.rows) / columns))
        cells = (cut_top(each, _ROW) for each in grid(room, columns, gap=16) for _ in range(lines))
        for (name, figure), row in zip(self.rows, cells, strict=False):
            canvas.write(figure, cut_right(row, 56), theme.STRONG.sized(13), "right")
            canvas.write(name, row, theme.SMALL)


@dataclass(frozen=True)
class Terms:
    """Words of the game with their meanings: as many as the window has room for."""

    terms: tuple[Label, ...]

    def itself(self) -> "Terms":
        return self

    def size(self, canvas: Canvas) -> tuple[float, float]:
        heights = [height for _, height in self._fitting(canvas)]
        return (_WIDTH + 2 * _MARGIN, sum(heights) + _MARGIN)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        room = _draw_plate(canvas, box)
        for (name, meaning), height in self._fitting(canvas):
            _write_under_a_title(canvas, cut_top(room, height), name, meaning)

    def _fitting(self, canvas: Canvas) -> Iterator[tuple[Label, float]]:
        room = canvas.box.height - 8 - 2 * _MARGIN
        for term in self.terms:
            height = canvas.measure(term.title, theme.STRONG, _WIDTH).y + _GAP
            height += canvas.measure(term.detail, theme.SMALL, _WIDTH).y + _MARGIN
            if height <= room:
                room -= height
                yield term, height


def _draw_plate(canvas: Canvas, box: FRect) -> FRect:
    canvas.plate(box, theme.with_alpha(theme.NIGHT, 248), theme.GOLD)
    return inset(box, _MARGIN)


def _write_under_a_title(canvas: Canvas, room: FRect, title: str, body: str) -> None:
    for text, style in ((title, theme.STRONG.inked(theme.GOLD)), (body, theme.SMALL)):
        if text:
            cut_top(room, canvas.write(text, room, style, top=True).height, _GAP)


def write_glossed(
    canvas: Canvas, parts: Mapping[str, Callable[[], Tip]], box: FRect, style: theme.Style
) -> None:
    """Draw the parts in one line with dots between them, each with its own tip."""
    line = dotted(*parts)
    taken = canvas.write(line, box, style, top=True, abridged=True)
    share, left = taken.width / canvas.measure(line, style).x, taken.left
    for text, tip in parts.items():
        width = canvas.measure(f"{text} · ", style).x * share
        canvas.gloss(FRect(left, box.top, width, box.height).clip(box), tip)
        left += width


def draw_tip(canvas: Canvas, hotspot: Hotspot, with_its_terms: bool) -> None:
    """Draw a hotspot's tip. A tip cannot be pointed at, so its terms may be explained beside it."""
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
    canvas.hotspots.append(own := Hotspot("tip", canvas.box))
    tip.draw(canvas, box.copy())
    canvas.hotspots.pop()
    if with_its_terms:
        glosses = (gloss() for _, gloss in own.glosses)
        terms = (term for each in glosses if isinstance(each, Terms) for term in each.terms)
        _draw_beside(canvas, Terms(tuple(dict.fromkeys(terms))), box, hotspot.box)


def _draw_beside(canvas: Canvas, terms: Terms, tip: FRect, pointed_at: FRect) -> None:
    """Draw the terms beside a tip: away from what is pointed at, or else wherever there is room."""
    right = FRect((tip.right + _GAP, tip.top), terms.size(canvas))
    left = right.move_to(right=tip.left - _GAP)
    sides = (right, left) if tip.centerx >= pointed_at.centerx else (left, right)
    box = next((each for each in sides if each.left >= 0 and each.right <= canvas.box.right), None)
    if box and terms.terms:
        box.top = min(box.top, canvas.box.bottom - 4 - box.height)
        canvas.cover(box)
        terms.draw(canvas, box)
