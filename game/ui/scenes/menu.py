"""The menu over a game in progress."""

from functools import partial
from typing import Protocol, runtime_checkable

from game.shelf import Session, export_session
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_top
from game.ui.scenes.paths import ask_where_to_export
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.buttons import Action, button
from game.ui.widgets.panels import dialog


@runtime_checkable
class _Playing(Protocol):
    session: Session


class _LastWarning(QuestionScene):
    is_risky = True


class MenuScene(Scene):
    covers_all = False

    def __init__(self, app: App, show_seats: Action) -> None:
        super().__init__(app)
        self._show_seats = show_seats
        self._session = next(each.session for each in app.scenes if isinstance(each, _Playing))
        self._session.save_again()

    def draw(self, canvas: Canvas) -> None:
        say, app = canvas.say, self.app
        room = dialog(canvas, say("Menu"), 380, 484)
        export = partial(ask_where_to_export, app, partial(export_session, self._session))
        for key, label, click in (
            ("resume", say("Back to the game"), app.pop),
            ("seats", say("People and bots"), self._show_seats),
            ("settings", say("Settings"), lambda: app.push(SettingsScene(app))),
            ("export", say("Export…"), export),
            ("title", say("Title screen"), partial(self._leave, app.pop_to_title)),
            ("quit", say("Quit"), partial(self._leave, app.quit)),
        ):
            button(canvas, key, cut_top(room, 46, gap=10), label, click, primary=key == "resume")
        if self._session.saved:
            note, ink = say("The game is saved after every move."), theme.MIST
        else:
            note, ink = say("Your last moves are not saved. Export can keep them."), theme.BAD
        canvas.write(note, room, theme.SMALL.inked(ink), "centre")

    def _leave(self, leave: Action) -> None:
        if may_leave(self.app, self._session, leave):
            leave()


def may_leave(app: App, session: Session, leave: Action) -> bool:
    """Not with moves unsaved: he is then asked, and `leave` follows if he insists."""
    session.save_again()
    if not session.saved and not isinstance(app.scenes[-1], _LastWarning):
        say = app.say
        message = say(
            "Your last moves could not be saved. To keep them, go back and export the game "
            "to another disk, or make room on this one."
        )
        deed = (say("Leave all the same"), lambda _: leave())
        app.push(_LastWarning(app, say("Leave without saving?"), message, deed))
    return session.saved
