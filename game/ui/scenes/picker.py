"""Picking one portrait of many."""

from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial
from math import ceil, inf

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Greyed, Icon, Picture
from game.ui.game_ui import Picker, Portrait
from game.ui.widgets.buttons import Action, Button, button_face, button_row
from game.ui.widgets.cards import small_card
from game.ui.widgets.cards.small import name_width
from game.ui.widgets.panels import cut_foot, dialog
from game.ui.widgets.scrolling import GUTTER, Scroller

_COLUMNS = 4
_CARD_WIDTH, _PLAIN_WIDTH = 400, 390
_TALLEST_CARD = 590
_SHORTEST_ROW = 110
_CAPTION = 52


class PickerScene(Scene):
    covers_all = False

    def __init__(
        self,
        app: App,
        picker: Picker,
        current: str | None,
        taken: Container[str | None],
        pick: Callable[[str | None], None],
    ) -> None:
        super().__init__(app)
        self._picker = picker
        self._current = current
        self._shown = current or next(iter(picker.portraits))
        self._taken = taken
        self._pick = pick
        self._scroller, self._page = Scroller("gallery"), Scroller("card")

    def draw(self, canvas: Canvas) -> None:
        say, room = canvas.say, dialog(canvas, self._picker.title, 1060, 704)
        is_small = room.height < _TALLEST_CARD
        room.width += GUTTER
        side = cut_right(room, _PLAIN_WIDTH if is_small else _CARD_WIDTH, gap=6)
        foot = cut_foot(canvas, room)
        foot.width -= GUTTER
        # The room is kept for all, so that the wall does not move under the pointer.
        is_graded = any(each.difficulty for each in self._picker.portraits.values())
        grade = cut_bottom(room, 34, gap=2) if is_graded else room
        if difficulty := self._picker.portraits[self._shown].difficulty:
            text, ink = (
                (difficulty.title, theme.GOLD) if is_small else (difficulty.detail, theme.MIST)
            )
            canvas.write(text, grade, theme.SMALL.inked(ink), "centre")
        if is_small:
            self._scroller.draw(canvas, room, self._draw_list)
        else:
            self._draw_wall(canvas, room)
        self._draw_card(canvas, side)
        chance = Button("chance", say("Leave it to chance"), partial(self._choose, None))
        button_row(canvas, foot, [chance, Button("back", say("Back"), self.app.pop)])

    def _draw_list(self, canvas: Canvas, room: FRect) -> None:
        """Draw the portraits in one column, so that the mouse crosses none to reach the card."""
        for name, portrait in self._picker.portraits.items():
            row = cut_top(room, 48, gap=4)
            inside, hotspot = inset(row, 3), self._hotspot(canvas, name, row)
            ink = button_face(canvas, hotspot, primary=name == self._shown)
            canvas.picture(self._picture(name), cut_left(inside, inside.height, gap=8))
            canvas.write(portrait.card.title, inside, theme.NAME.inked(ink))

    def _draw_wall(self, canvas: Canvas, room: FRect) -> None:
        portraits = self._picker.portraits
        columns = _COLUMNS if len(portraits) > _COLUMNS else 2
        rows = ceil(len(portraits) / columns)
        longest = max(name_width(canvas, it.card.title) for it in portraits.values())
        least = rows * (_SHORTEST_ROW + _CAPTION * any(it.difficulty for it in portraits.values()))
        with self._scroller.view(canvas, room, min(max(room.height, least), rows * 250)) as whole:
            cells = grid(whole, columns, rows, gap=8)
            for (name, portrait), cell in zip(portraits.items(), cells, strict=False):
                if portrait.difficulty:
                    caption = cut_bottom(cell, _CAPTION - 4, gap=4)
                    text = portrait.difficulty.title.replace(": ", ":\n")
                    canvas.write(text, caption, theme.SMALL.inked(theme.GOLD), "centre", top=True)
                canvas.offer(self._hotspot(canvas, name, cell))
                picture, title = self._picture(name), portrait.card.title
                lines = 1 if cell.height < cell.width and longest < cell.width - 8 else 2
                small_card(canvas, cell, picture, canvas.skin.raised, title, lines)
                if name in (self._shown, self._current):
                    canvas.glow(cell, theme.GOLD, 4)

    def _draw_card(self, canvas: Canvas, box: FRect) -> None:
        """Draw the shown card.

        With no room for its frame, it keeps the size of its text and scrolls.
        """
        card, width = self._picker.portraits[self._shown].card, Scroller.width_in(box)
        if box.height >= _TALLEST_CARD:
            height = card.height(canvas, width, box.height)
            card.draw(canvas, FRect(box.left, box.centery - height / 2, width, height))
            return
        card = replace(card, plain=True)
        self._page.claim_the_keys(canvas, box)
        with self._page.view(
            canvas, box, max(box.height, card.height(canvas, width, inf))
        ) as whole:
            card.draw(canvas, whole)

    def _hotspot(self, canvas: Canvas, name: str, box: FRect) -> Hotspot:
        key = ("portrait", name)
        if canvas.is_pointed_at(key) and name != self._shown:
            self._shown = name
            self._page.go_home()
        return Hotspot(
            key, box.copy(), None if name in self._taken else partial(self._choose, name)
        )

    def _picture(self, name: str) -> Picture:
        picture = self._picker.portraits[name].picture
        return Greyed(picture) if name in self._taken else picture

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
    """Draw the button that shows a pick and opens its picker."""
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
