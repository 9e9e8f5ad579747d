"""Whole games with no mouse, in the smallest window."""

import pygame
import pytest

from game.ui.drawing.hotspots import Hotspot
from game.ui.input.focus import next_in_order
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.epilogue import EpilogueScene
from tests.ui.driver import KeyboardDriver
from tests.ui.legibility import faults_in
from tests.ui.playing import begin, play


@pytest.mark.parametrize(
    ("game", "language", "text_size"),
    [("arkham", "ru", 200), ("heroes", "ru", 200), ("saga", "en", 150)],
)
def test_a_whole_game_is_played_by_keyboard_alone_and_large_text_stays_legible(
    open_window, game, language, text_size
):
    window = open_window(language=language, driver=KeyboardDriver)
    begin(window, seed=11, people=1, seats=2, game=game)
    window.app.change_settings(text_size=text_size)
    window.wait(0)
    faults = set()
    play(window, look=lambda: faults.update(faults_in(window.app.canvas)), on_the_board=False)
    assert window.session.table.outcome
    assert isinstance(window.scene, EndingScene if game == "heroes" else EpilogueScene)
    assert faults == set()


def test_tab_passes_each_thing_once_and_skips_what_lies_under_a_panel(window):
    canvas, box = window.app.canvas, pygame.FRect(0, 0, 50, 50)
    canvas.hotspots[:] = [
        Hotspot("twice", box.move(100, 0), print),
        Hotspot("hidden", box, print),
        Hotspot("panel", box.inflate(10, 10), solid=True),
        Hotspot("on top", box, print),
        Hotspot("twice", box.move(200, 0), print),
        Hotspot("last", box.move(300, 0), print),
    ]
    visited = [None]
    for _ in range(4):
        visited.append(next_in_order(canvas, visited[-1], 1))
    assert visited[1:] == ["twice", "on top", "last", "twice"]
