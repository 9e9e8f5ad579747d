"""Sending each click, drag and keystroke to the hotspot that it belongs to."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Vector2
from pygame.event import Event

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import DragItem, Hotspot, InputState
from game.ui.input.focus import every_spot, next_in_order, next_that_way
from game.ui.input.keyboard import Keystroke, pasted_line
from game.ui.input.presses import PressFilter
from game.ui.input.wheel import Wheel
from game.ui.keys import CONFIRM, REPEATING, Command

BACKSPACE = "\b"
POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_DRAG_DISTANCE = 6
_TIP_DELAY = 0.3
_LINGERING = 1.5
_WAYS = {
    "left": Vector2(-1, 0),
    "right": Vector2(1, 0),
    "up": Vector2(0, -1),
    "down": Vector2(0, 1),
}
_LOSING_THE_MOUSE = (pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
"""After these the window may never hear that a button came up."""
_PAN = 60
_SCROLLS = {"scroll_up": 3, "scroll_down": -3}


class InputRouter:
    def __init__(self) -> None:
        self.presses = PressFilter()
        self.wheel = Wheel()
        self.presser: Command | None = None
        """During a click by a person's own controller, his own key."""
        self._button: int | None = None
        """The mouse button that is down."""
        self._is_admitted = False
        """Whether that press counts as a click, if it comes up where it went down."""
        self._pointer: Vector2 | None = None
        """The pointer's position in pixels, which stay true when the window is resized."""
        self._hovered: Hashable = None
        self._focused: Hashable = None
        self._main_field: Hashable = None
        self._pressed: Hashable = None
        self._pressed_at = Vector2()
        self._draggable: Callable[[Vector2], object] | None = None
        self._drag_item: DragItem | None = None
        self._dragging = False
        self._rested = 0.0
        self._has_moved = True
        """Whether the pointer has moved since the last click. Until it does, no tip is shown."""

    @property
    def input_state(self) -> InputState:
        carried = self._pressed if self.carried else None
        return InputState(self._hovered, self._focused, carried, self._pressed)

    @property
    def carried(self) -> tuple[DragItem, Vector2] | None:
        """What is being dragged, and the pixel that it is at."""
        is_lifted = self._dragging and self._pointer is not None
        return (
            (self._drag_item, Vector2(self._pointer or (0, 0)))
            if self._drag_item and is_lifted
            else None
        )

    @property
    def is_long_hover(self) -> bool:
        """Whether the pointer has rested on one thing for long enough to want more help."""
        return self._rested >= _LINGERING

    def advance(self, seconds: float) -> None:
        self._rested += seconds
        self.presses.advance(seconds)

    def reset(self, main_field: Hashable = None) -> None:
        """Forget all that belonged to the scene that was on top."""
        self._drop_the_press()
        self.wheel.stop()
        self._hovered = None
        self._focused = self._main_field = main_field

    def update_hover(self, canvas: Canvas) -> Hotspot | None:
        """Note what lies under the pointer in a new frame. Return the hotspot whose tip is due."""
        if self.presses.watch(canvas) and not self._drag_item:
            self._pressed = None  # it went down to skip, and must not answer as it comes up
        under = None if self._dragging else self._under_pointer(canvas)
        if (key := under.key if under else None) != self._hovered:
            self._hovered, self._rested = key, 0
        focused = self.focus(canvas)
        if focused is None:
            self._focused = None
        spot = under.at(self._pointer / canvas.scale) if under and self._pointer else focused
        is_due = self._has_moved and self._rested >= _TIP_DELAY
        return spot if spot and spot.tip and is_due else None

    def handle(self, event: Event, canvas: Canvas) -> bool:
        """Return whether anything took the event, whose position must be a pixel of the canvas."""
        if event.type == pygame.MOUSEMOTION and not any(event.buttons):
            self._drop_the_press()
        if event.type in POINTER_EVENTS:
            self._move(Vector2(event.pos), canvas)
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._press(event.button, canvas)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                return self._release(canvas)
            case pygame.MOUSEWHEEL if self._pointer is not None:
                spot = self._under_pointer(canvas, lambda each: bool(each.scroll or each.solid))
                if spot and (scroll := spot.scroll):
                    point = self._pointer / canvas.scale
                    self.wheel.turn(event, lambda turn: scroll(turn, point))
            case pygame.WINDOWLEAVE if not self._dragging:
                self._pointer = None
            case pygame.TEXTINPUT if (spot := self.focus(canvas)) and spot.type:
                spot.type(event.text)
                return True
            case kind if kind in _LOSING_THE_MOUSE:
                self._drop_the_press()
        return False

    def _move(self, to: Vector2, canvas: Canvas) -> None:
        last, self._pointer = self._pointer or to, to
        self._has_moved |= to != last
        self.presses.note_motion(to / canvas.scale)
        if (self._draggable or self._drag_item) and not self._dragging:
            self._dragging = to.distance_to(self._pressed_at) > _DRAG_DISTANCE * canvas.scale
            last = self._pressed_at
        if self._draggable and self._dragging:
            self._draggable((to - last) / canvas.scale)

    def _press(self, button: int, canvas: Canvas) -> None:
        self._drop_the_press()
        self._button, self._pressed_at = button, Vector2(self._pointer or (0, 0))
        spot = self._under_pointer(canvas)
        self._is_admitted = self.presses.admits_click(self._pressed_at / canvas.scale, spot)
        if self._is_admitted:
            is_live = spot and (spot.click or spot.drag_item) and button == pygame.BUTTON_LEFT
            self._pressed = spot.key if spot and is_live else None
            self._focused = spot.key if spot and spot.type else None
        ground = self._under_pointer(canvas, lambda each: bool(each.drag or each.solid))
        self._drag_item = spot.drag_item if spot and self._pressed else None
        self._draggable = ground.drag if ground and not self._drag_item else None

    def _release(self, canvas: Canvas) -> bool:
        spot = self._under_pointer(canvas)
        clicked = spot if spot and spot.key == self._pressed and not self._dragging else None
        carried = self.carried
        if self._is_admitted and self._button == pygame.BUTTON_LEFT and not self._dragging:
            self.presses.note_click(self._pressed_at / canvas.scale)
        self._drop_the_press()
        if carried:
            carried[0].drop(spot.key if spot else None)
            return True
        return self._click(clicked)

    def _drop_the_press(self) -> None:
        self._button = self._pressed = self._draggable = self._drag_item = None
        self._dragging = False

    def _click(self, spot: Hotspot | None, presser: Command | None = None) -> bool:
        if not (spot and spot.click):
            return False
        self._has_moved, self.presser = False, presser
        try:
            spot.click()
        finally:
            self.presser = None
        return True

    def handle_key(self, stroke: Keystroke, canvas: Canvas) -> bool:
        """Return whether anything took the keystroke."""
        command, focused = stroke.command, self.focus(canvas)
        leaves = command in ("confirm", "back")
        if focused and focused.key == self._main_field and leaves:
            focused = None
        if focused and focused.type and command != "next" and stroke.is_for_typing:
            _edit(stroke, focused.type)
            self._focused = None if leaves and not stroke.is_repeat else self._focused
            return True
        if command is None or (stroke.is_repeat and command not in REPEATING):
            return False
        if command == "next":
            step = -1 if stroke.is_shifted else 1
            return self.give_focus(next_in_order(canvas, self._focused, step))
        if command in _WAYS:
            way = _WAYS[command]
            return self.give_focus(next_that_way(canvas, focused, way, anywhere=stroke.is_shifted))
        keyed = (spot for spot in reversed(canvas.hotspots) if command in spot.keys)
        spot = focused if focused and command in CONFIRM else next(keyed, None)
        if spot is None and self._shift_the_view(canvas, stroke):
            return True
        if not self.presses.admits_key(stroke, spot) or not self._click(spot, stroke.holder):
            return False
        self._pressed = None  # what the button went down on may now be another question
        return True

    def _shift_the_view(self, canvas: Canvas, stroke: Keystroke) -> bool:
        """Pan the board, or scroll the focused list or else the uppermost.

        A stick scrolls where there is no board, or while shifted. Return whether anything moved.
        """
        command = stroke.command or ""
        if command.startswith("pan_"):
            is_a_stick = stroke.pad is not None
            way = -_PAN * _WAYS[command.removeprefix("pan_")]
            if not (is_a_stick and stroke.is_shifted) and pan(canvas, *way):
                return True
            command = command.replace("pan_", "scroll_") if is_a_stick else command
        views = [spot for spot in reversed(canvas.hotspots) if spot.scroll and spot.drag]
        lists, focused = [spot for spot in views if not spot.is_a_map], self.focus(canvas)
        lists.sort(key=lambda spot: not (focused and spot.box.colliderect(focused.box)))
        if command in _SCROLLS and lists and lists[0].scroll:
            turn = _SCROLLS[command] / (1 if stroke.pad is None else 5)
            lists[0].scroll(turn, Vector2(lists[0].box.center))
            return True
        return False

    def give_focus(self, key: Hashable) -> bool:
        """Move the focus to a hotspot. With None, leave it where it is."""
        if key is not None:
            self.presses.unblock()
            self._focused, self._pointer, self._rested, self._has_moved = key, None, 0, True
        return True

    def focus(self, canvas: Canvas) -> Hotspot | None:
        if self._focused is None:
            return None
        return next((spot for spot in every_spot(canvas) if spot.key == self._focused), None)

    def _under_pointer(
        self, canvas: Canvas, fits: Callable[[Hotspot], bool] = lambda _: True
    ) -> Hotspot | None:
        if self._pointer is None:
            return None
        point = self._pointer / canvas.scale
        found = (spot for spot in reversed(canvas.hotspots) if spot.box.collidepoint(point))
        return next(filter(fits, found), None)


def pan(canvas: Canvas, across: float, down: float) -> bool:
    """Drag the board by so many points, and return whether there is one."""
    board = next((spot.drag for spot in reversed(canvas.hotspots) if spot.is_a_map), None)
    if board:
        board(Vector2(across, down))
    return board is not None


def _edit(stroke: Keystroke, type_: Callable[[str], object]) -> None:
    if stroke.key == "backspace":
        type_(BACKSPACE)
    elif stroke.command == "paste":
        type_(pasted_line())
