"""Where the parts of the table lie: the board, and a column of panels that fold.

On a small canvas the seats, the sheet and the log take turns.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple, get_args

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.pictures import Icon
from game.ui.widgets.buttons import button_face, icon_button
from game.ui.widgets.panels import panel
from game.ui.widgets.scrolling import Scroller
from game.ui.widgets.tips import Note

Pane = Literal["board", "seats", "sheet", "log"]
SHEET_HEIGHT = 216
"""The least that a sheet needs."""
FOLD_BUTTON = 22
"""The width that a sheet leaves free at the right of its heading."""
TALL_SEAT, LOW_SEAT = 39, 29
"""The least heights of a seat in type of the usual size, and in smaller."""
_PANES: tuple[Pane, ...] = get_args(Pane)
_ICONS = ("mdi:map", "mdi:account-group", "mdi:card-account-details", "mdi:script-text")
_COLUMN, _RAIL, _HEADING = 256, 40, 20
_LEAST_LOG = 210
_LEAST_LOG_IN_SIGHT = 145
"""What a bar that has grown leaves of the log. The sheet gives up the rest, and scrolls."""
_TALLEST_SEAT, _TALLEST_SHEET = 52, 350
_ROOMY = (1180, 660)
_NARROWEST_BOARD = 600


class Places(NamedTuple):
    """The boxes of the panes. One that is out of sight is empty."""

    board: FRect
    seats: FRect
    sheet: FRect
    log: FRect


def is_roomy(canvas: Canvas) -> bool:
    return canvas.box.width >= _ROOMY[0] and canvas.box.height >= _ROOMY[1]


def _has_room_beside(canvas: Canvas) -> bool:
    return canvas.box.width - _RAIL - _COLUMN >= _NARROWEST_BOARD


class Panes:
    def __init__(self) -> None:
        self._chosen: Pane | None = None
        self._folded: set[Pane] = set()
        self._column_is_folded = False
        self._headings: dict[Pane, FRect] = {}
        """The heading of each panel that can be folded, in this frame."""

    def turn_to(self, pane: Pane | None) -> None:
        """Show this pane, or with None the usual one."""
        self._chosen = pane
        if pane not in (None, "board"):
            self._folded -= {pane}
            self._column_is_folded = False

    def shows(self, canvas: Canvas, pane: Pane) -> bool:
        if is_roomy(canvas):
            return not (self._column_is_folded or pane in self._folded)
        return pane == (self._chosen or ("seats" if _has_room_beside(canvas) else "board"))

    def lay_out(self, canvas: Canvas, room: FRect, seat_count: int, hidden_foot: float) -> Places:
        """Share out the room, of which a bar that has grown hides the foot."""
        room, self._headings = room.copy(), {}
        hidden = FRect(room.topleft, (0, 0))
        if is_roomy(canvas):
            if self._column_is_folded:
                return Places(room, hidden, hidden.copy(), hidden.copy())
            seats, sheet, log = self._share(cut_right(room, _COLUMN), seat_count, hidden_foot)
            self._headings = {pane: canvas.snapped(box) for pane, box in self._headings.items()}
            return Places(room, *map(canvas.snapped, (seats, sheet, log)))
        rail = cut_right(room, _RAIL)
        shown = next(pane for pane in _PANES if self.shows(canvas, pane))
        self._draw_rail(canvas, rail.move_to(height=rail.height - hidden_foot), shown)
        # It lies over a board that it would leave too narrow.
        width = 0 if shown == "board" else _COLUMN
        side = cut_right(room if _has_room_beside(canvas) else room.copy(), width)
        seats, sheet, log = (side if each == shown else hidden.copy() for each in _PANES[1:])
        return Places(room, seats, sheet, log)

    def _share(
        self, column: FRect, seat_count: int, hidden_foot: float
    ) -> tuple[FRect, FRect, FRect]:
        """Return the boxes of the seats, the sheet and the log, and note their headings."""
        has_sheet, has_log = (pane not in self._folded for pane in ("sheet", "log"))
        spare = column.height - 6 - (SHEET_HEIGHT if has_sheet else _HEADING)
        spare -= _LEAST_LOG if has_log else _HEADING
        row = min(_TALLEST_SEAT, spare / seat_count)
        row = (row + TALL_SEAT) / 2 if row >= TALL_SEAT else max(LOW_SEAT, row - 2)
        spare = max(0, spare - row * seat_count)
        share = spare * 0.4 if has_log else spare
        sheet = min(_TALLEST_SHEET, SHEET_HEIGHT + share) if has_sheet else _HEADING
        if not has_log:
            cut_bottom(column, hidden_foot)
            self._headings["log"] = cut_bottom(column, _HEADING)
            sheet_box = cut_bottom(column, sheet - hidden_foot * has_sheet)
            seats, column = column, column.move_to(height=0)
        else:
            seats = cut_top(column, row * seat_count + 6)
            most = column.height - hidden_foot - _LEAST_LOG_IN_SIGHT
            sheet_box = cut_top(column, min(sheet, most) if has_sheet else sheet)
            self._headings["log"] = cut_top(column, _HEADING)
        self._headings["sheet"] = sheet_box.move_to(height=_HEADING)
        return seats, sheet_box if has_sheet else sheet_box.move_to(height=0), column

    def draw_headings(self, canvas: Canvas) -> None:
        """Draw the buttons that fold and unfold the panels, over the panels themselves."""
        say = canvas.say
        titles = {"sheet": say("The sheet"), "log": say("The log")}
        for pane, heading in self._headings.items():
            is_folded, room = pane in self._folded, heading.copy()
            arrow = cut_right(room, FOLD_BUTTON).move(-2, 0)
            is_whole = is_folded or pane == "log"
            if is_whole:
                panel(canvas, heading)
            click = partial(self._folded.symmetric_difference_update, {pane})
            tip = partial(Note, titles[pane], say("Unfold") if is_folded else say("Fold away"))
            lit = canvas.offer(Hotspot(("fold", pane), heading if is_whole else arrow, click, tip))
            ink = theme.GOLD if lit else theme.MIST
            if is_whole:
                canvas.write(titles[pane], inset(room, 8, 0), theme.NAME.sized(13).inked(ink))
            icon = "mdi:chevron-right" if is_folded else "mdi:chevron-down"
            canvas.picture(Icon(icon, ink), around(arrow.center, 12))

    def draw_column_button(self, canvas: Canvas, box: FRect) -> None:
        """Draw the button that folds the whole column, and so gives the board the window."""
        say, key, is_folded = canvas.say, canvas.keys.cap("panel"), self._column_is_folded
        if is_folded:
            icon, meaning = "mdi:arrow-collapse-left", say("Show the panels ({key})", key=key)
        else:
            icon, meaning = "mdi:arrow-collapse-right", say("Hide the panels ({key})", key=key)
        click = partial(setattr, self, "_column_is_folded", not is_folded)
        icon_button(canvas, "column", box, icon, meaning, click, ("panel",))

    def _draw_rail(self, canvas: Canvas, rail: FRect, shown: Pane) -> None:
        say, room = canvas.say, inset(rail, 3)
        panel(canvas, rail)
        titles = (say("The board"), say("The seats"), say("The sheet"), say("The log"))
        following = _PANES[(_PANES.index(shown) + 1) % len(_PANES)]
        about = say("{key} turns to the next.", key=canvas.keys.cap("panel"))
        height = min(44, room.height / len(_PANES) - 2)
        for pane, icon, title in zip(_PANES, _ICONS, titles, strict=True):
            box, click = cut_top(room, height, gap=2), partial(self.turn_to, pane)
            keys = ("panel",) if pane == following else ()
            hotspot = Hotspot(("pane", pane), box, click, partial(Note, title, about), keys=keys)
            ink = button_face(canvas, hotspot, primary=pane == shown)
            canvas.picture(Icon(icon, ink), around(box.center, min(20, height - 4)))
            if pane == shown:
                canvas.fill(FRect(rail.left - 1, box.top, 4, height), theme.GOLD)


@contextmanager
def scrolled(
    canvas: Canvas, key: str, box: FRect, height: float, subject: Hashable = None
) -> Iterator[FRect]:
    """Yield a box of at least this height, scrolled if need be.

    A new `subject` starts at its top.
    """
    if height <= box.height + 1:
        with canvas.clipped(box.inflate(16, 16)):
            yield box.copy()
        return
    if key not in canvas.kept or canvas.kept[key][0] != subject:
        canvas.kept[key] = (subject, Scroller(("scrolled", key)))
    with canvas.kept[key][1].view(canvas, box, height) as sheet:
        yield sheet


@contextmanager
def pane(canvas: Canvas, key: str, box: FRect, height: float) -> Iterator[FRect]:
    """Draw a panel, and yield room of at least this height in it. The box must not be empty."""
    panel(canvas, box)
    with scrolled(canvas, key, inset(box, 2), height - 4) as room:
        yield room.inflate(4, 4)
