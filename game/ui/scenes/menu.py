"""The menu over a game in progress."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, runtime_checkable

from pygame import FRect

from game.session import Session, export_session
from game.ui.app import App, Scene
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import cut_top
from game.ui.reference import open_reference
from game.ui.scenes.paths import ask_where_to_export
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.saving import may_leave, report_on_saving
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets.buttons import Action, Button, button_row
from game.ui.widgets.panels import Dialog, is_cramped, paragraph, spacing


@runtime_checkable
class _Playing(Protocol):
    session: Session


class MenuScene(Scene):
    covers_all = False

    def __init__(
        self,
        app: App,
        show_seats: Action,
        ask_who_holds: Callable[[int], None] | None,
        give_up: Action | None = None,
    ) -> None:
        """`ask_who_holds` asks who holds a controller, at a table where it matters."""
        super().__init__(app)
        self._ask_who_holds = ask_who_holds
        self._give_up = give_up
        self._show_seats, self._dialog = show_seats, Dialog()
        self._session = next(each.session for each in app.scenes if isinstance(each, _Playing))
        self._session.save_again()
        self._has_just_opened = True

    def update(self, seconds: float) -> None:
        report_on_saving(self.app, self._session, at_once=self._has_just_opened)
        self._has_just_opened = False

    def draw(self, canvas: Canvas) -> None:
        if self.app.scenes[-1] is self:  # it would stand out from under a smaller dialog
            width = 520 if is_cramped(canvas) else 380
            self._dialog.draw(canvas, canvas.say("Menu"), width, self._draw_choices, ())

    def _draw_choices(self, canvas: Canvas, room: FRect) -> None:
        say, app, space = canvas.say, self.app, spacing(canvas)
        export = partial(ask_where_to_export, app, partial(export_session, self._session))
        rules = partial(open_reference, app, self._session.game.name)
        resume = Button("resume", say("Back to the game"), app.pop, primary=True)
        others = [
            Button("reference", say("Rules and cards"), rules, keys=("reference",)),
            Button("seats", say("People and bots"), self._show_seats),
            Button("settings", say("Settings"), lambda: app.push(SettingsScene(app))),
            Button("export", say("Export…"), export),
            Button("title", say("Title screen"), partial(self._leave, app.pop_to_title)),
            Button("quit", say("Quit"), partial(self._leave, app.quit)),
        ]
        if self._give_up:
            others.insert(-2, Button("give up", say("Give up…"), self._ask_to_give_up))
        if self._ask_who_holds and app.pad is not None:
            ask = partial(self._ask_who_holds, app.pad)
            others.insert(2, Button("controller", say("This controller…"), ask))
        abreast = 2 if is_cramped(canvas) else 1
        lines = (others[start : start + abreast] for start in range(0, len(others), abreast))
        for line in ([resume], *lines):
            button_row(canvas, cut_top(room, space.button + 2, gap=9), line, room.width)
        if self._session.saved:
            note, ink = say("The game is saved after every move."), theme.MIST
        else:
            note, ink = say("Your last moves are not saved. Export can keep them."), theme.BAD
        paragraph(canvas, room, note, theme.SMALL.inked(ink), "centre", gap=4)

    def _ask_to_give_up(self) -> None:
        say, give_up = self.app.say, self._give_up
        assert give_up
        message = say("It is a defeat for everybody.")
        if len(self._session.setup.people) > 1:
            message += " " + say("Do all the people at the table agree?")

        def confirm(_: str) -> None:
            self.app.pop()
            give_up()

        question = QuestionScene(
            self.app, say("Give up?"), message, (say.within("a game", "Give up"), confirm)
        )
        question.is_risky = True
        self.app.push(question)

    def _leave(self, leave: Action) -> None:
        if may_leave(self.app, self._session, leave):
            leave()
