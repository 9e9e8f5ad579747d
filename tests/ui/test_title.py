import os
import re
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.engine import Seat, Setup
from game.folders import saves_folder
from game.session import Session
from game.ui.game_cover import introductions
from game.ui.lessons.scene import LessonScene
from game.ui.reference.scene import ReferenceScene
from tests.ui.playing import go_on_to_a_decision

LAUNCH = """
import sys, pygame
from game.cli import main
from game.ui.app import App

def frame(app, seconds):
    app.draw()
    print(*(each.text for each in app.canvas.writings), *sys.modules, sep="\\n")
    app.quit()

App.frame = frame
main([])
"""


def a_save(game):
    with closing(Session.start(game, Setup((Seat(),)), 1)) as session:
        return session.path


@pytest.mark.sample
def test_the_title_offers_to_continue_without_importing_a_game():
    a_save("heroes")
    ran = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", LAUNCH],
        env=os.environ | {"LANG": "ru_RU.UTF-8", "LANGUAGE": ""},
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=True,
    )
    lines = set(ran.stdout.splitlines())
    assert "game.ui.scenes.title" in lines
    assert lines & {"Continue", "Продолжить"}
    assert not lines & {"game.ai", "game.boards", "game.packs", "game.session", "game.ui.table"}
    within_games = {line.split(".", 3)[3] for line in lines if re.match(r"game.games.\w+\.", line)}
    assert within_games == {"spec", "ui", "ui.cover"}
    if sys.platform == "linux":  # where the system's language is that variable
        assert "Продолжить" in lines


def test_continue_comes_first_and_opens_the_newest_save(open_window):
    os.utime(a_save("heroes"), (0, 0))
    newest = a_save("arkham")
    (saves_folder() / "notes.txt").write_text("not a save")
    window = open_window()
    assert window.texts[1:3] == ["Continue", "Arkham Gates"]
    window.press(pygame.KSCAN_TAB)
    assert window.app.canvas.input_state.focused == "continue"
    window.press(pygame.KSCAN_RETURN)
    assert window.session.path == newest


@pytest.mark.parametrize("game", introductions())
def test_two_clicks_open_a_lesson(window, game):
    window.click("learn")
    window.click(("game", game))
    assert isinstance(window.scene, LessonScene)
    assert window.session.game.name == game


def test_the_rules_open_from_the_title_and_from_a_games_menu(window):
    window.press(pygame.KSCAN_F1)
    assert isinstance(window.scene, ReferenceScene)
    for key in ("close", "quick", ("game", "heroes"), "menu", "reference"):
        window.click(key)
    assert isinstance(window.scene, ReferenceScene)
    assert any("Milestone" in text for text in window.texts)


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_two_clicks_deal_a_game_for_one_person_and_bots(open_window, game):
    window = open_window(speed="instant")
    window.click("quick")
    window.click(("game", game))
    assert window.session.game.name == game
    person, *others = window.session.setup.seats
    assert person.bot is None
    assert others
    assert all(seat.bot for seat in others)
    assert 0 in go_on_to_a_decision(window).seats


@pytest.mark.parametrize("clicks", [["quick", ("game", "arkham")], ["heroes"], ["reference"]])
def test_a_click_that_opens_a_box_is_answered_before_the_cards_are_read(window, clicks):
    for key in clicks[:-1]:
        window.click(key)
    frame = window.app.canvas
    window.click(clicks[-1])
    assert frame.writings[-1].text == "Opening the box…"
    assert "Opening the box…" not in window.texts
