"""What a build runs. It has no console, so it tells of a failure to start in a dialog."""

import io
import sys
import traceback
from contextlib import redirect_stderr, suppress
from multiprocessing import freeze_support
from pathlib import Path


def run(arguments: list[str]) -> None:
    if len(arguments) == 1 and Path(arguments[0]).is_file():
        arguments = ["play", *arguments]  # a save was dropped on the icon
    if arguments and arguments[0] != "play":
        _run_command(arguments)
        return
    told = io.StringIO()
    try:
        with redirect_stderr(told):
            _run_command(arguments)
    except SystemExit as stop:
        if stop.code in (1, 2):
            _show(told.getvalue())
        raise
    except Exception:  # a part of the build is missing
        _show(traceback.format_exc(limit=-1))
        raise SystemExit(1) from None


def _run_command(arguments: list[str]) -> None:
    from game.cli import main

    main(arguments)


def _show(failure: str) -> None:
    print(failure, end="", file=sys.stderr, flush=True)
    import pygame

    with suppress(pygame.error):  # there is no desktop to show it on
        message = failure.removeprefix("gates-and-heroes: ")
        pygame.display.message_box("Gates & Heroes", message, "error")


if __name__ == "__main__":
    freeze_support()  # a bot's worker is this same program, and stops here
    run(sys.argv[1:])
