"""What is set for the whole table before a game: its foe or its adventures, options and seed."""

import secrets
from functools import partial

from pygame import FRect

from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.front import Front
from game.ui.scenes.gallery import GalleryScene, draw_pick
from game.ui.widgets.buttons import checkbox, switch
from game.ui.widgets.fields import field
from game.ui.widgets.scrolling import Scroller
from game.ui.widgets.tips import Note

_SEED_DIGITS = 9
_OPTION, _EXPLAINED_OPTION = 28, 64
_LEAST_EXPLAINED = 54
_ROWS = (34, 44)
"""The least and the most that a row of the checklist gets."""


def any_seed() -> int:
    return secrets.randbelow(10**_SEED_DIGITS)


class TablePicks:
    def __init__(self, app: App, front: Front, options: tuple[str, ...]) -> None:
        self._app, self._front, self._offered = app, front, options
        self._gallery = front.table_gallery(app.say)
        self._picked = list(self._gallery.usual)
        """In the order in which they were picked."""
        self._scroller = Scroller("checklist")
        self._seed = ""
        self.options: set[str] = set()

    @property
    def picks(self) -> dict[str, str]:
        names = ",".join(each for each in self._gallery.portraits if each in self._picked)
        return {self._gallery.pick: names} if names else {}

    def seed(self) -> int:
        return int(self._seed) if self._seed else any_seed()

    def draw(self, canvas: Canvas, room: FRect) -> None:
        gallery = self._gallery
        self._draw_seed(canvas, cut_bottom(room, 38, gap=2))
        if gallery.counts:
            box = cut_top(room, 32, gap=6)
            switch(canvas, "length", box, gallery.counts, len(self._picked), self._pick_so_many)
        canvas.write(gallery.title, cut_top(room, 26, gap=6), theme.NAME)
        if gallery.usual:
            spare = room.height - 38 - _OPTION * len(self._offered)
            height = min(spare, _ROWS[1] * len(gallery.portraits))
            self._draw_checklist(canvas, cut_top(room, height, gap=8))
        else:
            current = next(iter(self._picked), None)
            scene = GalleryScene(self._app, gallery, current, [], self._pick_one)
            portrait, browse = gallery.portraits.get(current or ""), partial(self._app.push, scene)
            draw_pick(canvas, "table pick", cut_top(room, 84, gap=6), portrait, browse)
        canvas.write(canvas.say("Options"), cut_top(room, 26, gap=4), theme.NAME)
        self._draw_options(canvas, room)

    def _draw_options(self, canvas: Canvas, room: FRect) -> None:
        """Where they are too many to be explained in place, their tips do it."""
        height = min(_EXPLAINED_OPTION, room.height / len(self._offered))
        for option in self._offered:
            name, meaning = self._front.option(canvas.say, option)
            row, toggle = cut_top(room, height), partial(self._toggle, option)
            tip = partial(Note, name, meaning)
            checkbox(canvas, option, cut_top(row, 26), name, option in self.options, toggle, tip)
            if height >= _LEAST_EXPLAINED:
                cut_left(row, 34)
                canvas.write(meaning, row, theme.SMALL.inked(theme.MIST), top=True)

    def _draw_checklist(self, canvas: Canvas, box: FRect) -> None:
        gallery = self._gallery
        height = max(_ROWS[0], box.height // len(gallery.portraits))
        with self._scroller.view(canvas, box, height * len(gallery.portraits)) as rows:
            for name, (picture, card, _) in gallery.portraits.items():
                row, tick = cut_top(rows, height - 4, gap=4), partial(self._tick, name)
                canvas.picture(picture, cut_right(row, row.height * 1.6, gap=6))
                key = (gallery.pick, name)
                checkbox(canvas, key, row, card.title, name in self._picked, tick, card.itself)

    def _draw_seed(self, canvas: Canvas, row: FRect) -> None:
        say, label = canvas.say, cut_left(row, 150)
        promise = say("The same seed and the same moves meet the same luck.")
        canvas.offer(
            Hotspot("about the seed", label.copy(), tip=partial(Note, say("Seed"), promise))
        )
        canvas.write(say("Seed"), label, theme.NAME)
        field(canvas, "seed", row, self._seed, say("Any"), self._type_seed, _SEED_DIGITS)

    def _tick(self, name: str, is_on: bool) -> None:
        """Too few cannot be left, and one too many pushes out the one that was picked first."""
        counts = self._gallery.counts or range(1, len(self._gallery.portraits) + 1)
        if is_on:
            self._picked = [*self._picked, name][-max(counts) :]
        elif len(self._picked) > min(counts):
            self._picked.remove(name)

    def _pick_so_many(self, count: int) -> None:
        self._picked = list(dict.fromkeys([*self._picked, *self._gallery.portraits]))[:count]

    def _pick_one(self, name: str | None) -> None:
        self._picked = [name] if name else []

    def _toggle(self, option: str, _: bool) -> None:
        self.options ^= {option}

    def _type_seed(self, text: str) -> None:
        self._seed = "".join(filter("0123456789".__contains__, text))
