"""The picture of what has befallen a character, with the character in it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.engine import Value
from game.text.wording import Line
from game.ui.arena.figures import draw_tilted
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.cutouts import Dissolving
from game.ui.drawing.layout import around, cut_bottom, cut_top, inset
from game.ui.drawing.pictures import Image, Picture, Size, Tinted
from game.ui.drawing.theme import Colour
from game.ui.table.motion import between, eased
from game.ui.table.stage import offer_on_stage
from game.ui.table.view import Moment

_SIZE = Vector2(960, 540)
"""Of the drawings, in which a figure's place is given."""


class Place(NamedTuple):
    x: float
    y: float
    tilt: float = 0


class Fate(NamedTuple):
    art: str
    """A drawing that fills the screen. What lies before the figure is its namesake, `_front`."""
    side: float
    start: Place
    end: Place
    light: Colour = theme.WHITE
    front_drops: float = 0
    """How far above its place the front begins, as bars do."""

    @property
    def drawings(self) -> tuple[Image, Image]:
        """What lies behind the figure, and what lies before it."""
        return Image(self.art), Image(f"{self.art}_front")


class _Opaque(Value):
    """A picture without alpha, which is much quicker to draw."""

    picture: Picture

    def paint(self, size: Size) -> Surface:
        return self.picture.paint(size).convert()


def draw_fate(
    canvas: Canvas,
    board: FRect,
    fate: Fate,
    figure: Picture,
    told: Sequence[Line],
    moment: Moment,
) -> None:
    """Fill the board with a fate. The last line told is its caption, and the one before is why."""
    room = canvas.in_sight(board)
    offer_on_stage(canvas, "fate", room, moment)
    _draw_caption(canvas, room, told)
    scale = max(room.width / _SIZE.x, room.height / _SIZE.y)
    if room.height < _SIZE.y * scale * 0.6:  # a low board would crop the figure
        scale = room.height / (_SIZE.y * 0.75)
        canvas.fill(room, theme.NIGHT)
    whole = around(room.center, *_SIZE * scale)
    done = 1 if canvas.reduced_motion else eased(between(moment.progress, 0, 0.55))
    x, y, tilt = (a + (b - a) * done for a, b in zip(fate.start, fate.end, strict=True))
    behind, before = fate.drawings
    with canvas.clipped(room.clip(whole)):
        canvas.picture(_Opaque(behind), whole)
        place = around(Vector2(x, y) * scale + whole.topleft, fate.side * scale)
        draw_tilted(canvas, Tinted(Dissolving(figure), fate.light), place, tilt, done == 1)
        front = whole.move(0, -fate.front_drops * scale * (1 - done))
        canvas.picture(before, front)


def _draw_caption(canvas: Canvas, room: FRect, told: Sequence[Line]) -> None:
    """Draw the caption, cutting its place from the foot of the room."""
    is_low = room.height < 300
    styles = [theme.HEADING.sized(17 if is_low else 28).inked(theme.CREAM)]
    styles += [] if is_low else [theme.BODY.sized(17).inked(theme.BAD)]
    lines = [(line.text, style) for line, style in zip(reversed(told), styles, strict=False)]
    heights = [canvas.measure(text, style, room.width - 32).y for text, style in lines]
    margin = 2 if is_low else 8
    band = cut_bottom(room, sum(heights) + 2 * margin)
    canvas.fill(band, canvas.skin.sunk)
    canvas.fill(band.move_to(height=2), theme.BRASS)
    band = inset(band, 16, margin)
    for (text, style), height in zip(lines, heights, strict=True):
        canvas.write(text, cut_top(band, height), style, "centre")
