"""The command line. docs/commands.md is its reference."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from game.cli.failures import plain_failures


def main(arguments: Sequence[str] | None = None) -> None:
    # pygame greets on stdout, which belongs to a command's result.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # as Python does for stderr
    arguments = sys.argv[1:] if arguments is None else arguments
    with plain_failures():
        if arguments:
            from game.cli.commands import app

            app(arguments, prog_name="gates-and-heroes")
        else:
            # Without typer and rich, the window opens sooner.
            from game.cli.window import open_window

            open_window(None, None)
