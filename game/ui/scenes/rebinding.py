"""The settings' page of keys: a click on a command, and then the key that it is to have."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from pygame import FRect

from game.text import Language
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import cut_right, cut_top, grid, inset
from game.ui.input.keyboard import Keystroke
from game.ui.keys import OPTIONS, PEOPLE, Command, Keys
from game.ui.widgets.buttons import button_face
from game.ui.widgets.panels import subheading

_ROW, _GAP = 32, 4


class KeysPage:
    def __init__(self, app: App) -> None:
        self._app = app
        self._awaited: Command | None = None
        self._news = ""

    def catch(self, stroke: Keystroke) -> bool:
        """Bind the key if one is awaited, and return whether one was."""
        if (command := self._awaited) is None:
            return False
        if stroke.is_repeat:
            return True  # of the key that picked the command
        say, keys = self._app.say, Keys(self._app.settings.keys)
        holder, chosen = keys.command(stroke.key), keys.with_key(command, stroke.key)
        if holder == "back" or stroke.pad is not None:
            self._await(None)
        elif chosen is None:
            self._news = say(
                "Enter, Tab, Shift and the like keep their own jobs. Press another key, or Esc."
            )
        else:
            self._app.change_settings(keys=chosen)
            self._awaited, self._news = None, _told(say, keys, Keys(chosen), command, holder)
        return True

    def reset(self) -> None:
        self._app.change_settings(keys={})
        self._awaited, self._news = None, self._app.say("Every command has its usual key again.")

    def draw_note(self, canvas: Canvas, room: FRect) -> None:
        usual = canvas.say(
            "Pick a command to give it another key. A key works the same in any layout."
        )
        style = theme.BODY.inked(theme.GOLD if self._news else theme.MIST)
        canvas.write(self._news or usual, cut_top(room, 34, gap=2), style, "centre")

    def draw(self, canvas: Canvas, room: FRect) -> None:
        for title, names in _groups(canvas.say).items():
            subheading(canvas, room, title)
            rows = ceil(len(names) / 2)
            cells = grid(cut_top(room, rows * (_ROW + _GAP) - _GAP, gap=8), 2, rows, _GAP)
            for (command, name), cell in zip(names.items(), cells, strict=False):
                self._draw_command(canvas, cell, command, name)

    def _draw_command(self, canvas: Canvas, box: FRect, command: Command, name: str) -> None:
        room, is_awaited = inset(box, 10, 4), command == self._awaited
        click = partial(self._await, None if is_awaited else command)
        ink = button_face(canvas, Hotspot(("key", command), box, click), primary=is_awaited)
        cap = cut_right(room, 72, gap=6).move(6, 0)
        canvas.plate(cap, theme.NIGHT, theme.BRASS, radius=4)
        legend = "…" if is_awaited else canvas.keys.cap(command)
        canvas.write(legend, inset(cap, 2, 0), theme.STRONG.inked(theme.GOLD), "centre")
        canvas.write(name, room, theme.BODY.inked(ink))

    def _await(self, command: Command | None) -> None:
        say, self._awaited, self._news = self._app.say, command, ""
        if command:
            self._news = say(
                "Press a key for “{command}”, or Esc to keep the old one.",
                command=_name(say, command),
            )


def _told(say: Language, old: Keys, new: Keys, command: Command, holder: Command | None) -> str:
    news = say("“{command}” is now on {key}.", command=_name(say, command), key=new.cap(command))
    if holder and old.cap(holder) != new.cap(holder) and holder != command:
        news += " " + say(
            "That key belonged to “{command}”, which gets {key} in exchange.",
            command=_name(say, holder),
            key=new.cap(holder),
        )
    return news


def _name(say: Language, command: Command) -> str:
    return next(names[command] for names in _groups(say).values() if command in names)


def _groups(say: Language) -> Mapping[str, Mapping[Command, str]]:
    return {
        say("At the table"): {
            "skip": say("Skip, or go on"),
            "hint": say("Hint"),
            "undo": say("Undo"),
            "reference": say("Rules and cards"),
            "panel": say("Next panel"),
            "fullscreen": say("Full screen"),
        },
        say("The board"): {
            "pan_up": say("Look up"),
            "pan_down": say("Look down"),
            "pan_left": say("Look left"),
            "pan_right": say("Look right"),
            "zoom_in": say("Zoom in"),
            "zoom_out": say("Zoom out"),
            "forecast": say("Forecast"),
            "orders": say("Orders"),
        },
        say("Buttons and lists"): {
            "up": say("Go up"),
            "down": say("Go down"),
            "left": say("Go left"),
            "right": say("Go right"),
            "scroll_up": say("Scroll up"),
            "scroll_down": say("Scroll down"),
        },
        say("Replays"): {"step_back": say("Step back"), "step_on": say("Step on")},
        say("Each person's own key"): {
            person: say("Person {number}", number=number)
            for number, person in enumerate(PEOPLE, start=1)
        },
        say("Choices"): {
            option: say("Choice {number}", number=number)
            for number, option in enumerate(OPTIONS, start=1)
        },
    }
