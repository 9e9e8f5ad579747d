"""A build has no console, so what stops the window must be shown in a dialog."""

import pygame
import pytest

import game.cli
from tools.app.entry import run


@pytest.fixture
def dialogs(monkeypatch, tmp_path):
    shown = []
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, *__: shown.append(text))
    return shown


def exit_code(arguments):
    with pytest.raises(SystemExit) as stop:
        run(arguments)
    return stop.value.code


def test_a_file_dropped_on_the_icon_is_played_or_explained(dialogs, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.launch.connect_to_desktop", lambda: None)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    (letter := tmp_path / "letter.txt").write_text("Dear Ann")
    assert exit_code([str(letter)]) == 1
    [shown] = dialogs
    assert shown.startswith(str(letter))


def test_a_missing_part_is_named(dialogs, monkeypatch):
    monkeypatch.setattr(game.cli, "main", lambda _: __import__("a_lost_library"))
    assert exit_code([]) == 1
    assert "a_lost_library" in dialogs[0]


def test_a_command_in_a_script_never_waits_on_a_dialog(dialogs, capsys):
    assert exit_code(["verify", "nothing.jsonl"]) == 1
    assert dialogs == []
    assert "nothing.jsonl" in capsys.readouterr().err
