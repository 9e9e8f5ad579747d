"""Where the parts of the table lie. On a small canvas the seats, sheet and log take turns."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple, get_args

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Icon
from game.ui.widgets.buttons import button_face
from game.ui.widgets.panels import panel
from game.ui.widgets.scrolling import Scroller
from game.ui.widgets.tips import Note

Pane = Literal["board", "seats", "sheet", "log"]
SHEET_HEIGHT = 334
_PANES: tuple[Pane, ...] = get_args(Pane)
_ICONS = ("mdi:map", "mdi:account-group", "mdi:card-account-details", "mdi:script-text")
_SEATS_WIDTH, _SIDE_WIDTH, _RAIL = 184, 300, 40
_ROOMY = (1180, 660)
_NARROWEST_BOARD = 600


class Places(NamedTuple):
    """The boxes of the panes. One that is out of sight is empty."""

    seats: FRect
    board: FRect
    sheet: FRect
    log: FRect


def is_roomy(canvas: Canvas) -> bool:
    return canvas.box.width >= _ROOMY[0] and canvas.box.height >= _ROOMY[1]


class Panes:
    def __init__(self) -> None:
        self._chosen: Pane | None = None

    def turn_to(self, pane: Pane | None) -> None:
        """Show this pane, or with None the usual one."""
        self._chosen = pane

    def lay_out(self, canvas: Canvas, room: FRect) -> Places:
        room = room.copy()
        if is_roomy(canvas):
            seats, side = cut_left(room, _SEATS_WIDTH), cut_right(room, _SIDE_WIDTH)
            return Places(seats, room, cut_top(side, min(SHEET_HEIGHT, side.height)), side)
        rail = cut_right(room, _RAIL)
        has_room = room.width - _SEATS_WIDTH - 12 >= _NARROWEST_BOARD
        shown = self._chosen or ("seats" if has_room else "board")
        self._draw_rail(canvas, rail, shown)
        width = {"board": 0, "seats": _SEATS_WIDTH + 12}.get(shown, _SIDE_WIDTH + 12)
        # It lies over a board that it would leave too narrow.
        side = cut_right(room if room.width - width >= _NARROWEST_BOARD else room.copy(), width)
        seats, sheet, log = (
            side if each == shown else FRect(room.topleft, (0, 0)) for each in _PANES[1:]
        )
        return Places(seats, room, sheet, log)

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
