"""A few lines of prose under a title, beside the faces that they tell of."""

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_left, cut_top, fan
from game.ui.table.view import Passage

_FACES_WIDTH = 92
_FACE = 54
_TITLE = 22


def height_of(canvas: Canvas, passage: Passage, style: theme.Style, width: float) -> float:
    return max(_FACE, _TITLE + canvas.measure(passage.text, style, width - _FACES_WIDTH - 12).y)


def draw_passage(canvas: Canvas, box: FRect, passage: Passage, style: theme.Style) -> None:
    room, count = box.copy(), len(passage.pictures)
    faces = cut_top(cut_left(room, _FACES_WIDTH, gap=10), min(_FACE, box.height))
    places = fan(faces, count, faces.height if count > 1 else faces.width, 0)
    for picture, place in reversed(list(zip(passage.pictures, places, strict=True))):
        canvas.picture(picture, place)
    canvas.write(passage.title, cut_top(room, _TITLE), theme.NAME.inked(theme.GOLD), abridged=True)
    canvas.write(passage.text, room, style, top=True)
