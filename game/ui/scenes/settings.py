"""Settings, which take effect and are saved as they are changed."""

from pygame import FRect

from game.text import LANGUAGES
from game.ui.app import Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_top
from game.ui.widgets.buttons import button, checkbox, switch
from game.ui.widgets.panels import dialog

_VOLUMES = (0, 25, 50, 75, 100)


class SettingsScene(Scene):
    covers_all = False

    def draw(self, canvas: Canvas) -> None:
        say, settings, change = canvas.say, self.app.settings, self.app.change_settings
        room = dialog(canvas, say("Settings"), 720, 430)

        def row(label: str) -> FRect:
            box = cut_top(room, 38, gap=14)
            canvas.write(label, cut_left(box, 150, gap=10), theme.NAME)
            return box

        box = row(say("Language"))
        switch(canvas, "language", box, LANGUAGES, say.code, lambda code: change(language=code))
        speeds = {
            "slow": say("Slow"),
            "normal": say("Normal"),
            "fast": say("Fast"),
            "instant": say("Instant"),
        }
        box = row(say("Animation"))
        switch(canvas, "speed", box, speeds, settings.speed, lambda speed: change(speed=speed))
        volumes = {volume: f"{volume}%" if volume else say("Off") for volume in _VOLUMES}
        nearest = min(_VOLUMES, key=lambda volume: abs(volume - settings.effects_volume))
        switch(canvas, "volume", row(say("Sound")), volumes, nearest, self._set_volume)
        checkbox(
            canvas,
            "pause",
            cut_top(room, 34, gap=6),
            say("Show the odds and wait before each of my rolls"),
            settings.pause_before_rolls,
            lambda on: change(pause_before_rolls=on),
        )
        checkbox(
            canvas,
            "fullscreen",
            cut_top(room, 34),
            say("Full screen (F11)"),
            settings.fullscreen,
            lambda on: change(fullscreen=on),
        )
        done = around(cut_bottom(room, 48).center, 220, 44)
        button(canvas, "back", done, say("Done"), self.app.pop, primary=True)

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(effects_volume=volume)
        self.app.play("dice")
