"""A plain message, with perhaps a line to type and a thing to confirm."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.saves import SaveError
from game.text.saves import explain
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_right, cut_top
from game.ui.input.keyboard import pasted_line
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.fields import field
from game.ui.widgets.panels import Dialog, paragraph

_WIDTH = 680
_LONGEST_PATH = 4096


class QuestionScene(Scene):
    covers_all = False
    main_field = "answer"
    is_risky = False
    """Whether Enter goes back, rather than confirms."""

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        action: tuple[str, Callable[[str], object]] | None = None,
        typed: str | None = None,
        longest: int = _LONGEST_PATH,
        error: SaveError | None = None,
    ) -> None:
        """`action` is the confirming button's title, and a function that is given what was typed.

        The `error` is why the last answer would not do.
        """
        super().__init__(app)
        self._title, self._message, self._action = title, message, action
        self._typed, self._longest = typed, longest
        self._error = explain(app.say, error) if error else ""
        self._dialog = Dialog()

    def draw(self, canvas: Canvas) -> None:
        say, is_risky = canvas.say, self.is_risky
        buttons = [Button.usual("back", say("Done"), self.app.pop)]
        if self._action:
            buttons = [
                Button.usual("back", say("Back"), self.app.pop, is_risky),
                Button.usual("confirm", self._action[0], self._confirm, not is_risky),
            ]
        self._dialog.draw(canvas, self._title, _WIDTH, self._draw_body, buttons)

    def _draw_body(self, canvas: Canvas, room: FRect) -> None:
        paragraph(canvas, room, self._message, theme.BODY, "centre")
        if self._typed is not None:
            self._draw_line(canvas, cut_top(room, 40, gap=8), self._typed)
        paragraph(canvas, room, self._error, theme.BODY.inked(theme.BAD), "centre")

    def _draw_line(self, canvas: Canvas, box: FRect, typed: str) -> None:
        say = canvas.say
        clear = partial(self._type, "") if typed else None
        icon_button(
            canvas, "clear", cut_right(box, 44, gap=6), "mdi:backspace", say("Clear"), clear
        )
        paste = cut_right(box, 44, gap=6)
        icon_button(canvas, "paste", paste, "mdi:content-paste", say("Paste"), self._paste)
        field(canvas, "answer", box, typed, say("Click here, and type"), self._type, self._longest)

    def _paste(self) -> None:
        self._type(f"{self._typed}{pasted_line()}"[: self._longest])

    def _type(self, text: str) -> None:
        self._typed = text

    def _confirm(self) -> None:
        assert self._action
        self.app.pop()
        self._action[1](self._typed or "")
