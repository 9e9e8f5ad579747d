"""Picking one portrait of many."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from math import ceil

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, grid, inset
from game.ui.drawing.pictures import Greyed, Icon
from game.ui.front import Gallery, Portrait
from game.ui.widgets.buttons import Action, button, button_face
from game.ui.widgets.cards import small_card
from game.ui.widgets.panels import dialog
from game.ui.widgets.scrolling import Scroller

_COLUMNS = 4
_CARD_WIDTH = 330
_SHORTEST_ROW = 110
_CAPTION = 52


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
        self._scroller = Scroller("gallery")

    def draw(self, canvas: Canvas) -> None:
        say, portraits = canvas.say, self._gallery.portraits
        room = dialog(canvas, self._gallery.title, 1060, 704)
        side = cut_right(room, _CARD_WIDTH, gap=20)
        chance, back = grid(cut_bottom(room, 42, gap=10), 2, gap=10)
        if difficulty := portraits[self._shown].difficulty:
            style = theme.SMALL.inked(theme.MIST)
            canvas.write(difficulty.detail, cut_bottom(room, 36, gap=4), style, "centre")
        rows = ceil(len(portraits) / _COLUMNS)
        least = rows * (_SHORTEST_ROW + _CAPTION * any(it.difficulty for it in portraits.values()))
        with self._scroller.view(canvas, room, min(max(room.height, least), rows * 250)) as whole:
            self._draw_portraits(canvas, grid(whole, _COLUMNS, rows, gap=8))
        card = portraits[self._shown].card
        card.draw(
            canvas, around(side.center, side.width, card.height(canvas, side.width, side.height))
        )
        button(canvas, "chance", chance, say("Leave it to chance"), partial(self._choose, None))
        button(canvas, "back", back, say("Back"), self.app.pop)

    def _draw_portraits(self, canvas: Canvas, cells: Iterable[FRect]) -> None:
        for (name, portrait), cell in zip(self._gallery.portraits.items(), cells, strict=False):
            if portrait.difficulty:
                caption, text = (
                    cut_bottom(cell, _CAPTION),
                    portrait.difficulty.title.replace(": ", ":\n"),
                )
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

    def _choose(self, name: str | None) -> None:
        self._pick(name)
        self.app.pop()


def draw_pick(
    canvas: Canvas,
    key: object,
    box: FRect,
    portrait: Portrait | None,
    browse: Action,
    unpicked: str = "",
) -> None:
    """The button that opens a gallery."""
    room = inset(box, 4)
    tip = portrait.card.itself if portrait else None
    ink = button_face(canvas, Hotspot(key, box, browse, tip))
    picture = cut_left(room, room.height, gap=12)
    if portrait:
        canvas.picture(portrait.picture, picture)
    else:
        canvas.plate(picture, theme.NIGHT, canvas.skin.raised, radius=4)
        canvas.picture(Icon("mdi:dice-multiple", theme.BRASS), picture.scale_by(0.6))
    canvas.picture(Icon("mdi:chevron-right", ink), around(cut_right(room, 24).center, 12))
    if portrait and portrait.difficulty:
        style = theme.SMALL.inked(theme.GOLD)
        canvas.write(portrait.difficulty.title, cut_bottom(room, 38), style, top=True)
    title = portrait.card.title if portrait else unpicked or canvas.say("At random")
    canvas.write(title, room, theme.NAME.sized(18 if room.width > 140 else 15))
