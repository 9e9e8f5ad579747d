"""Opening a save, to play or to watch, and what is offered when it cannot be opened."""

from collections.abc import Callable
from pathlib import Path

from game.saves import SaveError
from game.session import Session, read_game
from game.text.saves import explain
from game.ui.app import App
from game.ui.scenes.question import QuestionScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import TableScene


def open_save(app: App, path: Path, open_: Callable[[Path], Session] = Session.open) -> None:
    try:
        session = open_(path)
    except SaveError as error:
        if error.recoverable and open_ != Session.recover:
            _offer_recovery(app, path, error)
        elif error.can_do_without and open_ == Session.open:
            _offer_to_do_without(app, path, error)
        else:
            app.warn(error)
        return
    app.pop_to_title()
    app.push(TableScene(app, session))


def watch_save(app: App, path: Path) -> None:
    try:
        app.push(ReplayScene(app, read_game(path)))
    except SaveError as error:
        app.warn(error)


def _offer_recovery(app: App, path: Path, error: SaveError) -> None:
    say = app.say
    offer = say(
        "You can go on from the last sound moment, in a new save. This file is kept as it is."
    )
    action = (say("Go on from there"), lambda _: open_save(app, path, Session.recover))
    app.push(
        QuestionScene(app, say("This save is damaged"), f"{explain(say, error)}\n\n{offer}", action)
    )


def _offer_to_do_without(app: App, path: Path, error: SaveError) -> None:
    say = app.say
    offer = say(
        "None of its cards has come into play yet, though some might later. "
        "You can go on without them, in a new save. This file is kept as it is."
    )
    action = (
        say("Go on without it"),
        lambda _: open_save(app, path, Session.without_missing_packs),
    )
    app.push(
        QuestionScene(app, say("A pack is missing"), f"{explain(say, error)}\n\n{offer}", action)
    )
