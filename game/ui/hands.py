"""The mouse and the keyboard, and which hotspot each press belongs to."""

from collections.abc import Callable, Hashable, Iterator
from itertools import chain

import pygame
from pygame import Vector2
from pygame.event import Event

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Attention, Carry, Hotspot
from game.ui.keys import CONFIRM, OPTIONS, Command

BACKSPACE = "\b"
_DRAG_DISTANCE = 6
_TIP_DELAY = 0.3
_LINGERING = 1.5
_WAYS = {
    "left": Vector2(-1, 0),
    "right": Vector2(1, 0),
    "up": Vector2(0, -1),
    "down": Vector2(0, 1),
}
_NO_LETTERS = range(pygame.KSCAN_F1, pygame.KSCAN_UP + 1)
"""These keys type nothing, and so keep their commands in a text field."""
_PAN = 60
_SCROLLS = {"scroll_up": 3, "scroll_down": -3}


class Hands:
    def __init__(self) -> None:
        self._pointer: Vector2 | None = None
        """In pixels, which stay true when the window is resized."""
        self._hovered: Hashable = None
        self._focused: Hashable = None
        self._main_field: Hashable = None
        self._pressed: Hashable = None
        self._pressed_at = Vector2()
        self._draggable: Callable[[Vector2], object] | None = None
        self._carry: Carry | None = None
        self._dragging = False
        self._rested = 0.0
        self._has_moved = True
        """Since the last click. What comes up under a resting pointer shows no tip."""

    @property
    def attention(self) -> Attention:
        carried = self._pressed if self.carried else None
        return Attention(self._hovered, self._focused, carried, self._pressed)

    @property
    def carried(self) -> tuple[Carry, Vector2] | None:
        """What is being dragged, and the pixel that it is at."""
        is_lifted = self._dragging and self._pointer is not None
        return (
            (self._carry, Vector2(self._pointer or (0, 0))) if self._carry and is_lifted else None
        )

    @property
    def lingers(self) -> bool:
        """On one thing, for longer than a player who knows it would."""
        return self._rested >= _LINGERING

    def rest(self, seconds: float) -> None:
        self._rested += seconds

    def let_go(self, main_field: Hashable = None) -> None:
        self._hovered = self._pressed = self._draggable = self._carry = None
        self._focused = self._main_field = main_field

    def look(self, canvas: Canvas) -> Hotspot | None:
        """Notes what lies under the pointer in a new frame. Returns whose tip is due."""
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
        """Says whether anything took the event."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._move(Vector2(event.pos), canvas)
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._press(event.button, canvas)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                return self._release(canvas)
            case pygame.MOUSEWHEEL if self._pointer is not None:
                spot = self._under_pointer(canvas, lambda each: bool(each.scroll or each.solid))
                if spot and spot.scroll:
                    spot.scroll(event.y, self._pointer / canvas.scale)
                    return True
            case pygame.WINDOWLEAVE if not self._dragging:
                self._pointer = None
            case pygame.TEXTINPUT if (spot := self.focus(canvas)) and spot.type:
                spot.type(event.text)
                return True
            case pygame.KEYDOWN:
                return self._key(event, canvas)
        return False

    def _move(self, to: Vector2, canvas: Canvas) -> None:
        last, self._pointer = self._pointer or to, to
        self._has_moved |= to != last
        if (self._draggable or self._carry) and not self._dragging:
            self._dragging = to.distance_to(self._pressed_at) > _DRAG_DISTANCE * canvas.scale
            last = self._pressed_at
        if self._draggable and self._dragging:
            self._draggable((to - last) / canvas.scale)

    def _press(self, button: int, canvas: Canvas) -> None:
        spot = self._under_pointer(canvas)
        self._pressed = spot.key if spot and button == pygame.BUTTON_LEFT else None
        self._focused = spot.key if spot and spot.type else None
        self._pressed_at = Vector2(self._pointer or (0, 0))
        ground = self._under_pointer(canvas, lambda each: bool(each.drag or each.solid))
        self._carry = spot.carry if spot and self._pressed else None
        self._draggable = ground.drag if ground and not self._carry else None

    def _release(self, canvas: Canvas) -> bool:
        spot = self._under_pointer(canvas)
        clicked = spot if spot and spot.key == self._pressed and not self._dragging else None
        carried = self.carried
        self._pressed = self._draggable = self._carry = None
        self._dragging = False
        if carried:
            carried[0].drop(spot.key if spot else None)
            return True
        return self._click(clicked)

    def _click(self, spot: Hotspot | None) -> bool:
        if not (spot and spot.click):
            return False
        self._has_moved = False
        spot.click()
        return True

    def _key(self, event: Event, canvas: Canvas) -> bool:
        command, focused = canvas.keys.command(event.scancode), self.focus(canvas)
        is_shifted = bool(event.mod & pygame.KMOD_SHIFT)
        if command == "next":
            return self._tab(canvas, -1 if is_shifted else 1)
        leaves = command in ("confirm", "back")
        if focused and focused.key == self._main_field and leaves:
            focused = None
        if focused and focused.type and not (command and event.scancode in _NO_LETTERS):
            self._edit(event, focused.type)
            self._focused = None if leaves else self._focused
            return True
        if command in _WAYS:
            return self._step(canvas, _WAYS[command], anywhere=is_shifted)
        if focused and command in CONFIRM:
            return self._click(focused)
        keyed = (spot for spot in reversed(canvas.hotspots) if command in spot.keys)
        return self._click(next(keyed, None)) or self._shift_the_view(canvas, command or "")

    def _edit(self, event: Event, type_: Callable[[str], object]) -> None:
        if event.scancode == pygame.KSCAN_BACKSPACE:
            type_(BACKSPACE)
        elif event.scancode == pygame.KSCAN_V and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            type_(" ".join(pygame.scrap.get_text().splitlines()))

    def _shift_the_view(self, canvas: Canvas, command: Command) -> bool:
        """Pans the board, or scrolls the list that the focus is in, or else the uppermost."""
        if command.startswith("pan_"):
            return pan(canvas, *-_PAN * _WAYS[command.removeprefix("pan_")])
        views = [spot for spot in reversed(canvas.hotspots) if spot.scroll and spot.drag]
        lists, focused = [spot for spot in views if not spot.is_a_map], self.focus(canvas)
        lists.sort(key=lambda spot: not (focused and spot.box.colliderect(focused.box)))
        if command in _SCROLLS and lists and lists[0].scroll:
            lists[0].scroll(_SCROLLS[command], Vector2(lists[0].box.center))
            return True
        return False

    def _tab(self, canvas: Canvas, step: int) -> bool:
        """It begins at the first of the numbered options, if there are any."""
        stops = _tab_stops(canvas)
        if keys := [spot.key for spot in stops]:
            first = next((n for n, spot in enumerate(stops) if OPTIONS[0] in spot.keys), 0)
            start = keys.index(self._focused) if self._focused in keys else first + min(0, -step)
            self._give_focus(keys[(start + step) % len(keys)])
        return True

    def _step(self, canvas: Canvas, direction: Vector2, anywhere: bool) -> bool:
        """To the nearest stop that way, preferring one that lies straight ahead."""
        focused = self.focus(canvas)
        if focused is None:
            return self._tab(canvas, 1)
        stops = _tab_stops(canvas, anywhere) + (list(_glosses(canvas)) if anywhere else [])
        offsets = {each.key: Vector2(each.box.center) - focused.box.center for each in stops}
        ahead = {
            key: offset.dot(direction) + 3 * abs(offset.cross(direction))
            for key, offset in offsets.items()
            if offset.dot(direction) > 1
        }
        if ahead:
            self._give_focus(min(ahead, key=ahead.__getitem__))
        return True

    def _give_focus(self, key: Hashable) -> None:
        self._focused, self._pointer, self._rested, self._has_moved = key, None, 0, True

    def focus(self, canvas: Canvas) -> Hotspot | None:
        if self._focused is None:
            return None
        spots = chain(canvas.hotspots, _glosses(canvas))
        return next((spot for spot in spots if spot.key == self._focused), None)

    def _under_pointer(
        self, canvas: Canvas, fits: Callable[[Hotspot], bool] = lambda _: True
    ) -> Hotspot | None:
        if self._pointer is None:
            return None
        point = self._pointer / canvas.scale
        found = (spot for spot in reversed(canvas.hotspots) if spot.box.collidepoint(point))
        return next(filter(fits, found), None)


def pan(canvas: Canvas, across: float, down: float) -> bool:
    """Drags the board, and says whether there is one."""
    board = next((spot.drag for spot in reversed(canvas.hotspots) if spot.is_a_map), None)
    if board:
        board(Vector2(across, down))
    return board is not None


def _tab_stops(canvas: Canvas, anywhere: bool = False) -> list[Hotspot]:
    live = (spot for spot in canvas.hotspots if spot.click or spot.tip or spot.type)
    return [spot for spot in live if spot.tab_stop or anywhere]


def _glosses(canvas: Canvas) -> Iterator[Hotspot]:
    return (gloss for spot in canvas.hotspots for gloss in spot.glossed())
