"""Asking before a new game goes without a pack that is ticked."""

from collections.abc import Callable

from pygame import FRect

from game.packs import Installed
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.packs import PacksScene
from game.ui.scenes.replace_pack import title_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import Dialog, paragraph

_WIDTH = 820


class LeftOutScene(Scene):
    """Names the ticked packs that a new game cannot have."""

    covers_all = False

    def __init__(self, app: App, left_out: list[Installed], go_on: Callable[[], None]) -> None:
        super().__init__(app)
        self._left_out, self._go_on = left_out, go_on
        self._dialog = Dialog()

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        buttons = [
            Button("back", say("Back"), self.back),
            Button("packs", say("Packs"), self._open_packs),
            Button.usual("confirm", say("Play anyway"), self._confirm),
        ]
        self._dialog.draw(canvas, say("Not all packs are in play"), _WIDTH, self._write, buttons)

    def back(self) -> None:
        self.app.pop_to_title()

    def _write(self, canvas: Canvas, room: FRect) -> None:
        say = canvas.say
        for each in self._left_out:
            name = title_of(say, each)
            if each.is_missing:
                line = say("“{name}” is ticked, but is no longer installed.", name=name)
            else:
                line = say("“{name}” is ticked, but cannot be played.", name=name)
            paragraph(canvas, room, line, theme.BODY.inked(theme.BAD), "centre")
        advice = say("The Packs screen says what is wrong, and lets you untick a pack.")
        paragraph(canvas, room, advice, theme.BODY, "centre")

    def _open_packs(self) -> None:
        self.app.pop_to_title()
        self.app.push(PacksScene(self.app, self._left_out[0].path))

    def _confirm(self) -> None:
        self.app.pop()
        self._go_on()
