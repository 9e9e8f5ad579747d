"""The menu over a game in progress."""

from game.ui.app import Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_top
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import dialog


class MenuScene(Scene):
    covers_all = False

    def draw(self, canvas: Canvas) -> None:
        say, app = canvas.say, self.app
        room = dialog(canvas, say("Menu"), 380, 366)
        for key, label, click in (
            ("resume", say("Back to the game"), app.pop),
            ("settings", say("Settings"), lambda: app.push(SettingsScene(app))),
            ("title", say("Title screen"), app.pop_to_title),
            ("quit", say("Quit"), app.quit),
        ):
            button(canvas, key, cut_top(room, 46, gap=10), label, click, primary=key == "resume")
        note = say("The game is saved after every move.")
        canvas.write(note, room, theme.SMALL.inked(theme.MIST), "centre")
