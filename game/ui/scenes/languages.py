"""Choosing a language: from a row of buttons if they fit, and otherwise from a list."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_right, cut_top, grid
from game.ui.widgets.buttons import Button, icon_button, switch, width_for
from game.ui.widgets.panels import Dialog, spacing

_GAP = 4
_LEAST_WIDTH = 98
_COLUMNS = 2


def language_switch(
    canvas: Canvas, box: FRect, app: App, names: Mapping[str, str], centred: bool = False
) -> None:
    """Draw a button for each language, or else the current one and a button for the whole list.

    If `centred`, the buttons take no more of the box than they need.
    """
    say, room = canvas.say, box.copy()
    width = sum(_width(canvas, name, box) + _GAP for name in names.values()) - _GAP
    if width <= box.width:
        room = around(box.center, width, box.height) if centred else room
    else:
        more = cut_right(room, 2 * box.height, gap=_GAP)
        show_all = partial(app.push, LanguagesScene(app, names))
        icon_button(canvas, "languages", more, "mdi:translate", say("Language"), show_all)
        names = {say.code: names.get(say.code, say.code)}
    switch(canvas, "language", room, names, say.code, partial(_choose, app))


def _width(canvas: Canvas, name: str, box: FRect) -> float:
    return max(_LEAST_WIDTH, width_for(canvas, name, box.height))


def _choose(app: App, code: str) -> None:
    app.change_settings(language=code)


class LanguagesScene(Scene):
    covers_all = False

    def __init__(self, app: App, names: Mapping[str, str]) -> None:
        super().__init__(app)
        self._names = names
        self._dialog = Dialog("language list")

    def draw(self, canvas: Canvas) -> None:
        done = Button("back", canvas.say("Done"), self.app.pop, primary=True)
        self._dialog.draw(canvas, canvas.say("Language"), 560, self._draw_list, [done])

    def _draw_list(self, canvas: Canvas, room: FRect) -> None:
        space, names = spacing(canvas), list(self._names.items())
        for first in range(0, len(names), _COLUMNS):
            cells = grid(cut_top(room, space.button - 4, gap=space.gap), _COLUMNS, gap=space.gap)
            for (code, name), cell in zip(names[first : first + _COLUMNS], cells, strict=False):
                choose = partial(_choose, self.app)
                switch(canvas, "language", cell, {code: name}, canvas.say.code, choose)
