"""Things to press."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot, Tip
from game.ui.drawing.layout import around, cut_left, grid, inset
from game.ui.drawing.pictures import Icon
from game.ui.drawing.theme import Colour
from game.ui.keys import Command
from game.ui.widgets.tips import Note

Action = Callable[[], object]
_T = TypeVar("_T", bound=Hashable)


def button_face(canvas: Canvas, hotspot: Hotspot, primary: bool = False) -> Colour:
    """An empty button, greyed if it has no click. Returns the colour to write on it in."""
    box = hotspot.box.copy()
    lit = canvas.offer(hotspot)
    if hotspot.click is None:
        canvas.plate(box, canvas.skin.sunk, (72, 72, 76))
        return (150, 150, 156)
    if primary:
        fill: Colour = (255, 226, 150) if lit else (232, 190, 100)
        canvas.plate(box, fill, theme.GOLD, foot=195)
        return theme.SEPIA
    fill = canvas.skin.lit if lit else canvas.skin.raised
    canvas.plate(box, fill, theme.GOLD if lit else theme.BRASS, foot=185)
    return theme.CREAM


def button(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    label: str,
    click: Action | None,
    *,
    primary: bool = False,
    keys: tuple[Command, ...] = (),
    tip: Callable[[], Tip] | None = None,
) -> None:
    ink = button_face(canvas, Hotspot(key, box, click, tip, keys=keys), primary)
    style = theme.NAME.inked(ink).sized(min(20, max(14, box.height * 0.42)))
    canvas.write(label, inset(box, 8, 2), style, "centre")


def icon_button(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    icon: str,
    meaning: str,
    click: Action | None,
    keys: tuple[Command, ...] = (),
) -> None:
    ink = button_face(canvas, Hotspot(key, box, click, partial(Note, meaning), keys=keys))
    canvas.picture(Icon(icon, ink), around(box.center, min(box.size) * 0.52))


def switch(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    labels: Mapping[_T, str],
    current: _T,
    choose: Callable[[_T], object],
) -> None:
    """A row of buttons of which one is down."""
    for (value, label), cell in zip(labels.items(), grid(box, len(labels), gap=4), strict=True):
        button(canvas, (key, value), cell, label, partial(choose, value), primary=value == current)


def checkbox(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    label: str,
    checked: bool,
    choose: Callable[[bool], object],
    tip: Callable[[], Tip] | None = None,
) -> None:
    lit = canvas.offer(Hotspot(key, box.copy(), partial(choose, not checked), tip))
    room = box.copy()
    square = around(cut_left(room, 24, gap=10).center, 24)
    canvas.plate(square, theme.NIGHT, theme.GOLD if lit else theme.BRASS, radius=4)
    if checked:
        canvas.picture(Icon("mdi:check-bold", theme.GOLD), inset(square, 4))
    canvas.write(label, room, theme.BODY.inked(theme.GOLD if lit else theme.CREAM))
