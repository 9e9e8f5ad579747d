"""Game controllers: opening those that are plugged in, and reading their events as keystrokes."""

from collections.abc import Iterator, Sequence
from typing import Literal

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.input.keyboard import Keystroke
from game.ui.keys import OWN, Command

Family = Literal["xbox", "playstation", "nintendo"]

EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
SHIFT = pygame.CONTROLLER_BUTTON_LEFTSHOULDER
BUTTONS: dict[int, Command] = {
    pygame.CONTROLLER_BUTTON_A: "skip",
    pygame.CONTROLLER_BUTTON_B: "back",
    pygame.CONTROLLER_BUTTON_X: OWN,
    pygame.CONTROLLER_BUTTON_Y: "hint",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
    pygame.CONTROLLER_BUTTON_BACK: "undo",
    pygame.CONTROLLER_BUTTON_START: "menu",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "panel",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "reference",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_AXES: dict[int, tuple[Command, Command]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("pan_left", "pan_right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("pan_up", "pan_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("zoom_out", "zoom_out"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("zoom_in", "zoom_in"),
}
"""Each axis's commands, for a negative value and a positive one."""
_STEPPING = ("up", "down", "left", "right")
_FULL_TILT = 32767
_PRESSED, _RELEASED = 0.55 * _FULL_TILT, 0.35 * _FULL_TILT
"""They differ, so that a stick that trembles on the edge does not press again and again."""
_FIRST_REPEAT, _STEP_REPEAT, _GLIDE_REPEAT = 0.4, 0.14, 0.07
_MAKERS: dict[Family, tuple[str, ...]] = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"),
    "nintendo": ("nintendo", "joy-con"),
}
"""Words of the names that SDL gives. pygame does not tell a controller's type."""


class Controllers:
    """The controllers that are plugged in, each known by SDL's instance id."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self.known: set[int] = set()
        """Those that are plugged in and have been pressed."""
        self.holders: dict[int, Command | None] = {}
        """The own key of the person who holds each, once he has said, or None if it is shared."""
        self._people: Sequence[object] = ()
        self._shifted: set[int] = set()
        self._held: dict[tuple[int, str, int], tuple[Command, float]] = {}
        """Each button or axis that repeats, with its command and the seconds until it is due."""

    @property
    def is_held(self) -> bool:
        return bool(self._held)

    def start(self) -> None:
        """Begin to listen. SDL then reports each controller that is there, as if just added."""
        controller.init()

    def share_among(self, people: Sequence[object]) -> None:
        """Forget who holds which, unless these are the people who said so."""
        if people != self._people:
            self._people, self.holders = people, {}

    def family_of(self, pad: int) -> Family:
        name = self._open[pad].name.casefold() if pad in self._open else ""
        makers = (family for family, words in _MAKERS.items() if any(map(name.count, words)))
        return next(makers, "xbox")

    def handle(self, event: Event) -> Keystroke | None:
        """Return the keystroke that one of the `EVENTS` amounts to, if any."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._remove(event.instance_id)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERBUTTONDOWN if event.button == SHIFT:
                self._shifted.add(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                command = BUTTONS[event.button]
                if command in (*_STEPPING, "next"):
                    self._held[event.instance_id, "button", event.button] = command, _FIRST_REPEAT
                return self._stroke(event.instance_id, command)
            case pygame.CONTROLLERBUTTONUP if event.button == SHIFT:
                self._shifted.discard(event.instance_id)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, "button", event.button), None)
        return None

    def repeats(self, seconds: float) -> Iterator[Keystroke]:
        """Yield a stroke for each thing that has been held down long enough."""
        for control, (command, wait) in list(self._held.items()):
            is_due = wait <= seconds
            again = _STEP_REPEAT if command in (*_STEPPING, "next") else _GLIDE_REPEAT
            self._held[control] = command, again if is_due else wait - seconds
            if is_due:
                yield self._stroke(control[0], command, is_repeat=True)

    def release_all(self) -> None:
        """Forget what is held: without the focus, the window does not hear of its release."""
        self._held.clear()
        self._shifted.clear()

    def _stroke(self, pad: int, command: Command, is_repeat: bool = False) -> Keystroke:
        self.known.add(pad)
        holder = self.holders.get(pad)
        meant = holder if holder and command == OWN else command
        return Keystroke(None, meant, pad in self._shifted, is_repeat, pad=pad, holder=holder)

    def _tilt(self, pad: int, axis: int, value: int) -> Keystroke | None:
        control, command = (pad, "axis", axis), _AXES[axis][value > 0]
        held = self._held.get(control)
        if held and (held[0] != command or abs(value) < _RELEASED):
            del self._held[control]
        if control in self._held or abs(value) < _PRESSED:
            return None
        steps = command in _STEPPING
        if steps and any(each[:2] == (pad, "axis") and each[2] ^ 1 == axis for each in self._held):
            return None  # a slanting push takes one step, along the axis that it tipped first
        self._held[control] = command, _FIRST_REPEAT if steps else _GLIDE_REPEAT
        return self._stroke(pad, command)

    def _add(self, index: int) -> None:
        try:
            opened = controller.Controller(index)
        except pygame.error:
            return  # it has been pulled out again already
        self._open[opened.as_joystick().get_instance_id()] = opened
        # A desktop does not count a controller's presses as a sign of life.
        pygame.display.set_allow_screensaver(False)

    def _remove(self, pad: int) -> None:
        if opened := self._open.pop(pad, None):
            opened.quit()
        self.known.discard(pad)
        self.holders.pop(pad, None)
        self._shifted.discard(pad)
        self._held = {control: each for control, each in self._held.items() if control[0] != pad}
        pygame.display.set_allow_screensaver(not self._open)
