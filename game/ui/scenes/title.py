"""The title screen."""

from functools import partial

from pygame import FRect

from game.games import open_game
from game.shelf import SaveSummary, list_saves
from game.text import LANGUAGES
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_top
from game.ui.drawing.pictures import Image
from game.ui.fronts import front_of
from game.ui.keys import CONFIRM
from game.ui.scenes.load import LoadScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.opening import open_save
from game.ui.scenes.packs import PacksScene
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.buttons import button, switch
from game.ui.widgets.panels import rule


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = list_saves()

    def uncovered(self) -> None:
        self._saves = list_saves()

    def back(self) -> None:
        """Escape must not close the window by accident."""

    def draw(self, canvas: Canvas) -> None:
        say, app = canvas.say, self.app
        canvas.picture(Image("screens/title"), canvas.box)
        room = FRect(canvas.box.width * 0.19 - 180, canvas.box.centery - 340, 360, 680)
        heading = cut_top(room, 130).inflate(60, 0)
        canvas.write(say("Gates & Heroes"), heading, theme.DISPLAY.sized(54), "centre")
        rule(canvas, cut_top(room, 10, gap=20))
        # A save that cannot be read is not passed over: Continue then says what is wrong.
        latest = next((save for save in self._saves if not save.finished), None)
        if latest:
            self._draw_continue(canvas, room, latest)
        for key, label, click in (
            ("arkham", say("Arkham Gates"), lambda: app.push(NewGameScene(app, "arkham"))),
            ("heroes", say("Hero of Heroes"), lambda: app.push(NewGameScene(app, "heroes"))),
            ("saga", say("The Saga"), lambda: app.push(NewGameScene(app, "saga"))),
            ("load", say("Load"), lambda: app.push(LoadScene(app))),
            ("packs", say("Packs"), lambda: app.push(PacksScene(app))),
            ("settings", say("Settings"), lambda: app.push(SettingsScene(app))),
            ("quit", say("Quit"), app.quit),
        ):
            first = key == "arkham" and not latest
            box = cut_top(room, 43, gap=9)
            button(canvas, key, box, label, click, primary=first, keys=CONFIRM if first else ())
        box = FRect(room.centerx - 110, room.top + 12, 220, 30)
        switch(
            canvas,
            "language",
            box,
            LANGUAGES,
            say.code,
            lambda code: app.change_settings(language=code),
        )

    def _draw_continue(self, canvas: Canvas, room: FRect, save: SaveSummary) -> None:
        say, click = canvas.say, partial(open_save, self.app, save.path)
        box = cut_top(room, 56, gap=4)
        button(canvas, "continue", box, say("Continue"), click, primary=True, keys=CONFIRM)
        about = save.path.name
        if save.game and not save.error:
            label = front_of(open_game(save.game, save.packs)).label(say, save.progress)
            about = f"{save.name or label.title} · {label.progress}"
        style = theme.SMALL.inked(theme.MIST)
        canvas.write(about, cut_top(room, 20, gap=12), style, "centre", abridged=True)
