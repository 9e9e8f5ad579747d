"""Picking one portrait of many."""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, grid, inset
from game.ui.drawing.pictures import Greyed, Icon
from game.ui.front import Gallery, Portrait
from game.ui.widgets.buttons import Action, Button, button_face, button_row
from game.ui.widgets.cards import small_card
from game.ui.widgets.panels import cut_foot, dialog, is_cramped
from game.ui.widgets.scrolling import GUTTER, Scroller

_COLUMNS = 4
_CARD_WIDTH, _PLAIN_WIDTH = 330, 384
_NARROWEST, _SHORTEST_ROW = 100, 110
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
        say, portraits, is_small = canvas.say, self._gallery.portraits, is_cramped(canvas)
        room = dialog(canvas, self._gallery.title, 1060, 704)
        side = cut_right(room, _PLAIN_WIDTH if is_small else _CARD_WIDTH, gap=6)
        foot = cut_foot(canvas, room)
        if difficulty := portraits[self._shown].difficulty:
            text, ink = (
                (difficulty.title, theme.GOLD) if is_small else (difficulty.detail, theme.MIST)
            )
            canvas.write(text, cut_bottom(room, 34, gap=2), theme.SMALL.inked(ink), "centre")
        columns = min(_COLUMNS, int(room.width // _NARROWEST))
        rows = ceil(len(portraits) / columns)
        is_captioned = not is_small and any(each.difficulty for each in portraits.values())
        least = rows * (_SHORTEST_ROW + _CAPTION * is_captioned)
        with self._scroller.view(canvas, room, min(max(room.height, least), rows * 250)) as whole:
            self._draw_portraits(canvas, grid(whole, columns, rows, gap=8), is_captioned)
        card = portraits[self._shown].card
        if is_small:
            card = replace(card, plain=True)
        card.draw(canvas, around(side.center, side.width, card.height(canvas, *side.size)))
        foot.width -= GUTTER
        chance = Button("chance", say("Leave it to chance"), partial(self._choose, None))
        button_row(canvas, foot, [chance, Button("back", say("Back"), self.app.pop)])

    def _draw_portraits(self, canvas: Canvas, cells: Iterable[FRect], is_captioned: bool) -> None:
        for (name, portrait), cell in zip(self._gallery.portraits.items(), cells, strict=False):
            if is_captioned and portrait.difficulty:
                caption = cut_bottom(cell, _CAPTION - 4, gap=4)
                text = portrait.difficulty.title.replace(": ", ":\n")
                canvas.write(text, caption, theme.SMALL.inked(theme.GOLD), "centre", top=True)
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
    picture = cut_left(room, room.height, gap=room.height / 5)
    if portrait:
        canvas.picture(portrait.picture, picture)
    else:
        canvas.plate(picture, theme.NIGHT, canvas.skin.raised, radius=4)
        canvas.picture(Icon("mdi:dice-multiple", theme.BRASS), picture.scale_by(0.6))
    canvas.picture(Icon("mdi:chevron-right", ink), around(cut_right(room, 18).center, 12))
    if portrait and portrait.difficulty:
        style = theme.SMALL.inked(theme.GOLD)
        canvas.write(portrait.difficulty.title, cut_bottom(room, 38), style, top=True)
    title = portrait.card.title if portrait else unpicked or canvas.say("At random")
    canvas.write(title, room, theme.NAME.sized(18 if room.width > 140 else 15))
