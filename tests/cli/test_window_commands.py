"""What the command line asks of the window. The window's own tests show what it then does."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import game
from game.session import read_game


class WindowError(Exception):
    pass


@pytest.fixture
def window(monkeypatch):
    calls = []

    def note(*arguments):
        calls.append(arguments)

    window = SimpleNamespace(run=note, screenshot=note, WindowError=WindowError, calls=calls)
    monkeypatch.setattr(game, "ui", window, raising=False)
    return window


@pytest.mark.parametrize(
    ("command", "call"),
    [
        ("", (None, None)),
        ("play", (None, None)),
        ("play save.jsonl --lang ru", (Path("save.jsonl"), "ru")),
        (
            "screenshot save.jsonl --out a.png",
            (Path("save.jsonl"), Path("a.png"), (1920, 1080), None, None),
        ),
        (
            "screenshot save.jsonl --out a.png --size 1280x720 --lang en --at 40",
            (Path("save.jsonl"), Path("a.png"), (1280, 720), "en", 40),
        ),
    ],
)
def test_arguments_reach_the_window(run, save, window, command, call):
    assert run(command).code == 0
    assert window.calls == [call]


@pytest.mark.parametrize("command", ["", "play"])
def test_a_window_that_cannot_open_says_why(run, window, command):
    def refuse(*_):
        raise WindowError("there is no display")

    window.run = refuse
    assert run(command) == (1, "", "gates-and-heroes: there is no display\n")


def test_a_save_that_cannot_be_played_is_explained_in_the_language_asked_for(run, window):
    window.run = lambda save, _: read_game(save)
    assert "Такого файла нет" in run("play nothing.jsonl --lang ru").err


def test_the_bare_command_reaches_the_window_without_typer_or_rich():
    program = (
        "import sys, types, game; from game.cli import main;"
        "report = lambda *_: print(sorted({'typer', 'rich', 'click'} & set(sys.modules)));"
        "game.ui = types.SimpleNamespace(run=report); main()"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root).strip() == b"[]"
