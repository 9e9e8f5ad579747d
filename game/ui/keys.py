"""The command that each key gives, as usual or as the player has chosen."""

from collections.abc import Mapping

import pygame

Command = str
CONFIRM = ("confirm", "skip")
OWN = "own"
"""The command of the controller's button that stands for its holder's own key."""
PEOPLE = tuple(f"person_{number}" for number in range(1, 9))
"""The commands of the people's own keys, in the order of their seats."""
OPTIONS = tuple(f"option_{number}" for number in range(1, 10))

USUAL: Mapping[Command, str] = {
    "skip": "space",
    "hint": "h",
    "undo": "z",
    "reference": "f1",
    "panel": "v",
    "fullscreen": "f11",
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "scroll_up": "pageup",
    "scroll_down": "pagedown",
    "zoom_in": "equals",
    "zoom_out": "minus",
    "forecast": "f",
    "orders": "o",
    "pan_up": "w",
    "pan_down": "s",
    "pan_left": "a",
    "pan_right": "d",
    "step_back": "comma",
    "step_on": "period",
    **{option: option[-1] for option in OPTIONS},
    **dict(zip(PEOPLE, "qpxnrucl", strict=True)),
}
"""Every command that can be given another key."""

REPEATING = frozenset(
    {"next", "up", "down", "left", "right", "skip", "step_back", "step_on"}
    | {each for each in USUAL if each.startswith(("scroll_", "zoom_", "pan_"))}
)
"""The commands that a held key gives again and again."""

_FIXED = {"return": "confirm", "kp_enter": "confirm", "tab": "next", "escape": "back"}
"""The keys that cannot be rebound, so that no choice shuts a player out of the settings."""
_KEYPAD = {"kp_plus": "zoom_in", "kp_minus": "zoom_out"} | {
    f"kp{option[-1]}": option for option in OPTIONS
}
_HELD = {side + key for side in "lr" for key in ("shift", "ctrl", "alt", "gui")}
PLACES = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in vars(pygame.constants).items()
    if name.startswith("KSCAN_") and not name.endswith(("META", "SUPER"))
}
"""The name of the key at each scancode, on a US keyboard."""
_FREE = set(PLACES.values()) - {*_FIXED, *_HELD, "unknown"}
_CAPS = {
    "equals": "+",
    "minus": "−",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "backslash": "\\",
    "semicolon": ";",
    "apostrophe": "'",
    "grave": "`",
    "leftbracket": "[",
    "rightbracket": "]",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}
SIGNS = {cap: key for key, cap in _CAPS.items() if len(cap) == 1 and cap.isascii()} | {
    "=": "equals",
    "-": "minus",
}
"""The name of the key that types each sign."""


class Keys:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        """Apply the settings' choices. One that names no command or no free key has no effect."""
        self._bound = dict(USUAL)
        for command, key in chosen.items():
            if command in USUAL and key in _FREE:
                self._bound = _swapped(self._bound, command, key)
        self._commands = _KEYPAD | {key: each for each, key in self._bound.items()} | _FIXED

    def command(self, key: str | None) -> Command | None:
        return self._commands.get(key or "")

    def cap(self, command: Command) -> str:
        """Return what is printed on the command's key."""
        key = self._bound[command]
        return _CAPS.get(key) or key.replace("kp_", "num ").title()

    def with_key(self, command: Command, key: str | None) -> dict[str, str] | None:
        """Return the settings' choices with this key bound, or None if it cannot be given out."""
        if key is None or key not in _FREE:
            return None
        bound = _swapped(self._bound, command, key)
        return {each: key for each, key in bound.items() if key != USUAL[each]}


def _swapped(bound: Mapping[Command, str], command: Command, key: str) -> dict[Command, str]:
    """Return the bindings with this one added. A command that had the key gets the old one."""
    traded = {each: bound[command] if old == key else old for each, old in bound.items()}
    return traded | {command: key}
