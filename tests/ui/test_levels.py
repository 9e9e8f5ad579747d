"""Levels of difficulty on the setup screen and at the table."""

import pytest

from game.games.arkham.options import Use
from tests.ui.legibility import faults_in
from tests.ui.playing import about, begin, play

ALONE = [("remove", 1)] * 3


def level_after(window, *clicks):
    for key in (*clicks, "begin"):
        window.click(key)
    return window.session.table.states["arkham"].level


def test_a_table_starts_on_the_level_that_is_suggested_for_its_seats(open_window):
    assert level_after(open_window(), "arkham") == 3
    assert level_after(open_window(), "arkham", *ALONE) == 2
    assert level_after(open_window(), "arkham", "add seat", "add seat") == 3


def test_the_advice_says_that_its_figure_is_a_level(window):
    window.click("arkham")
    assert "Suggested for 4 seats: level 3" in window.texts


def test_a_level_that_is_picked_stays_whatever_the_seats_and_is_remembered(open_window):
    assert level_after(open_window(), "arkham", ("level", "3"), *ALONE) == 3
    assert level_after(open_window(), "arkham") == 3
    assert level_after(open_window(), "arkham", ("level", "6"), "add seat") == 6


def test_the_saga_offers_the_levels_and_hero_of_heroes_does_not(open_window):
    window = open_window()
    for key in ("saga", ("level", "5"), "begin"):
        window.click(key)
    assert window.session.setup.picks["difficulty"] == "5"
    window = open_window()
    window.click("heroes")
    assert "Difficulty" not in window.texts


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_level_is_legible(open_window, language):
    window = open_window(language=language)
    window.click("arkham")
    for level in "1234567":
        window.click(("level", level))
        assert list(faults_in(window.app.canvas)) == []


def test_a_levels_card_can_be_read_before_the_game(window):
    window.click("arkham")
    window.click(("level", "4"))
    window.point_at(("level card", "The Toll-Keeper"))
    window.wait(2, frames=4)
    assert any("striped" in text for text in window.texts)


def test_a_patron_is_in_sight_and_a_click_asks_a_favour(window):
    begin(window, seed=1, clicks=[("level", "1")])
    play(window, until=about("move"))
    state = window.session.table.states["arkham"]
    assert all(window.find(("ladder", name)) for name in state.patrons)
    options = window.session.table.decision.options
    favour = next(it for it in options if isinstance(it, Use) and it.card in state.patrons)
    before = state.favours.count(favour.card)
    window.click(("ladder", favour.card))
    assert window.session.table.states["arkham"].favours.count(favour.card) == before - 1
