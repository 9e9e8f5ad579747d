"""A plain message, with perhaps a line to type and a thing to confirm."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.storage import SaveError
from game.text.saves import explain
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_right, grid
from game.ui.keys import CONFIRM
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.fields import field
from game.ui.widgets.panels import dialog

_WIDTH = 680
_TALLEST_TEXT = 420
_LONGEST_PATH = 4096


class QuestionScene(Scene):
    covers_all = False
    main_field = "answer"
    is_risky = False
    """If so, Enter goes back."""

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        deed: tuple[str, Callable[[str], object]] | None = None,
        typed: str | None = None,
        longest: int = _LONGEST_PATH,
        trouble: SaveError | None = None,
    ) -> None:
        """The deed has its button's title, and is given what was typed.

        The `trouble` is why the last answer would not do.
        """
        super().__init__(app)
        self._title, self._message, self._deed = title, message, deed
        self._typed, self._longest = typed, longest
        self._trouble = explain(app.say, trouble) if trouble else ""

    def draw(self, canvas: Canvas) -> None:
        message, trouble = (
            min(_TALLEST_TEXT, canvas.measure(text, theme.BODY, _WIDTH - 70).y) + 12 if text else 0
            for text in (self._message, self._trouble)
        )
        line = 0 if self._typed is None else 52
        room = dialog(canvas, self._title, _WIDTH, message + trouble + line + 158)
        buttons = cut_bottom(room, 44, gap=16)
        canvas.write(
            self._trouble,
            cut_bottom(room, trouble),
            theme.BODY.inked(theme.BAD),
            "centre",
            abridged=True,
        )
        if self._typed is not None:
            self._draw_line(canvas, cut_bottom(room, 40, gap=12), self._typed)
        canvas.write(self._message, room, theme.BODY, "centre", abridged=True)
        if self._deed is None:
            box = around(buttons.center, 220, 44)
            button(
                canvas, "back", box, canvas.say("Done"), self.app.pop, primary=True, keys=CONFIRM
            )
            return
        left, right = grid(buttons, 2, gap=12)
        for key, box, label, click, usual in (
            ("back", left, canvas.say("Back"), self.app.pop, self.is_risky),
            ("confirm", right, self._deed[0], self._confirm, not self.is_risky),
        ):
            button(canvas, key, box, label, click, primary=usual, keys=CONFIRM if usual else ())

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
        pasted = " ".join(pygame.scrap.get_text().splitlines())
        self._type(f"{self._typed}{pasted}"[: self._longest])

    def _type(self, text: str) -> None:
        self._typed = text

    def _confirm(self) -> None:
        assert self._deed
        self.app.pop()
        self._deed[1](self._typed or "")
