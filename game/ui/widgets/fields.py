"""A line of text that the player types."""

from bisect import bisect_left
from collections.abc import Callable, Hashable

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import inset
from game.ui.drawing.runs import letters_of
from game.ui.input.router import BACKSPACE

LONGEST_TEXT = 200


def field(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    text: str,
    hint: str,
    change: Callable[[str], object],
    longest: int = LONGEST_TEXT,
) -> None:
    def type_(typed: str) -> None:
        change("".join(letters_of(text)[:-1]) if typed == BACKSPACE else (text + typed)[:longest])

    lit = canvas.offer(Hotspot(key, box.copy(), type=type_))
    focused = canvas.input_state.focused == key
    canvas.plate(box, theme.NIGHT, theme.GOLD if lit else theme.BRASS, radius=4)
    room = inset(box, 10, 2)

    def fits(start: int) -> bool:
        return canvas.measure(text[start:], theme.BODY).x <= room.width - 4

    shown = text[bisect_left(range(len(text)), True, key=fits) :]
    if text:
        end = canvas.write(shown, room, theme.BODY).right + 1
    else:
        end = canvas.write(hint, room, theme.BODY.inked(theme.MIST)).left - 3
    if focused and canvas.clock % 1 < 0.6:
        canvas.fill(FRect(end, room.centery - 9, 2, 18), theme.GOLD)
