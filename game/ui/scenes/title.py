"""The title screen."""

from functools import partial

from pygame import FRect

from game import folders
from game.saves import Unfinished, latest_unfinished
from game.text import Language, language_names
from game.text.grammar import dotted
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_top, grid
from game.ui.drawing.pictures import Image
from game.ui.game_cover import covers
from game.ui.scenes import navigation
from game.ui.scenes.languages import language_switch
from game.ui.scenes.which_game import WhichGameScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import is_cramped, rule, subheading


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        self._latest = latest_unfinished(folders.saves_folder())
        self._languages = language_names()

    def back(self) -> None:
        """Ignore Escape, which must not close the window by accident."""

    def draw(self, canvas: Canvas) -> None:
        say, screen, is_small = canvas.say, canvas.box, is_cramped(canvas)
        canvas.picture(Image("screens/title"), screen)
        if self.app.scenes[-1] is not self:
            return  # a dialog has the picture to itself
        # Everything is measured in rows, which shrink to fit the window's height.
        rows = (9.3 if is_small else 12.4) + (1.7 if self._latest else 0)
        row = min(44, (screen.height - 16) / rows)
        width, gap = max(330, row * 9.1), row / 6
        room = around((max(width / 2 + 14, screen.width * 0.21), screen.centery), width, row * rows)
        heading = cut_top(room, row * (1.5 if is_small else 2.2))
        canvas.write(say("Gates & Heroes"), heading, theme.DISPLAY.sized(row * 1.2), "centre")
        if self._latest:
            self._draw_continue(canvas, room, row, self._latest)
        _draw_row(canvas, cut_top(room, row * 1.1, 2 * gap), self._first_steps(say))
        subheading(canvas, room, say("New game"))
        games = [
            Button(game, say(cover.title), partial(navigation.new_game, self.app, game))
            for game, cover in covers().items()
        ]
        for line in [games] if is_small else [[each] for each in games]:
            _draw_row(canvas, cut_top(room, row * (1.1 if is_small else 1), gap), line)
        rule(canvas, cut_top(room, 2 * gap, gap))
        for line in self._the_rest(say):
            _draw_row(canvas, cut_top(room, row * 0.9, gap), line)
        box = around(cut_top(room, row * 1.1).center, width, max(24, row * 0.7))
        language_switch(canvas, box, self.app, self._languages, centred=True)

    def _draw_continue(self, canvas: Canvas, room: FRect, row: float, save: Unfinished) -> None:
        say, click = canvas.say, partial(navigation.resume, self.app, save.path)
        Button.usual("continue", say("Continue"), click).draw(canvas, cut_top(room, row * 1.1))
        style = theme.SMALL.inked(theme.MIST)
        canvas.write(_about(say, save), cut_top(room, row * 0.6), style, "centre", abridged=True)

    def _first_steps(self, say: Language) -> list[Button]:
        app, is_new = self.app, not self._latest
        promise = say("You and a few bots, with everything already set up.")
        quick = WhichGameScene(app, say("Quick start"), promise, navigation.quick_start)
        promise = say("A short game with a guide at your elbow. It takes about ten minutes.")
        learn = WhichGameScene(app, say("Learn to play"), promise, navigation.lesson)
        return [
            Button.usual("quick", say("Quick start"), partial(app.push, quick), is_new),
            Button("learn", say("Learn to play"), partial(app.push, learn)),
        ]

    def _the_rest(self, say: Language) -> list[list[Button]]:
        app, rules = self.app, partial(navigation.reference, self.app)
        return [
            [
                Button("load", say("Load"), partial(navigation.load, app)),
                Button("reference", say("Rules and cards"), rules, keys=("reference",)),
            ],
            [
                Button("packs", say("Packs"), partial(navigation.packs, app)),
                Button("settings", say("Settings"), partial(navigation.settings, app)),
                Button("quit", say("Quit"), app.quit),
            ],
        ]


def _draw_row(canvas: Canvas, box: FRect, buttons: list[Button]) -> None:
    for button, cell in zip(buttons, grid(box, len(buttons), gap=7), strict=True):
        button.draw(canvas, cell)


def _about(say: Language, save: Unfinished) -> str:
    if save.summary is None or save.game not in covers():
        return save.path.name
    round_ = save.summary.progress.get("round")
    stage = say("Round {round}", round=round_) if round_ else ""
    return dotted(save.summary.name or say(covers()[save.game].title), stage)
