"""A few lines of prose under a title, beside the faces that they tell of."""

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_left, cut_top, fan
from game.ui.table.view import Passage

_GAP = 12
_TITLE = 22


def draw_passage(canvas: Canvas, room: FRect, passage: Passage, style: theme.Style) -> FRect:
    """Draw a passage, cutting its place from the top of the room, and return that place."""
    count, face = len(passage.pictures), 54 if room.width > 400 else 40
    margin = face * 1.7
    text = canvas.measure(passage.text, style, room.width - margin - 10).y
    box = cut_top(room, max(face, _TITLE + text), _GAP)
    words = box.copy()
    faces = cut_top(cut_left(words, margin, gap=10), face)
    places = fan(faces, count, face if count > 1 else margin, 0)
    for picture, place in reversed(list(zip(passage.pictures, places, strict=True))):
        canvas.picture(picture, place)
    canvas.write(passage.title, cut_top(words, _TITLE), theme.NAME.inked(theme.GOLD), abridged=True)
    canvas.write(passage.text, words, style, top=True)
    return box
