"""The decision bar: who decides what, and every option."""

from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from math import ceil

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.keys import CONFIRM, OPTIONS, Command
from game.ui.table.hint import Hint, mark_as_hinted
from game.ui.table.panes import is_roomy
from game.ui.table.view import Choice, Prompt
from game.ui.widgets.buttons import button, button_face, icon_button
from game.ui.widgets.panels import panel
from game.ui.widgets.tips import Note

_QUESTION_WIDTH = 236
_CONTROLS_WIDTH = 560
_VITALS_WIDTH = 168
_NARROWEST, _WIDEST = 148, 290
_BADGE = 42
_GAP = 4
_SMALLEST_TITLE = theme.NAME.sized(12)


def height_on(canvas: Canvas) -> float:
    """Return the bar's height. On a small canvas the question stands above the choices."""
    return 108 if is_roomy(canvas) else min(144, max(118, canvas.box.height / 4))


def percent(chance: float) -> str:
    """Return a chance as a percentage, never rounded to 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


@dataclass(frozen=True)
class Drawer(Choice):
    """One button for several choices. Once it is opened, the bar shows those alone."""

    click: None = None
    choices: Sequence[Choice] = ()
    is_a_seat: bool = False
    """Whether its icon and title say who decides while it is open."""
    what: str = ""
    """The question while it is open, if that changes."""


class DecisionBar:
    def __init__(self) -> None:
        self._page = 0
        self._opened: list[Hashable] = []
        self._keys: list[Hashable] = []
        self._hinted: Hashable = None
        self._seeks_the_hint = False

    def close_a_drawer(self) -> bool:
        """Close the innermost open drawer, and return whether there was one."""
        was_open = bool(self._opened)
        self._close()
        return was_open

    def draw(self, canvas: Canvas, box: FRect, prompt: Prompt, hint: Hint | None = None) -> None:
        if (keys := list(_keys_of(prompt.choices))) != self._keys:
            self._keys, self._page, self._opened = keys, 0, []
        portrait, who, what = prompt.portrait, prompt.who, prompt.what
        entries = _with_the_fold(prompt)
        self._turn_to(hint.advice.option if hint and hint.advice else None, entries)
        for key in self._opened:
            drawer = next(each for each in entries if isinstance(each, Drawer) and each.key == key)
            entries, what = drawer.choices, drawer.what or what
            if drawer.is_a_seat and drawer.icon:
                portrait, who = drawer.icon, drawer.title
        panel(canvas, box)
        if is_roomy(canvas):
            room = heading = inset(box, 12, 8)
            _draw_buttons(canvas, heading, prompt, hint)
            canvas.picture(portrait, around(cut_left(room, 76, gap=12).center, 76))
            words = cut_left(room, _QUESTION_WIDTH, gap=10)
            canvas.write(who, cut_top(words, 26), theme.HEADING.sized(18), abridged=True)
            canvas.write(what, words, theme.BODY, top=True)
        else:
            room = inset(box, 6, 4)
            heading = cut_top(room, 38 if prompt.choices else 64, gap=3)
            _draw_buttons(canvas, heading, prompt, hint)
            canvas.picture(portrait, around(cut_left(heading, 38, gap=6).center, 38))
            name = theme.HEADING.sized(15)
            width = min(heading.width / 3, canvas.measure(who, name).x)
            label = cut_left(heading, _VITALS_WIDTH if prompt.vitals else width, gap=12)
            if prompt.vitals:
                prompt.vitals(canvas, cut_bottom(label, 18))
            canvas.write(who, label, name, abridged=True)
            canvas.write(what, heading, theme.BODY)
        if prompt.controls:
            width = min(_CONTROLS_WIDTH, room.width - _NARROWEST - 10)
            prompt.controls(canvas, cut_left(room, width, gap=10))
        back = [Choice("close", canvas.say("Back"), self._close)] if self._opened else []
        if choices := [*back, *map(self._as_button, entries)]:
            self._draw_choices(canvas, room, choices, {each.number for each in prompt.choices})

    def _turn_to(self, hinted: Hashable, entries: Sequence[Choice]) -> None:
        """Open the drawers that hold a new hint: only once, so that the player may then browse."""
        self._seeks_the_hint = hinted not in (None, self._hinted)
        self._hinted = hinted
        if self._seeks_the_hint:
            self._opened = _way_to(hinted, entries)[:-1]

    def _as_button(self, entry: Choice) -> Choice:
        if isinstance(entry, Drawer):
            click = partial(self._open, entry.key)
            return Choice(entry.key, entry.title, click, entry.detail, icon=entry.icon)
        return replace(entry, click=partial(self._take, entry.click)) if entry.click else entry

    def _take(self, click: Callable[[], object]) -> None:
        """Close the drawers and click, so that even an identical decision starts at the top."""
        self._opened, self._page = [], 0
        click()

    def _open(self, key: Hashable) -> None:
        self._opened, self._page = [*self._opened, key], 0

    def _close(self) -> None:
        self._opened, self._page = self._opened[:-1], 0

    def _draw_choices(
        self, canvas: Canvas, room: FRect, choices: list[Choice], reserved: Container[int | None]
    ) -> None:
        most = max(1, int((room.width + _GAP) // (_NARROWEST + _GAP)))
        cells = _cells(room, len(choices), most)
        while most > 2 + is_roomy(canvas) and not all(
            _is_legible(canvas, each, cells[0]) for each in choices
        ):
            most -= 1
            cells = _cells(room, len(choices), most)
        if len(choices) > len(cells):
            each_page = len(cells) - 1
            pages = ceil(len(choices) / each_page)
            if self._seeks_the_hint:
                places = (n for n, each in enumerate(choices) if each.key == self._hinted)
                self._page = next(places, 0) // each_page
            self._page %= pages
            label = canvas.say("More… {page}/{pages}", page=self._page + 1, pages=pages)
            button(canvas, "more", cells[-1], label, self._turn_page, repeats=True)
            choices = choices[self._page * each_page :][:each_page]
        buttons = list(zip(choices, cells, _number_keys(choices, reserved), strict=False))
        for choice, cell, number_key in buttons:
            is_usual = choice.primary if self._hinted is None else choice.key == self._hinted
            keys = number_key + (CONFIRM if is_usual else ())
            _draw_choice(canvas, cell, room, choice, keys)
        for choice, cell, number_key in buttons:
            if choice.key == self._hinted:
                mark_as_hinted(canvas, cell)
            is_shown = choice.number or canvas.input_state.focused is not None
            if number_key and choice.click and is_shown:
                _draw_key(canvas, cell, number_key[0])

    def _turn_page(self) -> None:
        self._page += 1


def _draw_buttons(canvas: Canvas, room: FRect, prompt: Prompt, hint: Hint | None) -> None:
    """Draw Skip and Hint, apart from the choices so that a late click on Skip answers nothing."""
    side = min(44, room.height)
    if prompt.skip:
        box = cut_bottom(cut_right(room, 44), side)
        icon_button(
            canvas, "skip", box, "mdi:skip-next", canvas.say("Skip"), prompt.skip, ("skip",)
        )
    if hint:
        hint.draw_button(canvas, cut_top(cut_right(room, 40, gap=6), side))


def _number_keys(
    choices: Sequence[Choice], reserved: Container[int | None]
) -> Iterator[tuple[Command, ...]]:
    """Yield each button's number key: its own, or else the next free one while there is one."""
    free = (key for number, key in enumerate(OPTIONS, start=1) if number not in reserved)
    for choice in choices:
        yield (OPTIONS[choice.number - 1],) if choice.number else tuple(islice(free, 1))


