"""The options that new games in the window start with."""

import dataclasses

import pytest

from game.games import open_game
from game.games.arkham.ui import cover
from game.ui.game_cover import covers


@pytest.fixture
def lurker_is_usual(monkeypatch):
    monkeypatch.setattr(cover, "COVER", dataclasses.replace(cover.COVER, usual_options=("lurker",)))


def options_after(window, *clicks):
    for key in clicks:
        window.click(key)
    return window.session.setup.options


@pytest.mark.parametrize("game", covers())
def test_every_usual_option_is_one_that_the_game_offers(game):
    assert set(covers()[game].usual_options) <= set(open_game(game).options)


@pytest.mark.usefixtures("lurker_is_usual")
def test_a_new_table_has_the_usual_options_and_a_remembered_one_keeps_its_own(open_window):
    size = (1920, 1080)
    assert options_after(open_window(size=size), "arkham", "begin") == ("lurker",)
    assert options_after(open_window(size=size), "arkham", "lurker", "begin") == ()
    assert options_after(open_window(size=size), "arkham", "begin") == ()


@pytest.mark.usefixtures("lurker_is_usual")
def test_only_a_first_quick_start_lacks_the_usual_options(open_window):
    assert options_after(open_window(), "quick", ("game", "arkham")) == ()
    assert options_after(open_window(), "quick", ("game", "arkham")) == ("lurker",)
