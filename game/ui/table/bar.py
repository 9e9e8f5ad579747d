"""The decision bar: who decides what, and every option."""

from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from cachetools import LRUCache
from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from game.ui.keys import CONFIRM, OPTIONS, OWN, Command
from game.ui.table.button_layout import (
    TURN,
    Arrangement,
    Page,
    Wording,
    arrange,
    arrange_without_growing,
)
from game.ui.table.choice_button import draw_choice, draw_key, wording_of
from game.ui.table.hint import mark_as_hinted
from game.ui.table.panes import is_roomy
from game.ui.table.question import Question
from game.ui.table.view import Choice, Prompt
from game.ui.widgets.buttons import button_face, icon_button
from game.ui.widgets.controller_buttons import uses_a_controller
from game.ui.widgets.panels import panel

Tool = Callable[[Canvas, FRect], None]
"""Draws a small button at the bar's right end, apart from the answers."""

_Fit = Literal["low", "one page", "pages"]

_CONTROLS_WIDTH = 520
_BESIDE_THE_CONTROLS = 158
_TOOL = 42
_TALLEST_BUTTONS, _TALLEST_ON_ONE_PAGE = 134, 188
_MOST_GROWTH_IF_SMALL = 36
_HEADING = 38


def height_on(canvas: Canvas) -> float:
    """Return the bar's usual height. On a small canvas the question stands above the choices."""
    return 72 if is_roomy(canvas) else min(130, max(118, canvas.box.height / 4))


def _arrange(canvas: Canvas, buttons: Sequence[Wording], room: FRect, fit: _Fit) -> Arrangement:
    if fit == "low":
        return arrange_without_growing(canvas, buttons, room)
    tallest: float = _TALLEST_ON_ONE_PAGE if fit == "one page" else _TALLEST_BUTTONS
    if not is_roomy(canvas):
        tallest = room.height + _MOST_GROWTH_IF_SMALL
    grown = arrange(canvas, buttons, room, tallest)
    if fit == "one page" and len(grown.pages) > 1:
        return arrange_without_growing(canvas, buttons, room.move_to(height=grown.height))
    return grown


@dataclass(frozen=True)
class Drawer(Choice):
    """One button for several choices. Once it is opened, the bar shows those alone."""

    click: None = None
    choices: Sequence[Choice] = ()
    what: str = ""
    """The question while it is open, if that changes."""


class _Layout(NamedTuple):
    """A bar's parts, measured from its top left corner."""

    question: Question
    heading: FRect
    tools: list[tuple[Tool, FRect]]
    controls: list[tuple[Tool, FRect]]
    buttons: FRect
    choices: list[Choice]
    pages: list[Page]
    reserved: set[int | None]
    """The number keys that the board shows."""


