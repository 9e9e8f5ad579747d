"""Small things that any game's table shows: tokens, counts, a way, a banner."""

from itertools import pairwise

from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.engine import Value
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import font
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import (
    Disc,
    Layer,
    Picture,
    Plate,
    Round,
    Size,
    blank,
    painted,
    stack,
)
from game.ui.drawing.theme import Colour
from game.ui.table.camera import Camera

Shares = tuple[float, float, float, float]
"""A left, top, width and height, as shares of a whole."""
WHOLE: Shares = (0, 0, 1, 1)
COUNT = 20
"""The size of a count, on a piece that is not too small for it."""
_DOT_SPACING = 36
_LETTERED = 0.8
"""The share of a line's height that its letters reach over."""


class Wording(Value):
    """A figure or a word that is part of a piece: its line is as high as its place, if it fits."""

    text: str
    colour: Colour

    def paint(self, size: Size) -> Surface:
        line = font("sans_bold", 96).render(self.text, True, self.colour)
        line = line.subsurface(line.get_rect().scale_by(1, _LETTERED))
        surface = blank(size)
        fitted = line.get_rect().fit(surface.get_rect())
        surface.blit(smoothscale(line, (max(1, fitted.width), max(1, fitted.height))), fitted)
        return surface


class Tag(Value):
    """A figure on a rounded plate, after an icon if there is one."""

    text: str
    ink: Colour
    fill: Colour
    edge: Colour
    icon: Picture | None = None

    def paint(self, size: Size) -> Surface:
        height = size[1]
        surface = Plate(self.fill, self.edge, height // 2, max(1, height // 14)).paint(size)
        room = surface.get_rect().inflate(-round(height * 0.2), 0)
        if self.icon:
            rim = max(1, height // 12)
            surface.blit(painted(self.icon, (height - 2 * rim,) * 2), (rim, rim))
            room.update(height, room.top, room.right - height, room.height)
        surface.blit(painted(Wording(self.text, self.ink), room.size), room)
        return surface


class Composed(Value):
    """Pictures laid over one another, each in its part of the whole."""

    parts: tuple[tuple[Picture, Shares], ...]

    def paint(self, size: Size) -> Surface:
        surface = blank(size)
        for picture, shares in self.parts:
            part = part_of(FRect((0, 0), size), shares)
            extent = (round(part.width), round(part.height))
            corner = (
                min(round(part.x), size[0] - extent[0]),
                min(round(part.y), size[1] - extent[1]),
            )
            surface.blit(painted(picture, extent), corner)
        return surface


def standing_out(token: Picture) -> Picture:
    """Return a round token in a white ring, as a person's pawn stands on a board."""
    return stack(Layer(Disc(theme.NIGHT)), Layer(Disc(theme.WHITE), 0.97), Layer(token, 0.89))


def part_of(box: FRect, shares: Shares) -> FRect:
    left, top, width, height = shares
    return FRect(box.x + left * box.w, box.y + top * box.h, width * box.w, height * box.h)


def medallion(picture: Picture, colour: Colour) -> Picture:
    return stack(Layer(Disc(theme.NIGHT)), Layer(Disc(colour), 0.96), Layer(Round(picture), 0.83))


def draw_count(canvas: Canvas, box: FRect, count: int | str) -> None:
    """Draw a number at the corner of a piece."""
    disc = around((box.right - 2, box.top + 2), max(16, min(COUNT, box.width * 0.55)))
    canvas.picture(Disc(theme.SEPIA), disc.inflate(2, 2))
    canvas.picture(Disc(theme.CREAM), disc)
    style = theme.STRONG.sized(disc.height * 0.8).inked(theme.SEPIA)
    canvas.write(str(count), disc.inflate(6, 0), style, "centre")


def draw_banner(canvas: Canvas, board: FRect, text: str, progress: float) -> None:
    opacity = min(1, 5 * progress, 5 * (1 - progress))
    band = around(board.center, board.width + 20, 76)
    canvas.cover(band)
    canvas.picture(canvas.plate_of(theme.with_alpha(theme.NIGHT, 225), theme.BRASS), band, opacity)
    canvas.write(text, band, theme.DISPLAY, "centre", opacity=opacity)


def draw_way(canvas: Canvas, camera: Camera, path: list[str]) -> None:
    """Draw dots that march along the roads from the first space to the last."""
    atlas = camera.atlas
    points = [atlas.anchors[path[0]]["investigators"]]
    for here, there in pairwise(path):
        points += [*atlas.bends(here, there), atlas.anchors[there]["investigators"]]
    ahead = canvas.clock * 60 % _DOT_SPACING
    for start, end in pairwise(points):
        length = start.distance_to(end)
        while ahead < length:
            dot = around(camera.point(start.move_towards(end, ahead)), 7)
            canvas.picture(Disc(theme.NIGHT), dot.inflate(2, 2))
            canvas.picture(Disc(theme.WHITE), dot)
            ahead += _DOT_SPACING
        ahead -= length
