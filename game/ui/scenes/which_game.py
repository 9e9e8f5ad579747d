"""Asking a newcomer which of the two games it is to be."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text import phrase
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_bottom, cut_top, grid, inset
from game.ui.drawing.pictures import Image
from game.ui.keys import OPTIONS
from game.ui.widgets.buttons import Button, button_face
from game.ui.widgets.panels import Dialog, is_cramped, paragraph

TITLES = {
    "arkham": phrase("Arkham Gates"),
    "heroes": phrase("Hero of Heroes"),
    "saga": phrase("The Saga"),
}
PITCHES = {
    "arkham": phrase("All together: seal the gates before the Ancient One wakes."),
    "heroes": phrase("Each for himself: race through a folk tale, and trip up your rivals."),
    "saga": phrase(
        "Both games by turns. You race one another as heroes, then stand together for a night in "
        "Arkham, and what you win in one chapter follows you into the next."
    ),
}
_LIDS = {
    "arkham": (theme.GASLIGHT, Image("screens/title", focus=0.2)),
    "heroes": (theme.LACQUER, Image("folk/adventures/nightingale")),
}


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
        self._dialog.draw(canvas, self._title, 900, self._draw_lids, [back])

    def _draw_lids(self, canvas: Canvas, room: FRect) -> None:
        paragraph(canvas, room, self._promise, theme.BODY.inked(theme.MIST), "centre")
        cells = grid(cut_top(room, 212 if is_cramped(canvas) else 340, gap=4), len(_LIDS), gap=14)
        for game, cell, key in zip(_LIDS, cells, OPTIONS, strict=False):
            skin, picture = _LIDS[game]
            inside, click = inset(cell, 4), partial(self._choose, game)
            with canvas.wearing(skin):
                button_face(canvas, Hotspot(("game", game), cell, click, keys=(key,)))
            canvas.write(
                canvas.say(PITCHES[game]),
                inset(cut_bottom(inside, 44), 8, 2),
                theme.BODY,
                "centre",
                top=True,
            )
            canvas.write(canvas.say(TITLES[game]), cut_bottom(inside, 34), theme.HEADING, "centre")
            canvas.picture(picture, inside)

    def _choose(self, game: str) -> None:
        self.app.pop()
        self._begin(self.app, game)
