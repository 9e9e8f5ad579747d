"""Picking one portrait of many."""

from collections.abc import Callable, Container
from functools import partial
from math import ceil

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_right, grid
from game.ui.drawing.pictures import Greyed
from game.ui.front import Gallery
from game.ui.widgets.buttons import button
from game.ui.widgets.cards import small_card
from game.ui.widgets.panels import dialog

_COLUMNS = 4
_CARD_WIDTH = 330


class GalleryScene(Scene):
    covers_all = False

    def __init__(
        self,
        app: App,
        gallery: Gallery,
        current: str | None,
        taken: Container[str | None],
        pick: Callable[[str | None], None],
    ) -> None:
        super().__init__(app)
        self._gallery = gallery
        self._current = current
        self._shown = current or next(iter(gallery.portraits))
        self._taken = taken
        self._pick = pick

    def draw(self, canvas: Canvas) -> None:
        say, portraits = canvas.say, self._gallery.portraits
        room = dialog(canvas, self._gallery.title, 1060, 704)
        side = cut_right(room, _CARD_WIDTH, gap=20)
        chance, back = grid(cut_bottom(room, 42, gap=10), 2, gap=10)
        if difficulty := portraits[self._shown].difficulty:
            style = theme.SMALL.inked(theme.MIST)
            canvas.write(difficulty.detail, cut_bottom(room, 36, gap=4), style, "centre")
        rows = ceil(len(portraits) / _COLUMNS)
        room.height = min(room.height, rows * 250)
        cells = grid(room, _COLUMNS, rows, gap=8)
        for (name, portrait), cell in zip(portraits.items(), cells, strict=False):
            if portrait.difficulty:
                caption, text = cut_bottom(cell, 52), portrait.difficulty.title.replace(": ", ":\n")
                style = theme.SMALL.inked(theme.GOLD)
                canvas.write(text, caption.move(0, 4), style, "centre", top=True)
            is_free = name not in self._taken
            click = partial(self._choose, name) if is_free else None
            if canvas.offer(Hotspot(("portrait", name), cell.copy(), click)):
                self._shown = name
            picture = portrait.picture if is_free else Greyed(portrait.picture)
            small_card(canvas, cell, picture, canvas.skin.raised, portrait.card.title)
            if name == self._shown or name == self._current:
                canvas.glow(cell, theme.GOLD, 4)
        card = portraits[self._shown].card
        card.draw(
            canvas, around(side.center, side.width, card.height(canvas, side.width, side.height))
        )
        button(canvas, "chance", chance, say("Leave it to chance"), partial(self._choose, None))
        button(canvas, "back", back, say("Back"), self.app.pop)

    def _choose(self, name: str | None) -> None:
        self._pick(name)
        self.app.pop()
