"""Buttons, switches, meters and checkboxes."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot, Tip
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.drawing.pictures import Icon
from game.ui.drawing.theme import Colour
from game.ui.keys import CONFIRM, Command
from game.ui.widgets.tips import Note

Action = Callable[[], object]
_T = TypeVar("_T", bound=Hashable)
_PADDING = 8
TICK = 34
"""The width of a checkbox's square and the gap after it."""


class Button(NamedTuple):
    """A button described as a value, to be drawn in a row."""

    key: Hashable
    label: str
    click: Action | None
    primary: bool = False
    keys: tuple[Command, ...] = ()
    tip: Callable[[], Tip] | None = None

    @classmethod
    def usual(cls, key: Hashable, label: str, click: Action, is_so: bool = True) -> "Button":
        """Return the default button, which stands out and which Enter presses."""
        return cls(key, label, click, is_so, CONFIRM if is_so else ())

    def draw(self, canvas: Canvas, box: FRect) -> None:
        key, label, click, primary, keys, tip = self
        button(canvas, key, box, label, click, primary=primary, keys=keys, tip=tip)


def button_face(canvas: Canvas, hotspot: Hotspot, primary: bool = False) -> Colour:
    """Draw an empty button, greyed if it has no click. Return the colour for its label."""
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
    repeats: bool = False,
) -> None:
    ink = button_face(canvas, Hotspot(key, box, click, tip, keys=keys, repeats=repeats), primary)
    canvas.write(label, inset(box, _PADDING, 2), _lettering(box.height).inked(ink), "centre")


def button_row(canvas: Canvas, box: FRect, buttons: Sequence[Button], widest: float = 240) -> None:
    """Draw buttons in the middle of the box, none wider than `widest` unless its label needs it."""
    gap = box.height / 4
    needs = [width_for(canvas, each.label, box.height) for each in buttons]
    wanted = sum(max(widest, need) + gap for need in needs) - gap
    row = around(box.center, min(box.width, wanted), box.height)
    for each, cell in zip(buttons, shared_cells(row, needs, gap), strict=True):
        each.draw(canvas, cell)


def width_for(canvas: Canvas, label: str, height: float) -> float:
    """Return the least width of a button with this label and height."""
    return canvas.measure(label, _lettering(height)).x + 2 * _PADDING + 1


def _lettering(height: float) -> theme.Style:
    return theme.NAME.sized(min(20, max(14, height * 0.42)))


def shared_cells(box: FRect, needs: Sequence[float], gap: float) -> Iterator[FRect]:
    """Yield cells as nearly equal as their needs allow."""
    room = box.copy()
    spare = box.width - gap * (len(needs) - 1)
    squeeze = min(1, spare / max(1, sum(needs)))
    share, others = 0.0, sorted(needs)
    while others and others[-1] > (share := spare / len(others)):
        spare -= others.pop()
    for need in needs:
        yield cut_left(room, max(share, need) if others else need * squeeze, gap)


def icon_button(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    icon: str,
    meaning: str,
    click: Action | None,
    keys: tuple[Command, ...] = (),
    repeats: bool = False,
) -> None:
    tip = partial(Note, meaning)
    ink = button_face(canvas, Hotspot(key, box, click, tip, keys=keys, repeats=repeats))
    canvas.picture(Icon(icon, ink), around(box.center, min(box.size) * 0.52))


def switch(
    canvas: Canvas,
    key: Hashable,
    box: FRect,
    labels: Mapping[_T, str],
    current: _T,
    choose: Callable[[_T], object],
) -> None:
    """Draw a row of buttons of which the current one is down, and underlined."""
    needs = [width_for(canvas, label, box.height) for label in labels.values()]
    for (value, label), cell in zip(labels.items(), shared_cells(box, needs, 4), strict=True):
        button(canvas, (key, value), cell, label, partial(choose, value), primary=value == current)
        if value == current:
            underline = around((cell.centerx, cell.bottom - 4), min(36, cell.width / 2), 3)
            canvas.plate(underline, theme.SEPIA, theme.SEPIA, radius=1)


def meter(
    canvas: Canvas, key: Hashable, box: FRect, volume: int, choose: Callable[[int], object]
) -> None:
    """Draw a volume control of ten rising steps."""
    say, room = canvas.say, box.copy()
    mute = cut_left(room, room.height, gap=8)
    icon_button(canvas, (key, 0), mute, "mdi:volume-off", say("Off"), partial(choose, 0))
    figure = f"{volume}%" if volume else say("Off")
    canvas.write(figure, cut_right(room, 54), theme.STRONG, "right")
    for step, cell in zip(range(10, 101, 10), grid(room, 10), strict=True):
        lit = canvas.offer(Hotspot((key, step), cell.copy(), partial(choose, step)))
        bar = cut_bottom(inset(cell, 2), (cell.height - 4) * (0.3 + 0.007 * step))
        fill = theme.GOLD if step < volume + 10 else theme.NIGHT
        canvas.plate(bar, fill, theme.WHITE if lit else theme.BRASS, radius=3, foot=195)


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
    square = around(cut_left(room, 24, gap=TICK - 24).center, 24)
    canvas.plate(square, theme.NIGHT, theme.GOLD if lit else theme.BRASS, radius=4)
    if checked:
        canvas.picture(Icon("mdi:check-bold", theme.GOLD), inset(square, 4))
    canvas.write(label, room, theme.BODY.inked(theme.GOLD if lit else theme.CREAM))


def cut_checkbox(canvas: Canvas, room: FRect, label: str, gap: float) -> FRect:
    """Cut the place for a checkbox with this label from the top of the room."""
    return cut_top(room, max(26, canvas.measure(label, theme.BODY, room.width - TICK).y), gap)
