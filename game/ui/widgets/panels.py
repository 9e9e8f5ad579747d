"""Panels, dialogs and the text on them."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.engine import Value
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.pictures import Image, Size, Tiled, painted
from game.ui.drawing.theme import BRASS, GOLD, HEADING, NAME, NIGHT, Style, with_alpha
from game.ui.drawing.typesetting import Align
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.scrolling import GUTTER, Content, Scroller, height_of


class Spacing(NamedTuple):
    """A dialog's measures."""

    outside: float
    across: float
    down: float
    corners: float
    gap: float
    button: float


_AMPLE = Spacing(outside=8, across=32, down=22, corners=36, gap=12, button=44)
_TIGHT = Spacing(outside=4, across=20, down=10, corners=20, gap=6, button=34)


def is_cramped(canvas: Canvas) -> bool:
    return canvas.box.height < 560


def spacing(canvas: Canvas) -> Spacing:
    return _TIGHT if is_cramped(canvas) else _AMPLE


class _PanelBackground(Value):
    art: str
    edge: int
    corner: int

    def paint(self, size: Size) -> Surface:
        surface = Tiled(f"{self.art}screens/panel").paint(size)
        pygame.draw.rect(surface, BRASS, surface.get_rect(), self.edge)
        if self.corner:
            ornament = painted(Image(f"{self.art}screens/corner"), (self.corner, self.corner))
            frame = surface.get_rect().inflate(-self.corner // 4, -self.corner // 4)
            for right in (False, True):
                for low in (False, True):
                    x = frame.right - self.corner if right else frame.left
                    y = frame.bottom - self.corner if low else frame.top
                    surface.blit(pygame.transform.flip(ornament, right, low), (x, y))
        return surface.convert()


def panel(canvas: Canvas, box: FRect, corners: float = 0) -> None:
    """Draw a panel of dark cloth with a brass edge. Clicks do not pass through it."""
    canvas.picture(
        _PanelBackground(canvas.skin.art, max(1, canvas.pixels(1)), canvas.pixels(corners)), box
    )
    canvas.offer(Hotspot(("panel", tuple(box)), box.copy(), solid=True))


def dialog(canvas: Canvas, title: str, width: float, height: float) -> FRect:
    """Draw a titled panel over the dimmed scene, within the canvas. Return the room inside."""
    space = spacing(canvas)
    canvas.fill(canvas.box, with_alpha(NIGHT, 170))
    box = around(canvas.box.center, width, height).clip(inset(canvas.box, space.outside))
    panel(canvas, box, space.corners)
    room = inset(box, space.across, space.down)
    heading = cut_top(room, _title_height(canvas, title, room.width), space.gap)
    canvas.write(title, inset(heading, 16, 0), HEADING, "centre")
    return room


def side_panel(canvas: Canvas, width: float, height: float) -> FRect:
    """Draw a panel at the left with room of this size inside, and return that room."""
    space = spacing(canvas)
    box = around(canvas.box.center, width + 2 * space.across, height + 2 * space.down)
    box.left = space.outside if is_cramped(canvas) else 40
    box = box.clip(inset(canvas.box, space.outside))
    panel(canvas, box, space.corners)
    return inset(box, space.across, space.down)


def cut_foot(canvas: Canvas, room: FRect) -> FRect:
    """Cut the place for a dialog's closing buttons from the foot of the room."""
    space = spacing(canvas)
    return cut_bottom(room, space.button, space.gap)


class Dialog:
    """A dialog as tall as its content, which scrolls between title and buttons if it must."""

    def __init__(self, key: Hashable = "dialog") -> None:
        self.scroller = Scroller(key)

    def draw(
        self,
        canvas: Canvas,
        title: str,
        width: float,
        content: Content,
        buttons: Sequence[Button],
        *,
        head: Content | None = None,
        height: float | None = None,
    ) -> None:
        """Draw the dialog. The `head`, such as a row of tabs, stays in place under the title.

        A `height` keeps it from changing size with its content.
        """
        space = spacing(canvas)
        inside = min(width, canvas.box.width - 2 * space.outside) - 2 * space.across
        needed = height_of(canvas, inside, content)
        frame = _title_height(canvas, title, inside) + space.gap + 2 * space.down
        frame += space.button + space.gap if buttons else 0
        frame += height_of(canvas, inside, head) if head else 0
        room = dialog(canvas, title, width, height or frame + needed)
        foot = cut_foot(canvas, room) if buttons else FRect()
        if head:
            head(canvas, room)
        room.width += GUTTER  # the bar lies in the margin
        self.scroller.draw(canvas, room, content, needed)
        button_row(canvas, foot, buttons)


def _title_height(canvas: Canvas, title: str, width: float) -> float:
    return max(spacing(canvas).button - 8, canvas.measure(title, HEADING, width - 32).y)


def paragraph(
    canvas: Canvas,
    room: FRect,
    text: str,
    style: Style,
    align: Align = "left",
    *,
    gap: float = 8,
    indent: float = 0,
) -> None:
    """Draw text at its full size, cutting as many lines as it needs from the top of the room."""
    if text:
        box = cut_top(room, canvas.measure(text, style, room.width - indent).y, gap)
        cut_left(box, indent)
        canvas.write(text, box, style, align, top=True)


def subheading(canvas: Canvas, room: FRect, text: str) -> None:
    """Draw a heading with a line on each side, cut from the top of the room."""
    box = cut_top(room, 22, gap=4)
    taken = canvas.write(text, box, NAME.sized(15).inked(GOLD), "centre")
    reach = max(0, (box.width - taken.width) / 2 - 10)
    rule(canvas, cut_left(box, reach))
    rule(canvas, cut_right(box, reach))


def rule(canvas: Canvas, box: FRect) -> None:
    """Draw a thin line across the middle of the box."""
    canvas.fill(FRect(box.left, box.centery, box.width, 1), with_alpha(BRASS, 130))
