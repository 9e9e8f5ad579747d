"""The two ways out of a lesson: its menu, and its end."""

from collections.abc import Sequence

from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_bottom, cut_top
from game.ui.keys import CONFIRM
from game.ui.lessons.script import Script
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.buttons import Action, button
from game.ui.widgets.panels import dialog

_WIDTH = 520
_BUTTON, _GAP = 42, 8


class LessonMenu(Scene):
    covers_all = False

    def draw(self, canvas: Canvas) -> None:
        say, app = canvas.say, self.app
        _draw_dialog(
            canvas,
            say("Menu"),
            say("A lesson is not saved, but you can take it again whenever you like."),
            (
                ("resume", say("Back to the lesson"), app.pop),
                ("settings", say("Settings"), lambda: app.push(SettingsScene(app))),
                ("title", say("Leave the lesson"), app.pop_to_title),
            ),
        )


class Farewell(Scene):
    covers_all = False

    def __init__(self, app: App, script: Script) -> None:
        super().__init__(app)
        self._script = script

    def draw(self, canvas: Canvas) -> None:
        say = canvas.say
        _draw_dialog(
            canvas,
            say("You are ready"),
            say(self._script.farewell),
            (
                ("play", say("Play a real game"), self._play),
                ("title", say("Title screen"), self.back),
            ),
        )

    def back(self) -> None:
        self.app.pop_to_title()

    def _play(self) -> None:
        self.app.pop_to_title()
        self.app.push(NewGameScene(self.app, self._script.game))


def _draw_dialog(
    canvas: Canvas, title: str, words: str, ways: Sequence[tuple[str, str, Action]]
) -> None:
    """The first way is the usual one."""
    buttons = len(ways) * (_BUTTON + _GAP)
    height = canvas.measure(words, theme.PROSE, _WIDTH - 70).y + buttons + 104
    room = dialog(canvas, title, _WIDTH, height)
    column = cut_bottom(room, buttons - _GAP, gap=12)
    canvas.write(words, room, theme.PROSE, "centre")
    for number, (key, label, click) in enumerate(ways):
        box, is_usual = cut_top(column, _BUTTON, _GAP), number == 0
        button(canvas, key, box, label, click, primary=is_usual, keys=CONFIRM if is_usual else ())
