"""Whole games with no mouse, in the smallest window."""

import pytest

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
    assert isinstance(window.scene, EpilogueScene if game == "saga" else EndingScene)
    assert faults == set()