def _keys_of(entries: Sequence[Choice]) -> Iterator[Hashable]:
    for entry in entries:
        yield entry.key, entry.folded
        if isinstance(entry, Drawer):
            yield from _keys_of(entry.choices)


def _way_to(key: Hashable, entries: Sequence[Choice]) -> list[Hashable]:
    """Return the keys of the drawers that hold a choice, then its own; [] if it is absent."""
    for entry in entries:
        if entry.key == key:
            return [key]
        if isinstance(entry, Drawer) and (way := _way_to(key, entry.choices)):
            return [entry.key, *way]
    return []


def _with_the_fold(prompt: Prompt) -> Sequence[Choice]:
    folded = [each for each in prompt.choices if each.folded]
    shown = [each for each in prompt.choices if not each.folded]
    return [*shown, Drawer("fold", prompt.fold, choices=folded)] if folded else shown


def _cells(room: FRect, count: int, most: int) -> list[FRect]:
    rows = 1 if count < max(2, most) else 2 if count <= 2 * most or room.height < 90 else 3
    columns = min(most, ceil(count / rows))
    used = FRect(room.topleft, (min(room.width, columns * _WIDEST), room.height))
    return list(grid(used, columns, rows, _GAP))


def _is_legible(canvas: Canvas, choice: Choice, cell: FRect) -> bool:
    width = cell.width - 12 - (0 if choice.odds is None else _BADGE + 4)
    return canvas.measure(choice.title, _SMALLEST_TITLE, width).y <= cell.height


def _draw_key(canvas: Canvas, button: FRect, command: Command) -> None:
    """Draw a button's number key at its corner."""
    cap, style = canvas.keys.cap(command), theme.STRONG.sized(11)
    box = FRect(0, 0, max(13, canvas.measure(cap, style).x + 4), 14)
    box.bottomleft = (button.left - 3, button.bottom + 3)
    canvas.cover(box)
    canvas.plate(box, theme.NIGHT, theme.BRASS, radius=3)
    canvas.write(cap, box, style, "centre")


def _draw_choice(
    canvas: Canvas, box: FRect, bar: FRect, choice: Choice, keys: tuple[Command, ...]
) -> None:
    tip = choice.tip or (partial(Note, choice.title, choice.detail) if choice.detail else None)
    ink = button_face(
        canvas, Hotspot(choice.key, box, choice.click, tip, bar, keys=keys), choice.primary
    )
    room = inset(box, 6, 1)
    tall = box.height > 60
    # A long title pushes out the icon, and then the detail, which the tip repeats.
    spare = room.width - canvas.measure(choice.title, _SMALLEST_TITLE).x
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
