"""The decision bar: who decides what, and every option."""

from functools import partial
from math import ceil

import pygame
from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Hotspot
from game.ui.drawing.layout import around, cut_left, cut_right, cut_top, grid, inset
from game.ui.hands import CONFIRM
from game.ui.table.view import Choice, Prompt
from game.ui.widgets.buttons import button, button_face, icon_button
from game.ui.widgets.panels import panel
from game.ui.widgets.tips import Note

HEIGHT = 108
_QUESTION_WIDTH = 236
_CONTROLS_WIDTH = 560
_NARROWEST, _WIDEST = 148, 290
_BADGE = 42
_GAP = 4


def percent(chance: float) -> str:
    """Never rounds a doubt to a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


class DecisionBar:
    def __init__(self) -> None:
        self._page = 0
        self._unfolded = False
        self._keys: list[object] = []

    def draw(self, canvas: Canvas, box: FRect, prompt: Prompt) -> None:
        panel(canvas, box)
        room = inset(box, 12, 8)
        canvas.picture(prompt.portrait, around(cut_left(room, 76, gap=12).center, 76))
        words = cut_left(room, _QUESTION_WIDTH, gap=10)
        canvas.write(prompt.who, cut_top(words, 26), theme.HEADING.sized(18), abridged=True)
        canvas.write(prompt.what, words, theme.BODY, top=True)
        if prompt.controls:
            prompt.controls(canvas, cut_left(room, _CONTROLS_WIDTH, gap=10))
        if (keys := [choice.key for choice in prompt.choices]) != list(self._keys):
            self._keys, self._page, self._unfolded = list(keys), 0, False
        if prompt.skip:
            # Out of the choices' way, so that a late click on it answers nothing.
            corner = around(cut_right(room, 44).center, 44)
            icon_button(
                canvas,
                "skip",
                corner,
                "mdi:skip-next",
                canvas.say("Skip"),
                prompt.skip,
                (pygame.KSCAN_SPACE,),
            )
        if prompt.choices:
            self._draw_choices(canvas, room, self._shown(canvas, prompt))

    def _shown(self, canvas: Canvas, prompt: Prompt) -> list[Choice]:
        shown = [choice for choice in prompt.choices if choice.folded == self._unfolded]
        if not any(choice.folded for choice in prompt.choices):
            return shown
        toggle = Choice("fold", canvas.say("Back") if self._unfolded else prompt.fold, self._fold)
        return [toggle, *shown] if self._unfolded else [*shown, toggle]

    def _fold(self) -> None:
        self._unfolded, self._page = not self._unfolded, 0

    def _draw_choices(self, canvas: Canvas, room: FRect, choices: list[Choice]) -> None:
        most = max(1, int((room.width + _GAP) // (_NARROWEST + _GAP)))
        rows = 1 if len(choices) < max(2, most) else 2 if len(choices) <= 2 * most else 3
        columns = min(most, ceil(len(choices) / rows))
        room.width = min(room.width, columns * _WIDEST)
        cells = list(grid(room, columns, rows, _GAP))
        if len(choices) > len(cells):
            each_page = len(cells) - 1
            pages = ceil(len(choices) / each_page)
            self._page %= pages
            label = canvas.say("More… {page}/{pages}", page=self._page + 1, pages=pages)
            button(canvas, "more", cells[-1], label, self._turn_page)
            choices = choices[self._page * each_page :][:each_page]
        for number, (choice, cell) in enumerate(zip(choices, cells, strict=False)):
            _draw_choice(canvas, cell, room, choice, number)

    def _turn_page(self) -> None:
        self._page += 1


def _draw_choice(canvas: Canvas, box: FRect, bar: FRect, choice: Choice, number: int) -> None:
    keys = ((pygame.KSCAN_1 + number,) if number < 9 else ()) + (CONFIRM if choice.primary else ())
    tip = choice.tip or (partial(Note, choice.title, choice.detail) if choice.detail else None)
    ink = button_face(
        canvas, Hotspot(choice.key, box, choice.click, tip, bar, keys=keys), choice.primary
    )
    room = inset(box, 6, 1)
    tall = box.height > 60
    # A long title pushes out the icon, and then the detail, which the tip repeats.
    spare = room.width - canvas.measure(choice.title, theme.NAME.sized(12)).x
    spare -= 0 if choice.odds is None else _BADGE + 4
    icon = choice.icon if tall or spare > 30 else None
    detail = choice.detail if tall or (box.height > 40 and spare > 0) else ""
    heading = cut_top(room, 38 if tall else 22) if detail else room
    if icon:
        side = min(heading.height, 34 if tall else 24)
        canvas.picture(icon, around(cut_left(heading, side, gap=5).center, side))
    if choice.odds is not None:
        badge = around(cut_right(heading, _BADGE, gap=4).center, _BADGE, 20)
        canvas.plate(badge, theme.NIGHT, theme.BRASS, radius=10)
        colour = (
            theme.GOOD if choice.odds >= 0.65 else theme.BAD if choice.odds < 0.35 else theme.GOLD
        )
        canvas.write(percent(choice.odds), badge, theme.STRONG.sized(14).inked(colour), "centre")
    title = theme.NAME.sized(17 if tall else 14).inked(ink)
    canvas.write(choice.title, heading, title, "left" if icon else "centre")
    if detail:
        style = theme.SMALL.inked(ink if choice.primary or not choice.click else (200, 208, 220))
        canvas.write(detail, room, style, "centre", top=True, abridged=True)
