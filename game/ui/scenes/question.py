"""A plain message, with perhaps a line to type and a thing to confirm."""

from collections.abc import Callable

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, grid
from game.ui.hands import CONFIRM
from game.ui.widgets.buttons import button
from game.ui.widgets.fields import field
from game.ui.widgets.panels import dialog

_WIDTH = 680
_LONGEST_PATH = 4096


class QuestionScene(Scene):
    covers_all = False

    def __init__(
        self,
        app: App,
        title: str,
        message: str,
        deed: tuple[str, Callable[[str], object]] | None = None,
        typed: str | None = None,
        longest: int = _LONGEST_PATH,
    ) -> None:
        """The deed has its button's title, and is given what was typed."""
        super().__init__(app)
        self._title, self._message, self._deed = title, message, deed
        self._typed, self._longest = typed, longest

    def draw(self, canvas: Canvas) -> None:
        height = min(420, canvas.measure(self._message, theme.BODY, _WIDTH - 70).y)
        room = dialog(
            canvas, self._title, _WIDTH, height + 170 + (0 if self._typed is None else 52)
        )
        buttons = cut_bottom(room, 44, gap=16)
        if self._typed is not None:
            change = self._type
            field(
                canvas,
                "answer",
                cut_bottom(room, 40, gap=12),
                self._typed,
                canvas.say("Click here, and type"),
                change,
                self._longest,
            )
        canvas.write(self._message, room, theme.BODY, "centre", abridged=True)
        if self._deed is None:
            box = around(buttons.center, 220, 44)
            button(
                canvas, "back", box, canvas.say("Done"), self.app.pop, primary=True, keys=CONFIRM
            )
            return
        left, right = grid(buttons, 2, gap=12)
        button(canvas, "back", left, canvas.say("Back"), self.app.pop)
        button(canvas, "confirm", right, self._deed[0], self._confirm, primary=True, keys=CONFIRM)

    def _type(self, text: str) -> None:
        self._typed = text

    def _confirm(self) -> None:
        assert self._deed
        self.app.pop()
        self._deed[1](self._typed or "")
