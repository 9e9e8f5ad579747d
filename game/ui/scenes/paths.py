"""Asking for a file or a folder by its path. After a refusal it asks again, as typed."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs

from game.saves import SaveError
from game.ui.app import App
from game.ui.scenes.question import QuestionScene


def ask_for_a_path(
    app: App, title: str, message: str, action: Callable[[Path], object], typed: str = ""
) -> None:
    """Ask for a path and pass it to `action`. If that raises SaveError, ask again."""

    def attempt(text: str) -> None:
        if not text.strip():  # as a path it would be whatever folder the game was started in
            ask_for_a_path(app, title, message, action)
            return
        try:
            action(Path(os.path.expanduser(text.strip().strip('"'))))  # noqa: PTH111  # Path's may raise
        except SaveError as error:
            again = QuestionScene(app, title, message, (title, attempt), text, error=error)
            app.push(again)

    app.push(QuestionScene(app, title, message, (title, attempt), typed))


def ask_where_to_export(app: App, export: Callable[[Path], Path]) -> None:
    """Ask for a folder. `export` writes a file there, and returns its path."""
    say, usual = app.say, platformdirs.user_documents_path()
    ask_for_a_path(
        app,
        say("Export"),
        say("Into which folder?"),
        lambda folder: app.push(QuestionScene(app, say("Exported"), str(export(folder)))),
        str(usual if usual.is_dir() else Path.home()),
    )
