"""Calling the window from the command line. It is imported only then."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.cli.failures import Failure
from game.saves import SaveError


def open_window(save: Path | None, language: str | None) -> None:
    from game import ui

    with _window_failures(language):
        ui.run(save, language)


def draw_picture(
    save: Path, out: Path, size: tuple[int, int], language: str | None, at: int | None
) -> None:
    from game import ui

    with _window_failures(language):
        ui.screenshot(save, out, size, language, at)


@contextmanager
def _window_failures(language_code: str | None) -> Iterator[None]:
    from game import ui
    from game.text import language
    from game.text.saves import explain

    try:
        yield
    except ui.WindowError as error:
        raise Failure(str(error)) from error
    except SaveError as error:
        if language_code is None:
            raise
        raise Failure(explain(language(language_code), error)) from error
