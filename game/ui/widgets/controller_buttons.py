"""Pictures of a controller's buttons, drawn on whatever they press."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, inset
from game.ui.drawing.pictures import Disc, Icon
from game.ui.drawing.theme import Colour
from game.ui.input.controllers import Family
from game.ui.keys import OWN, Command, Keys

SIDE = 20
_GREEN, _RED, _BLUE, _YELLOW = (120, 220, 110), (255, 120, 110), (120, 180, 255), (255, 216, 80)
_PINK = (255, 150, 220)


class Legend(NamedTuple):
    """What is printed on a button."""

    name: str
    icon: str = ""
    """Drawn in place of the name."""
    colour: Colour = theme.CREAM


def _legends(names: str) -> dict[Command, Legend]:
    commands = ("shift", "next", "zoom_out", "zoom_in", "panel", "reference")
    return dict(zip(commands, map(Legend, names.split()), strict=True))


_LEGENDS: Mapping[Family, Mapping[Command, Legend]] = {
    "xbox": _legends("LB RB LT RT LS RS")
    | {
        "skip": Legend("A", colour=_GREEN),
        "back": Legend("B", colour=_RED),
        OWN: Legend("X", colour=_BLUE),
        "hint": Legend("Y", colour=_YELLOW),
        "undo": Legend("View", "mdi:checkbox-multiple-blank-outline"),
        "menu": Legend("Menu", "mdi:menu"),
    },
    "playstation": _legends("L1 R1 L2 R2 L3 R3")
    | {
        "skip": Legend("×", "mdi:close-thick", _BLUE),
        "back": Legend("○", "mdi:circle-outline", _RED),
        OWN: Legend("□", "mdi:square-outline", _PINK),
        "hint": Legend("△", "mdi:triangle-outline", _GREEN),
        "undo": Legend("Share", "mdi:share-variant"),
        "menu": Legend("Options", "mdi:menu"),
    },
    "nintendo": _legends("L R ZL ZR LS RS")
    | {
        "skip": Legend("A"),
        "back": Legend("B"),
        OWN: Legend("X"),
        "hint": Legend("Y"),
        "undo": Legend("−", "mdi:minus-thick"),
        "menu": Legend("+", "mdi:plus-thick"),
    },
}


class ControllerKeys(Keys):
    """The keys while a controller is in use, so that words name its buttons."""

    def __init__(self, chosen: Mapping[str, str], family: Family) -> None:
        super().__init__(chosen)
        self.legends = _LEGENDS[family]

    def cap(self, command: Command) -> str:
        return self.legends[command].name if command in self.legends else super().cap(command)


def legends_on(canvas: Canvas) -> Mapping[Command, Legend]:
    """Return the buttons of the controller in use, or with none in use those of the commonest."""
    return canvas.keys.legends if isinstance(canvas.keys, ControllerKeys) else _LEGENDS["xbox"]


def uses_a_controller(canvas: Canvas) -> bool:
    return isinstance(canvas.keys, ControllerKeys)


def draw_controller_button(canvas: Canvas, box: FRect, legend: Legend) -> None:
    canvas.cover(box)
    canvas.picture(Disc(legend.colour), box)
    canvas.picture(Disc(theme.NIGHT), inset(box, box.width / 14))
    if legend.icon:
        canvas.picture(Icon(legend.icon, legend.colour), inset(box, box.width / 4.2))
    else:
        size = box.width * (0.7 if len(legend.name) == 1 else 0.52)
        canvas.write(legend.name, box, theme.STRONG.sized(size).inked(legend.colour), "centre")


def mark_controller_buttons(canvas: Canvas, focused: Hotspot | None) -> None:
    """Draw each button of the controller in use at the corner of what it would press now."""
    live = [spot for spot in canvas.hotspots if spot.click and spot.box]
    targets = {command: spot for spot in live for command in spot.keys}
    if back := next((spot for spot in reversed(live) if spot.key in ("back", "close")), None):
        targets["back"] = back
    if focused and (focused.click or focused.type):
        targets["skip"] = focused
    elif focused:
        targets.pop("skip", None)
    marked: set[int] = set()
    for command, legend in legends_on(canvas).items():
        if (spot := targets.get(command)) and id(spot) not in marked:
            marked.add(id(spot))
            corner = around((spot.box.right - 4, spot.box.bottom - 4), SIDE)
            draw_controller_button(canvas, corner.clamp(canvas.box), legend)
