"""The three sliders, each trading one skill against another."""

from functools import partial

from pygame import FRect

from game.engine import replace
from game.games.arkham import questions as qs
from game.games.arkham.cards.terms import SKILLS, Skill
from game.games.arkham.options import SetSliders
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.state import Sheet, Stops
from game.games.arkham.ui.context import ViewContext
from game.text.grammar import signed
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.table.hint import mark_as_hinted
from game.ui.widgets.buttons import Action

_STOP_WIDTH = 22
_NARROW = 170
"""The width below which the names stand above and below the figures."""
_OPENING: Stops = (2, 1, 1)
"""The stops first proposed. At the lowest, some investigators cannot take a step."""


def drafted(context: ViewContext, sheet: Sheet) -> Stops:
    question = context.moment.question
    if question is None or question.seat != sheet.seat:
        return sheet.sliders
    if isinstance(question, qs.Prepare):
        return context.memory.draft or _OPENING
    return context.memory.draft or sheet.sliders


def draw_slider(
    canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet, slider: int, where: str
) -> None:
    """Draw a slider as two rows of figures, with a frame around the pair that counts."""
    skills = SKILLS[2 * slider : 2 * slider + 2]
    stops = drafted(context, sheet)
    room = box.copy()
    if room.width < _NARROW:
        names, track = [cut_top(room, 15), cut_bottom(room, 15)], room
    else:
        width = min(room.width * 0.62, max(_STOP_WIDTH * 4, room.width * 0.5))
        track, names = cut_right(room, width, gap=4), list(grid(room, 1, 2))
    for skill, row in zip(skills, names, strict=True):
        _draw_name(canvas, row, context, sheet, skill, where)
    cells = list(grid(track, SLIDER_STEPS + 1, gap=2))
    for stop, cell in enumerate(cells):
        moved = _with(stops, slider, stop)
        click = _shift(context, sheet, moved, slider)
        lit = canvas.offer(
            Hotspot((where, slider, stop), cell.copy(), click, tab_stop=where == "bar")
        )
        if stop == stops[slider]:
            canvas.plate(cell, theme.GOLD, theme.CREAM if lit else theme.GOLD, radius=4, foot=200)
            ink = theme.SEPIA
        elif click:
            canvas.plate(cell, theme.SLATE, theme.GOLD if lit else theme.BRASS, radius=4)
            ink = theme.CREAM
        else:
            canvas.plate(cell, theme.NIGHT, theme.INK, radius=4)
            ink = (124, 134, 152)
        for skill, row in zip(skills, grid(inset(cell, 0, 1), 1, 2), strict=True):
            figure = context.position.printed_skill(replace(sheet, sliders=moved), skill)
            canvas.write(
                str(figure),
                row,
                theme.STRONG.sized(min(20, row.height * 0.85)).inked(ink),
                "centre",
            )
    hint = context.moment.hint
    if where == "bar" and isinstance(hint, SetSliders) and hint.stops[slider] != stops[slider]:
        mark_as_hinted(canvas, cells[hint.stops[slider]])


def _draw_name(
    canvas: Canvas, box: FRect, context: ViewContext, sheet: Sheet, skill: Skill, where: str
) -> None:
    position = context.position
    canvas.offer(
        Hotspot((where, skill), box.copy(), tip=partial(context.note, skill), tab_stop=False)
    )
    if bonus := position.skill(sheet, skill) - position.printed_skill(sheet, skill):
        style = theme.STRONG.sized(13).inked(theme.GOOD if bonus > 0 else theme.BAD)
        canvas.write(signed(bonus), cut_right(box, 18), style, "right")
    cut_left(box, 2)
    canvas.write(context.words.term(skill), box, theme.BODY.sized(14))


def _with(stops: Stops, slider: int, stop: int) -> Stops:
    speed, fight, lore = (stop if each == slider else stops[each] for each in range(3))
    return (speed, fight, lore)


def _shift(context: ViewContext, sheet: Sheet, wanted: Stops, slider: int) -> Action | None:
    """Return the click on a stop. If Focus falls short, the other sliders give back their steps."""
    moment = context.moment
    settings = [
        each
        for each in moment.amendments or moment.options
        if isinstance(each, SetSliders) and each.seat == sheet.seat
    ]
    if not settings:
        return None
    # The rules list first the stops that he began the round with.
    for stops in (wanted, _with(settings[0].stops, slider, wanted[slider])):
        if (setting := SetSliders(sheet.seat, stops)) in settings:
            draft = partial(setattr, context.memory, "draft", stops)
            return moment.amendments.get(setting, draft)
    return None
