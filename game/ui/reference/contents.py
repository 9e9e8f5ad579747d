"""The list beside the page: groups that fold, or what a search has found."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, inset
from game.ui.drawing.pictures import Disc, Icon
from game.ui.reference.entries import Entry, Group
from game.ui.widgets.cards import small_card
from game.ui.widgets.scrolling import Scroller

CURSOR = "cursor"
"""The key of the row that the arrows are on, which is the list's only stop for Tab."""
_ROW = 44


class Contents:
    def __init__(
        self,
        rows: Sequence[Group | Entry],
        caption: Callable[[Entry], str],
        show: Callable[[Entry], None],
        read: Callable[[Entry], None],
    ) -> None:
        """`show` is called when the arrows reach an entry, and `read` when one is clicked."""
        self.rows = list(rows)
        self._caption, self._show, self._read = caption, show, read
        self._unfolded: set[Group] = set()
        self._cursor = 0
        self._scroller = Scroller("contents")
        self._sight = (0.0, 0.0)
        """How far down the list is scrolled, and how much of it shows."""

    def move(self, by: int) -> bool:
        """Move the cursor by so many rows, and return whether there was a row there."""
        if not 0 <= self._cursor + by < len(self.rows):
            return False
        self._cursor += by
        top, (offset, height) = self._cursor * _ROW, self._sight
        self._scroller.go_to(min(top, max(offset, top + _ROW - height)))
        if isinstance(row := self.rows[self._cursor], Entry):
            self._show(row)
        return True

    def choose(self, place: int) -> None:
        self._cursor, row = place, self.rows[place]
        if isinstance(row, Entry):
            self._read(row)
        elif row in self._unfolded:
            self._unfolded.remove(row)
            del self.rows[place + 1 : place + 1 + len(row.makers)]
        else:
            self._unfolded.add(row)
            self.rows[place + 1 : place + 1] = row.listed()
            self._scroller.go_to(place * _ROW)

    def draw(self, canvas: Canvas, box: FRect, shown: Entry | None) -> None:
        with self._scroller.view(canvas, box, _ROW * len(self.rows)) as whole:
            self._sight = (box.top - whole.top, box.height)
            first = int(self._sight[0] // _ROW)
            for place in range(first, min(len(self.rows), first + int(box.height // _ROW) + 2)):
                line = FRect(whole.left, whole.top + place * _ROW, whole.width, _ROW - 3)
                self._draw_row(canvas, line, place, shown)

    def _draw_row(self, canvas: Canvas, box: FRect, place: int, shown: Entry | None) -> None:
        row, is_current = self.rows[place], place == self._cursor
        spot = Hotspot(("row", place), box.copy(), partial(self.choose, place), tab_stop=is_current)
        if is_current:
            spot.key, spot.keys = CURSOR, ("confirm",)
        is_lit, skin = canvas.offer(spot), canvas.skin
        is_raised = isinstance(row, Group) or row is shown
        fill = (
            skin.lit if is_lit else skin.raised if is_raised else theme.with_alpha(theme.NIGHT, 110)
        )
        edge = theme.GOLD if is_current else theme.BRASS if is_raised else fill
        canvas.plate(box, fill, edge, radius=4)
        room = inset(box, 4, 2)
        if isinstance(row, Group):
            self._draw_group(canvas, room, row)
            return
        draw_badge(canvas, around(cut_left(room, 36, gap=8).center, 34), row)
        if caption := self._caption(row):
            canvas.write(caption, cut_bottom(room, 16), theme.CAPTION, abridged=True)
        style = theme.NAME.inked(theme.GOLD if row is shown else theme.CREAM)
        canvas.write(row.title, room, style, abridged=True)

    def _draw_group(self, canvas: Canvas, room: FRect, group: Group) -> None:
        way = "down" if group in self._unfolded else "right"
        arrow = Icon(f"mdi:chevron-{way}", theme.GOLD)
        canvas.picture(arrow, around(cut_left(room, 36, gap=8).center, 12))
        count = inset(cut_right(room, 44), 4, 0)
        canvas.write(str(len(group.makers)), count, theme.SMALL, "right")
        canvas.write(group.title, room, theme.NAME.inked(theme.GOLD))


def draw_badge(canvas: Canvas, box: FRect, entry: Entry) -> None:
    """Draw an entry's picture, or the first letter of a term that has none."""
    if entry.card:
        small_card(canvas, box, entry.card.picture, entry.card.colour, "")
        return
    canvas.picture(Disc(theme.BRASS), box)
    canvas.picture(Disc(canvas.skin.sunk), inset(box, 1))
    if entry.picture:
        canvas.picture(entry.picture, box.scale_by(0.74))
    else:
        canvas.write(entry.filed_under[:1].upper(), box, theme.NAME.inked(theme.BRASS), "centre")
