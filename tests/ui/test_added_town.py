"""A town that a pack adds, in the window."""

import pygame
import pytest

from game.ai import RandomBot
from game.ui.scenes.ending import EndingScene
from tests.games.arkham.added_town import TOWN, write_fens
from tests.ui.legibility import faults_in
from tests.ui.playing import about, begin, past_the_epilogue, play


@pytest.mark.parametrize(("language", "place"), [("en", "Eel Wharf"), ("ru", "Причал")])
def test_it_is_ticked_on_the_setup_screen_and_played_on_a_board_of_its_own(
    open_window, tmp_path_factory, language, place
):
    window, faults = open_window((1280, 720), language), set()
    window.post(pygame.DROPFILE, file=str(write_fens(tmp_path_factory.mktemp("mail"))))
    window.wait(0)
    window.click("back")
    begin(window, seed=1, clicks=["dunwich", "innsmouth", TOWN])
    play(window, until=about("move"), bot=RandomBot(1), on_the_board=False)
    assert TOWN in window.session.table.setup.options
    assert place not in window.texts
    window.click(("board", TOWN))
    assert place in window.texts

    def look():
        faults.update(faults_in(window.app.canvas))

    play(window, bot=RandomBot(1), look=look, on_the_board=False)
    assert isinstance(past_the_epilogue(window), EndingScene)
    assert faults == set()
