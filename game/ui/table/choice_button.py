"""Drawing one button of the decision bar."""

from functools import partial

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_top
from game.ui.drawing.pictures import Icon
from game.ui.drawing.typesetting import Align
from game.ui.keys import Command
from game.ui.table.button_layout import BADGE, Wording, parts_of, styles_for
from game.ui.table.view import Choice
from game.ui.widgets.buttons import button_face
from game.ui.widgets.tips import Note

_DETAIL_INK = (208, 214, 224)
_SWING = 46


def percent(chance: float) -> str:
    """Return a chance as a percentage, never rounded to 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def wording_of(choice: Choice) -> Wording:
    return Wording(choice.title, choice.detail, choice.icon is not None, choice.odds is not None)


def draw_choice(
    canvas: Canvas, box: FRect, bar: FRect, choice: Choice, keys: tuple[Command, ...]
) -> None:
    tip = choice.tip or (partial(Note, choice.title, choice.detail) if choice.detail else None)
    hotspot = Hotspot(choice.key, box.copy(), choice.click, tip, bar, keys=keys)
    ink = button_face(canvas, hotspot, choice.primary)
    icon, odds, words = parts_of(box, wording_of(choice))
    if choice.icon:
        canvas.picture(choice.icon, around(icon.center, icon.width))
    if choice.odds is not None and choice.odds_before is not None and odds.height >= _SWING:
        _draw_swing(canvas, around(odds.center, BADGE, _SWING), choice.odds_before, choice.odds)
    elif choice.odds is not None:
        _draw_odds(canvas, around(odds.center, BADGE, 22), choice.odds)
    title, detail = styles_for(box.height)
    align: Align = "left" if choice.icon else "centre"
    if choice.detail:
        heights = [
            canvas.measure(*each, words.width).y
            for each in ((choice.title, title), (choice.detail, detail))
        ]
        cut_top(words, max(0, words.height - sum(heights)) / 2)
        canvas.write(choice.title, cut_top(words, heights[0]), title.inked(ink), align)
        faint = ink if choice.primary or not choice.click else _DETAIL_INK
        canvas.write(choice.detail, words, detail.inked(faint), align, top=True)
    else:
        canvas.write(choice.title, words, title.inked(ink), align)


def _draw_odds(canvas: Canvas, badge: FRect, odds: float) -> None:
    canvas.plate(badge, theme.NIGHT, theme.BRASS, radius=11)
    colour = theme.GOOD if odds >= 0.65 else theme.BAD if odds < 0.35 else theme.GOLD
    canvas.write(percent(odds), badge, theme.STRONG.inked(colour), "centre")


def _draw_swing(canvas: Canvas, badge: FRect, before: float, after: float) -> None:
    """Draw the chance as it stands, over an arrow to the chance as it would be."""
    canvas.plate(badge, theme.NIGHT, theme.BRASS, radius=9)
    canvas.write(percent(before), cut_top(badge, 19), theme.SMALL.inked(theme.MIST), "centre")
    canvas.picture(Icon("mdi:menu-down", theme.GOLD), around(cut_top(badge, 5).center, 10))
    canvas.write(percent(after), badge, theme.STRONG.inked(theme.GOLD), "centre")


def draw_key(canvas: Canvas, button: FRect, command: Command, is_a_persons: bool = False) -> None:
    """Draw a number key at a button's lower left corner, or a person's, larger, at its right."""
    cap, side = canvas.keys.cap(command), 20 if is_a_persons else 14
    style = theme.STRONG.sized(side * 0.78)
    box = FRect(0, 0, max(side - 1, canvas.measure(cap, style).x + 4), side)
    left = button.right + 3 - box.width if is_a_persons else button.left - 3
    box.bottomleft = (left, button.bottom + 3)
    canvas.cover(box)
    canvas.plate(box, theme.NIGHT, theme.BRASS, radius=3)
    canvas.write(cap, box, style, "centre")
