"""Reading a key event: which key it is in any layout, and what it commands with its modifiers."""

import sys
from string import ascii_lowercase, digits
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.ui.keys import PLACES, SIGNS, Command, Keys

_CHORDING = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_SHIFTABLE = ("next", "up", "down", "left", "right")
_NO_LETTERS = range(pygame.KSCAN_F1, pygame.KSCAN_UP + 1)
_WITHOUT_NUM_LOCK = {
    "kp0": "insert",
    "kp1": "end",
    "kp2": "down",
    "kp3": "pagedown",
    "kp4": "left",
    "kp5": "clear",
    "kp6": "right",
    "kp7": "home",
    "kp8": "up",
    "kp9": "pageup",
}


class Keystroke(NamedTuple):
    key: str | None
    """Its name in the settings. None if it is held with a modifier, and so is not that key."""
    command: Command | None
    is_shifted: bool = False
    is_repeat: bool = False
    """Whether the key is still down from an earlier stroke."""
    is_for_typing: bool = False
    """Whether a text field that has the focus takes it, whatever its command."""
    pad: int | None = None
    """The controller that it came from, or None for the keyboard."""
    holder: Command | None = None
    """The own key of the person whose controller that is, if it is not shared."""


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()
        pygame.key.set_repeat(350, 45)

    def press(self, event: Event, keys: Keys) -> Keystroke:
        # pygame's repeats look just like presses.
        is_repeat = event.scancode in self._held
        self._held.add(event.scancode)
        key, is_shifted = _name_of(event), bool(event.mod & pygame.KMOD_SHIFT)
        if event.mod & _CHORDING:
            command = _shortcuts().get((_modifiers_of(event), key))
            return Keystroke(None, command, is_shifted, is_repeat, command == "paste")
        if is_shifted and keys.command(key) not in _SHIFTABLE:
            # A layout may have its digits or its plus on the upper half of a key.
            key = event.unicode if _is_digit(event.unicode) else SIGNS.get(event.unicode)
        is_for_typing = event.scancode not in _NO_LETTERS and key not in _WITHOUT_NUM_LOCK.values()
        return Keystroke(key, keys.command(key), is_shifted, is_repeat, is_for_typing)

    def release(self, event: Event) -> None:
        self._held.discard(event.scancode)


def pasted_line() -> str:
    """Return the clipboard's text as one line."""
    return " ".join(pygame.scrap.get_text().splitlines())


def fullscreen_shortcut() -> str:
    """Return this system's own keys for full screen, as a player would write them."""
    return "Ctrl+Cmd+F" if sys.platform == "darwin" else "Alt+Enter"


def _shortcuts() -> dict[tuple[str, str | None], Command]:
    usual = "cmd" if sys.platform == "darwin" else "ctrl"
    shortcuts: dict[tuple[str, str | None], Command] = {
        (usual, "z"): "undo",
        (usual, "v"): "paste",
        ("alt", "return"): "fullscreen",
        ("alt", "kp_enter"): "fullscreen",
    }
    if sys.platform == "darwin":
        shortcuts["ctrl+cmd", "f"] = "fullscreen"
    return shortcuts


def _modifiers_of(event: Event) -> str:
    masks = {
        "ctrl": pygame.KMOD_CTRL,
        "alt": pygame.KMOD_ALT,
        "cmd": pygame.KMOD_GUI,
        "shift": pygame.KMOD_SHIFT,
    }
    return "+".join(name for name, mask in masks.items() if event.mod & mask)


def _name_of(event: Event) -> str | None:
    """Name a key by its Latin letter or its sign, or else by its place on a US keyboard.

    The row of digits always goes by place, since some layouts have signs there.
    """
    place = PLACES.get(event.scancode)
    if place in _WITHOUT_NUM_LOCK:
        # A Mac has no Num Lock, and always types the digit.
        is_a_digit = event.mod & pygame.KMOD_NUM or _is_digit(event.unicode)
        return place if is_a_digit else _WITHOUT_NUM_LOCK[place]
    if _is_digit(place) or event.key >= 128:
        return place
    label = chr(event.key)
    return label if label in ascii_lowercase else SIGNS.get(label, place)


def _is_digit(text: str | None) -> bool:
    return text in tuple(digits)