class DecisionBar:
    """Each frame, `lay_out` finds the height that the bar needs, and then `draw` draws it."""

    _layout: _Layout

    def __init__(self) -> None:
        self._page = 0
        self._opened: list[Hashable] = []
        self._keys: list[Hashable] = []
        self._hinted: Hashable = None
        self._seeks_the_hint = False
        self._arrangements: LRUCache[Hashable, Arrangement] = LRUCache(16)

    def close_a_drawer(self) -> bool:
        """Close the innermost open drawer, and return whether there was one."""
        was_open = bool(self._opened)
        self._close()
        return was_open

    def lay_out(
        self,
        canvas: Canvas,
        prompt: Prompt,
        question: Question | None = None,
        tools: Sequence[Tool] = (),
        corner: Tool | None = None,
    ) -> float:
        """Place the prompt's parts, and return the bar's height.

        A `question` replaces the prompt's own, to add a hint or a call to the player. The
        `corner` keeps its place at the very end, whatever tools come and go.
        """
        question, choices = self._browsed(canvas, prompt, question or Question.of(prompt))
        if prompt.skip:
            tools = [partial(_draw_skip, skip=prompt.skip), *tools]
        if corner:
            tools = [corner, *tools]
        usual, roomy = height_on(canvas), is_roomy(canvas)
        room = inset(FRect(0, 0, canvas.box.width, usual), 6, 5 if roomy else 4)
        has_answers = bool(choices or prompt.controls)
        heading = room if roomy or not has_answers else cut_top(room, _HEADING, gap=3)
        places = [(each, cut_right(heading, _TOOL, gap=4)) for each in tools]
        if roomy and has_answers:
            heading = cut_left(room, question.width(canvas, room.height), gap=8)
        controls: list[tuple[Tool, FRect]] = []
        if prompt.controls:
            width = min(_CONTROLS_WIDTH, room.width - _BESIDE_THE_CONTROLS)
            controls = [(prompt.controls, cut_left(room, width, gap=8))]
        fit: _Fit = "one page" if prompt.on_one_page else "pages"
        if prompt.keeps_low and not self._opened:
            fit = "low"
        height, pages, shortened = self._arranged(canvas, choices, room, fit)
        if prompt.sheds_icons and height > room.height:
            bare = [replace(each, icon=None) for each in choices]
            if (lower := self._arranged(canvas, bare, room, fit)).height < height:
                choices, (height, pages, shortened) = bare, lower
        choices = [it.in_short() if n in shortened else it for n, it in enumerate(choices)]
        growth, room.height = height - room.height, height
        if roomy:
            heading = heading.move_to(height=height)
            places = [(tool, box.move(0, growth)) for tool, box in places]
        reserved = {each.number for each in prompt.choices}
        self._layout = _Layout(question, heading, places, controls, room, choices, pages, reserved)
        return usual + growth

    def draw(self, canvas: Canvas, box: FRect) -> None:
        layout = self._layout
        panel(canvas, box)
        layout.question.draw(canvas, layout.heading.move(box.topleft))
        for draw, place in (*layout.tools, *layout.controls):
            draw(canvas, place.move(box.topleft))
        if layout.pages:
            self._draw_choices(canvas, layout.buttons.move(box.topleft))

    def _browsed(
        self, canvas: Canvas, prompt: Prompt, question: Question
    ) -> tuple[Question, list[Choice]]:
        """Return the question and the buttons of the innermost open drawer."""
        if (keys := list(_keys_of(prompt.choices))) != self._keys:
            self._keys, self._page, self._opened = keys, 0, []
        entries = with_the_fold(prompt, question.hinted)
        self._turn_to(question.hinted, entries)
        for key in self._opened:
            drawer = next(each for each in entries if isinstance(each, Drawer) and each.key == key)
            entries, question = drawer.choices, replace(question, what=drawer.what or question.what)
            if drawer.seat is not None and drawer.icon:
                question = question.put_to(drawer.seat, drawer.icon, drawer.title)
        back = [Choice("close", canvas.say("Back"), self._close)] if self._opened else []
        return question, [*back, *map(self._as_button, entries)]

    def _arranged(
        self, canvas: Canvas, choices: Sequence[Choice], room: FRect, fit: _Fit
    ) -> Arrangement:
        if not choices:
            return Arrangement(room.height, [])
        buttons = tuple(map(wording_of, choices))
        key = (buttons, room.size, canvas.scale, fit)
        if key not in self._arrangements:
            self._arrangements[key] = _arrange(canvas, buttons, room, fit)
        return self._arrangements[key]

    def _turn_to(self, hinted: Hashable, entries: Sequence[Choice]) -> None:
        """Open the drawers that hold a new hint: only once, so that the player may then browse."""
        self._seeks_the_hint = hinted not in (None, self._hinted)
        self._hinted = hinted
        if self._seeks_the_hint:
            self._opened = way_to(hinted, entries)[:-1]

    def _as_button(self, entry: Choice) -> Choice:
        if isinstance(entry, Drawer):
            click = partial(self._open, entry.key)
            return Choice(
                entry.key,
                entry.title,
                click,
                entry.detail,
                None,
                entry.icon,
                entry.tip,
                seat=entry.seat,
            )
        return replace(entry, click=partial(self._take, entry.click)) if entry.click else entry

    def _take(self, click: Callable[[], object]) -> None:
        """Close the drawers and click, so that even an identical decision starts at the top."""
        self._opened, self._page = [], 0
        click()

    def _open(self, key: Hashable) -> None:
        self._opened, self._page = [*self._opened, key], 0

    def _close(self) -> None:
        self._opened, self._page = self._opened[:-1], 0

    def _draw_choices(self, canvas: Canvas, room: FRect) -> None:
        layout = self._layout
        if self._seeks_the_hint:
            places = (n for n, each in enumerate(layout.choices) if each.key == self._hinted)
            place = next(places, 0)
            self._page = sum(page.first <= place for page in layout.pages) - 1
        self._page %= len(layout.pages)
        first, cells = layout.pages[self._page]
        if len(layout.pages) > 1:
            self._draw_page_button(canvas, cut_right(room.copy(), TURN))
        choices = layout.choices[first : first + len(cells)]
        cells = [cell.move(room.topleft) for cell in cells]
        buttons = list(zip(choices, cells, _number_keys(choices, layout.reserved), strict=True))
        for choice, cell, number_key in buttons:
            usual = CONFIRM if self._is_usual(choice) else ()
            draw_choice(canvas, cell, room, choice, number_key + usual + self._own_keys(choice))
        for choice, cell, number_key in buttons:
            if choice.key == self._hinted:
                mark_as_hinted(canvas, cell)
            if uses_a_controller(canvas) or not choice.click:
                continue
            if number_key and (choice.number or canvas.input_state.focused is not None):
                draw_key(canvas, cell, number_key[0])
            for own in set(self._own_keys(choice)) - {OWN}:
                draw_key(canvas, cell, own, is_a_persons=True)

    def _is_usual(self, choice: Choice) -> bool:
        return choice.primary if self._hinted is None else choice.key == self._hinted

    def _own_keys(self, choice: Choice) -> tuple[Command, ...]:
        """Return the people's keys that press it: a lone decider's presses the gold button."""
        keys = self._layout.question.own_keys
        if len(keys) > 1:
            return tuple(key for seat, key in keys.items() if seat == choice.seat)
        return (*keys.values(), OWN) if self._is_usual(choice) else ()

    def _draw_page_button(self, canvas: Canvas, box: FRect) -> None:
        pages = len(self._layout.pages)
        label = canvas.say("More… {page}/{pages}", page=self._page + 1, pages=pages)
        ink = button_face(canvas, Hotspot("more", box.copy(), self._turn_page, repeats=True))
        canvas.write(label, inset(box, 6), theme.NAME.sized(15).inked(ink), "centre")

    def _turn_page(self) -> None:
        self._page += 1


def _draw_skip(canvas: Canvas, box: FRect, skip: Callable[[], object]) -> None:
    """Draw Skip, apart from the choices so that a late click on it answers nothing."""
    icon_button(canvas, "skip", box, "mdi:skip-next", canvas.say("Skip"), skip, ("skip",))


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


def way_to(key: Hashable, entries: Sequence[Choice]) -> list[Hashable]:
    """Return the keys of the drawers that hold a choice, then its own; [] if it is absent."""
    for entry in entries:
        if entry.key == key:
            return [key]
        if isinstance(entry, Drawer) and (way := way_to(key, entry.choices)):
            return [entry.key, *way]
    return []


def with_the_fold(prompt: Prompt, hinted: Hashable) -> Sequence[Choice]:
    """Return the buttons, with one for all the folded choices. A hinted one has its own too."""
    folded = [each for each in prompt.choices if each.folded]
    shown = [each for each in prompt.choices if not each.folded]
    shown += [each.in_short() for each in folded if each.key == hinted]
    return [*shown, Drawer("fold", prompt.fold, choices=folded)] if folded else shown
