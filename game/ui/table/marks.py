"""Small things that any game's table shows: tokens, counts, a way, a banner."""

from itertools import pairwise

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around
from game.ui.drawing.pictures import Disc, Layer, Picture, Round, stack
from game.ui.drawing.theme import Colour
from game.ui.table.camera import Camera

_DOT_SPACING = 36


def medallion(picture: Picture, colour: Colour) -> Picture:
    return stack(Layer(Disc(theme.NIGHT)), Layer(Disc(colour), 0.96), Layer(Round(picture), 0.83))


def count_on(piece: FRect) -> FRect:
    return around((piece.right - 2, piece.top + 2), max(16, min(26, piece.width * 0.55)))


def draw_count(canvas: Canvas, box: FRect, count: int | str) -> None:
    """Draw a number at the corner of a piece."""
    disc = count_on(box)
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
