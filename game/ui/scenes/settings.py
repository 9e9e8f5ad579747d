"""Settings, which take effect and are saved as they are changed."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text import language_names
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_left, cut_top
from game.ui.input.keyboard import Keystroke, fullscreen_shortcut
from game.ui.scenes.controllers import draw_controller_help
from game.ui.scenes.languages import language_switch
from game.ui.scenes.rebinding import KeysPage
from game.ui.widgets.buttons import TICK, Button, checkbox, cut_checkbox, meter, switch
from game.ui.widgets.panels import Dialog, paragraph, spacing

_TEXT_SIZES = range(100, 201, 25)


class SettingsScene(Scene):
    covers_all = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._dialog = Dialog("settings")
        self._keys = KeysPage(app)
        self._page = "general"
        self._languages = language_names()

    def catch_key(self, stroke: Keystroke) -> bool:
        return self._keys.catch(stroke)

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        pages = {
            "general": self._draw_general,
            "pace": self._draw_pace,
            "display": self._draw_display,
            "controller": draw_controller_help,
        }
        buttons = [Button("back", say("Done"), self.app.pop, primary=True)]
        if self._page == "keys":
            reset = self._keys.reset if self.app.settings.keys else None
            buttons.insert(0, Button("usual keys", say("Restore the usual keys"), reset))
        page = pages.get(self._page, self._keys.draw)
        self._dialog.draw(canvas, say("Settings"), 760, page, buttons, head=self._head, height=500)

    def _head(self, canvas: Canvas, room: FRect) -> None:
        say, space = canvas.say, spacing(canvas)
        pages = {
            "general": say("General"),
            "pace": say("Pace"),
            "display": say("Display"),
            "keys": say("Keys"),
            "controller": say("Controller"),
        }
        box = cut_top(room, space.button - 6, gap=space.gap + 2)
        switch(canvas, "page", box, pages, self._page, self._turn_to)
        if self._page == "keys":
            self._keys.draw_note(canvas, room)

    def _draw_general(self, canvas: Canvas, room: FRect) -> None:
        say, settings, row = canvas.say, self.app.settings, partial(_cut_row, canvas, room)
        language_switch(canvas, row(say("Language")), self.app, self._languages)
        speeds = {
            "slow": say("Slow"),
            "normal": say("Normal"),
            "fast": say("Fast"),
            "instant": say("Instant"),
        }
        box = row(say("Animation"))
        switch(canvas, "speed", box, speeds, settings.speed, self._setting("speed"))
        meter(canvas, "volume", row(say("Sound")), settings.effects_volume, self._set_volume)
        box = row(say("Music"))
        meter(canvas, "music", box, settings.music_volume, self._setting("music_volume"))

    def _draw_pace(self, canvas: Canvas, room: FRect) -> None:
        say, current = canvas.say, self.app.settings.bot_turns
        ways = {"brief": say("In brief"), "full": say("In full")}
        box = _cut_row(canvas, room, say("Bots' turns"))
        switch(canvas, "bot turns", box, ways, current, self._setting("bot_turns"))
        pause = say("Show the odds and wait before each of my rolls")
        about = say("Otherwise the dice roll by themselves when there is nothing to decide.")
        self._draw_flag(canvas, room, "pause_before_rolls", pause, about)
        about = say("Otherwise play goes on, and the card waits beside the board.")
        self._draw_flag(canvas, room, "pause_at_cards", say("Stop at each card I draw"), about)
        about = say("Leaving the sliders, putting on Loot, passing again in Trade.")
        self._draw_flag(canvas, room, "ask_routine", say("Ask me even the obvious"), about)

    def _draw_display(self, canvas: Canvas, room: FRect) -> None:
        say, sizes = canvas.say, {size: f"{size}%" for size in _TEXT_SIZES}
        box, current = _cut_row(canvas, room, say("Text size")), self.app.settings.text_size
        switch(canvas, "text size", box, sizes, current, self._setting("text_size"))
        about = say(
            "{shortcut} or {key} switches it on and off anywhere.",
            shortcut=fullscreen_shortcut(),
            key=canvas.keys.cap("fullscreen"),
        )
        self._draw_flag(canvas, room, "fullscreen", say("Full screen"), about)
        about = say("Nothing drifts, shakes, spins or flashes.")
        self._draw_flag(canvas, room, "reduced_motion", say("Reduced motion"), about)

    def _draw_flag(
        self, canvas: Canvas, room: FRect, name: str, label: str, about: str = ""
    ) -> None:
        box, is_on = cut_checkbox(canvas, room, label, gap=0), getattr(self.app.settings, name)
        checkbox(canvas, name, box, label, is_on, self._setting(name))
        style, gap = theme.SMALL.inked(theme.MIST), spacing(canvas).gap
        paragraph(canvas, room, about, style, gap=gap, indent=TICK)

    def _turn_to(self, page: str) -> None:
        self._page, self._keys = page, KeysPage(self.app)
        self._dialog.scroller.go_home()

    def _setting(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(effects_volume=volume)
        self.app.play("dice")


def _cut_row(canvas: Canvas, room: FRect, label: str) -> FRect:
    """Draw a setting's label, and return the place beside it."""
    space = spacing(canvas)
    box = cut_top(room, space.button - 4, gap=2 * space.gap - 2)
    canvas.write(label, cut_left(box, 130, gap=10), theme.NAME)
    return box
