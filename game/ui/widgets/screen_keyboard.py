"""A keyboard on the screen, for typing into a field with a controller."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from string import ascii_lowercase

from pygame import FRect

from game.text import Language
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, grid, inset
from game.ui.input.router import BACKSPACE
from game.ui.keys import OWN, PEOPLE
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import panel

_COLUMNS = 11
_WIDEST, _TALLEST_KEY = 620, 46
_CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
_SIGNS = "1234567890-.,'!?()_/\\:~+&#@"


class ScreenKeyboard:
    """Lies over the scene and takes all its input, while it types into one of its fields."""

    def __init__(self, field: Hashable, say: Language, close: Callable[[], object]) -> None:
        self.field, self._close = field, close
        own = say.within("the letters of the alphabet", "abcdefghijklmnopqrstuvwxyz")
        self._pages = list(dict.fromkeys([own, _SIGNS, ascii_lowercase, _CYRILLIC]))
        self._is_capital = True

    def draw(self, canvas: Canvas) -> None:
        field = next((spot for spot in canvas.hotspots if spot.key == self.field), None)
        if not (field and field.type):
            self._close()
            return
        canvas.hotspots.clear()
        outline = canvas.plate_of(theme.with_alpha(theme.GOLD, 0), theme.GOLD)
        canvas.picture(outline, field.box.inflate(4, 4))
        letters = self._pages[0]
        rows = max(3, ceil(len(letters) / _COLUMNS))
        room = inset(self._draw_panel(canvas, field.box, rows + 1), 6)
        foot = cut_bottom(room, room.height / (rows + 1) - 3, gap=4)
        for number, cell in zip(range(len(letters)), grid(room, _COLUMNS, rows, 4), strict=False):
            letter = letters[number].upper() if self._is_capital else letters[number]
            click = partial(self._type, field.type, letter)
            button(canvas, ("letter", number), cell, letter, click, repeats=True)
        self._draw_controls(canvas, foot, field.type)

    def _draw_panel(self, canvas: Canvas, field: FRect, rows: int) -> FRect:
        """Draw the panel above or below the field, wherever there is more room."""
        above, below = field.top, canvas.box.bottom - field.bottom
        height = min(rows * _TALLEST_KEY + 12, max(above, below) - 8)
        box = around(field.center, min(_WIDEST, canvas.box.width - 8), height)
        box.top = field.bottom + 6 if below >= min(above, height + 8) else field.top - 6 - height
        box.clamp_ip(canvas.box)
        panel(canvas, box)
        return box

    def _draw_controls(self, canvas: Canvas, row: FRect, type_: Callable[[str], object]) -> None:
        say = canvas.say
        capitals, page, space, rub_out, done = grid(row, 5, gap=4)
        icon = "mdi:format-letter-case-" + ("lower" if self._is_capital else "upper")
        shift = partial(setattr, self, "_is_capital", not self._is_capital)
        icon_button(canvas, "capitals", capitals, icon, say("Capitals"), shift, repeats=True)
        following = " ".join(self._pages[1][:3])
        button(canvas, "letters", page, following, self._turn_page, repeats=True)
        blank = partial(self._type, type_, " ")
        icon_button(
            canvas, "blank", space, "mdi:keyboard-space", say("A space"), blank, ("hint",), True
        )
        erase, own = partial(type_, BACKSPACE), (OWN, *PEOPLE)
        icon_button(canvas, "erase", rub_out, "mdi:backspace", say("Erase"), erase, own, True)
        button(canvas, "close", done, say("Done"), self._close, primary=True, keys=("back", "menu"))

    def _type(self, type_: Callable[[str], object], letter: str) -> None:
        type_(letter)
        self._is_capital = letter == " "

    def _turn_page(self) -> None:
        self._pages = [*self._pages[1:], self._pages[0]]
