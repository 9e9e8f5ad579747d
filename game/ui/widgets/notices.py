"""What the window itself says, over any scene."""

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_right, inset
from game.ui.drawing.pictures import Icon
from game.ui.widgets.buttons import Action


def draw_warning(canvas: Canvas, text: str, dismiss: Action) -> None:
    width = min(690, canvas.box.width - 16)
    height = canvas.measure(text, theme.BODY, width - 70).y + 24
    box = around((canvas.box.centerx, 56 + height / 2), width, height)
    canvas.offer(Hotspot("warning", FRect(box), dismiss, solid=True))
    canvas.plate(box, (84, 30, 26), theme.BAD)
    room = inset(box, 16, 10)
    canvas.picture(Icon("mdi:close", theme.CREAM), around(cut_right(room, 16, 20).center, 14))
    canvas.write(text, room, theme.BODY)


def draw_wait(canvas: Canvas) -> None:
    text = canvas.say("Opening the box…")
    box = around(canvas.box.center, canvas.measure(text, theme.HEADING).x + 64, 64)
    canvas.cover(box)
    canvas.glow(box, theme.NIGHT, reach=24)
    canvas.plate(box, theme.NIGHT, theme.GOLD)
    canvas.write(text, box, theme.HEADING, "centre")
