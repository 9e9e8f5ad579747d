"""The ways out of a lesson: its menu, and its end."""

from functools import partial

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.keys import CONFIRM
from game.ui.lessons.script import Script
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import Dialog, paragraph

_WIDTH = 620


class LessonMenu(Scene):
    covers_all = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._dialog = Dialog()

    def draw(self, canvas: Canvas) -> None:
        say, app = canvas.say, self.app
        words = say("A lesson is not saved, but you can take it again whenever you like.")
        buttons = (
            Button("resume", say("Back to the lesson"), app.pop, primary=True, keys=CONFIRM),
            Button("settings", say("Settings"), lambda: app.push(SettingsScene(app))),
            Button("title", say("Leave the lesson"), app.pop_to_title),
        )
        self._dialog.draw(canvas, say("Menu"), _WIDTH, partial(_write, words), buttons)


class LessonEndScene(Scene):
    covers_all = False

    def __init__(self, app: App, script: Script) -> None:
        super().__init__(app)
        self._script = script
        self._dialog = Dialog()

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        words = say(self._script.farewell)
        buttons = (
            Button("play", say("Play a real game"), self._play, primary=True, keys=CONFIRM),
            Button("title", say("Title screen"), self.back),
        )
        self._dialog.draw(canvas, say("You are ready"), _WIDTH, partial(_write, words), buttons)

    def back(self) -> None:
        self.app.pop_to_title()

    def _play(self) -> None:
        self.app.pop_to_title()
        self.app.push(NewGameScene(self.app, self._script.game))


def _write(words: str, canvas: Canvas, room: FRect) -> None:
    paragraph(canvas, room, words, theme.PROSE, "centre")
