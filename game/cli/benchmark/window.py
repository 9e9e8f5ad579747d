"""The game's own window, on no display."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from game.cli.benchmark.timing import Seconds, timed
from game.saves import Settings
from game.ui.app import App

SIZE = (1920, 1080)
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def headless_window() -> Iterator[App]:
    os.environ.update(HEADLESS)
    app = App(SIZE, Settings(), "en")
    try:
        yield app
    finally:
        app.quit()
        app.window.destroy()


def click_on(app: App, key: Hashable) -> Callable[[], object]:
    return next(spot.click for spot in app.canvas.hotspots if spot.key == key and spot.click)


def timed_click(app: App, key: Hashable) -> Seconds:
    """Time a click on a hotspot of the last frame, up to the end of the next frame."""
    click = click_on(app, key)

    def click_and_draw() -> None:
        click()
        app.frame(0)

    return timed(click_and_draw)
