"""Saying whose a controller is, and what its buttons do."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.text import Language
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon, Picture
from game.ui.input.keyboard import Keystroke
from game.ui.keys import OWN, Command
from game.ui.table.view import Character
from game.ui.widgets.buttons import Button, button_face
from game.ui.widgets.controller_buttons import draw_controller_button, legends_on
from game.ui.widgets.panels import Dialog, paragraph, spacing

_SHARED = Icon("mdi:account-group", theme.CREAM)


class ControllerScene(Scene):
    """Asks whose a controller is. The answer holds for the one that gives it."""

    covers_all = False

    def __init__(self, app: App, people: Mapping[Command, Character], pad: int) -> None:
        """Offer these people, each under the command of his own key."""
        super().__init__(app)
        self._people, self._pad, self._dialog = people, pad, Dialog()

    def catch_key(self, stroke: Keystroke) -> bool:
        return stroke.pad not in (None, self._pad)

    def back(self) -> None:
        self._give_to(self.app.controllers.holders.get(self._pad))

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        back = Button("back", say("Back"), self.back)
        self._dialog.draw(canvas, say("Whose controller is this?"), 560, self._draw_people, [back])

    def _draw_people(self, canvas: Canvas, room: FRect) -> None:
        say = canvas.say
        about = say("A person's own controller answers for nobody else.")
        paragraph(canvas, room, about, theme.BODY.inked(theme.MIST), "centre")
        for holder, (token, title) in self._people.items():
            self._draw_holder(canvas, room, holder, token, title)
        self._draw_holder(canvas, room, None, _SHARED, say("We share it"))

    def _draw_holder(
        self, canvas: Canvas, room: FRect, holder: Command | None, token: Picture, title: str
    ) -> None:
        box = cut_top(room, spacing(canvas).button + 4, gap=6)
        row, holders = inset(box, 8, 4), self.app.controllers.holders
        ink = button_face(canvas, Hotspot(("holder", holder), box, partial(self._give_to, holder)))
        canvas.picture(token, cut_left(row, row.height, gap=10))
        if any(held == holder and pad != self._pad for pad, held in holders.items()):
            canvas.picture(Icon("mdi:controller", ink), around(cut_right(row, 30).center, 24))
        canvas.write(title, row, theme.NAME.inked(ink), abridged=True)

    def _give_to(self, holder: Command | None) -> None:
        self.app.controllers.holders[self._pad] = holder
        self.app.pop()


def draw_controller_help(canvas: Canvas, room: FRect) -> None:
    """Draw what each button of a controller does, from the top of the room down."""
    say, legends = canvas.say, legends_on(canvas)
    sticks = say(
        "The cross or the left stick picks a button or a place. The right stick moves the board, "
        "or scrolls. A controller can be plugged in at any time."
    )
    paragraph(canvas, room, sticks, theme.BODY.inked(theme.MIST), "centre")
    meanings = _meanings(say)
    rows = len(meanings) // 2
    for (command, meaning), cell in zip(
        meanings.items(), grid(cut_top(room, rows * 41), 2, rows, 4), strict=True
    ):
        place = around(cut_left(cell, 30, gap=8).center, 28)
        draw_controller_button(canvas, place, legends[command])
        canvas.write(meaning, cell, theme.BODY)


def _meanings(say: Language) -> Mapping[Command, str]:
    return {
        "skip": say("Press what is picked, or else the gold button"),
        "back": say("Back"),
        OWN: say("Your own key"),
        "hint": say("Hint"),
        "shift": say("Hold it to pick any piece or word, and read about it"),
        "next": say("The next button"),
        "zoom_out": say("Zoom out"),
        "zoom_in": say("Zoom in"),
        "undo": say("Undo"),
        "menu": say("Menu"),
        "panel": say("Next panel"),
        "reference": say("Rules and cards"),
    }
