"""Opening the window, or drawing it once into a file.

The games are imported where they are needed, since the title screen does without them.
"""

import os
from functools import partial
from pathlib import Path

import pygame

from game.saves import Settings, load_settings
from game.ui.app import App
from game.ui.crashes import guarded_frame
from game.ui.display import WindowError, connect_to_desktop
from game.ui.dropped_files import open_dropped_file
from game.ui.pacing import Pacer
from game.ui.scenes.title import TitleScene


def run(save: Path | None = None, language: str | None = None) -> None:
    connect_to_desktop()
    try:
        app = _open_at_the_table(save, language) if save else open_app(None, language)
        try:
            pacer, app.decodes_ahead = Pacer(app), True
            while app.scenes:
                guarded_frame(app, pacer.wait())
        finally:
            app.quit()
    finally:
        pygame.quit()


def _open_at_the_table(save: Path, language: str | None) -> App:
    from game.session import Session
    from game.ui.scenes.table import TableScene

    session = Session.open(save)
    app = open_app(None, language)
    app.push(TableScene(app, session))
    return app


def open_app(size: tuple[int, int] | None, language: str | None = None) -> App:
    """Open the window at the title screen."""
    settings, error = load_settings()
    app = App(size, settings, language)
    app.on_drop = partial(open_dropped_file, app)
    app.push(TitleScene(app))
    if error:
        app.warn(error)
    return app


def screenshot(
    save: Path, out: Path, size: tuple[int, int], language: str | None, at: int | None
) -> None:
    """Write a PNG of the table as the save leaves it, or after so many events."""
    from game.session import read_game
    from game.ui.scenes.replay import ScreenshotScene

    saved = read_game(save)
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.display.init()
    app = App(size, Settings(), language)
    try:
        app.push(ScreenshotScene(app, saved, at))
        app.draw()
        with out.open("wb") as file:
            pygame.image.save(app.canvas.surface, file, "png")
    except OSError as error:
        raise WindowError(f"{out}: cannot be written: {error.strerror}") from error
    finally:
        app.quit()
