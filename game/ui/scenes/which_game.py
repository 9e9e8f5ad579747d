"""Asking a newcomer which game to begin with."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_bottom, cut_top, grid, inset
from game.ui.game_cover import covers, introductions
from game.ui.keys import OPTIONS
from game.ui.widgets.buttons import Button, button_face
from game.ui.widgets.panels import Dialog, is_cramped, paragraph


class WhichGameScene(Scene):
    covers_all = False

    def __init__(
        self, app: App, title: str, promise: str, begin: Callable[[App, str], None]
    ) -> None:
        super().__init__(app)
        self._title, self._promise, self._begin = title, promise, begin
        self._dialog = Dialog()

    def draw(self, canvas: Canvas) -> None:
        back = Button("back", canvas.say("Back"), self.app.pop)
        self._dialog.draw(canvas, self._title, 900, self._draw_covers, [back])

    def _draw_covers(self, canvas: Canvas, room: FRect) -> None:
        paragraph(canvas, room, self._promise, theme.BODY.inked(theme.MIST), "centre")
        offered = introductions()
        cells = grid(cut_top(room, 212 if is_cramped(canvas) else 340, gap=4), len(offered), gap=14)
        for game, cell, key in zip(offered, cells, OPTIONS, strict=False):
            cover = covers()[game]
            inside, click = inset(cell, 4), partial(self._choose, game)
            with canvas.using_skin(cover.skin):
                button_face(canvas, Hotspot(("game", game), cell, click, keys=(key,)))
            canvas.write(
                canvas.say(cover.pitch),
                inset(cut_bottom(inside, 44), 8, 2),
                theme.BODY,
                "centre",
                top=True,
            )
            canvas.write(canvas.say(cover.title), cut_bottom(inside, 34), theme.HEADING, "centre")
            canvas.picture(offered[game].picture, inside)

    def _choose(self, game: str) -> None:
        self.app.pop()
        self._begin(self.app, game)
