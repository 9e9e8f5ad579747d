"""The setup screen quotes the bots' wins only of the table that they were measured at."""

import pytest

from game.engine import Seat, Setup
from game.games import open_game
from game.games.arkham import win_rates
from game.games.arkham.ui import difficulty
from game.games.arkham.ui.cover import COVER
from game.games.arkham.win_rates import WinRate
from game.text import language

FOUR = (Seat(),) * 4
UNMEASURED = "Not measured for this table"


@pytest.fixture
def measured(monkeypatch):
    rates = (
        WinRate(4, (), None, 3, 10),
        WinRate(4, (), "yig", 9, 10),
        WinRate(4, ("dunwich",), None, 1, 10),
        WinRate(4, tuple(sorted(COVER.usual_options)), None, 2, 10, difficulty=6),
    )
    monkeypatch.setattr(win_rates, "measured", lambda: rates)


def figures(window):
    return [text for text in window.texts if "normal bots win" in text or text == UNMEASURED]


@pytest.mark.parametrize(
    ("setup", "title"),
    [
        (Setup(FOUR), "Hard going: normal bots win 30%"),
        (Setup(FOUR, ("dunwich",)), "Brutal: normal bots win 10%"),
        (Setup(FOUR, picks={"ancient_one": "yig"}), "Gentle: normal bots win 90%"),
        (Setup(FOUR, ("bursts", "dunwich")), UNMEASURED),
        (Setup(FOUR, ("dunwich",), {"ancient_one": "yig"}), UNMEASURED),
        (Setup(FOUR, picks={"difficulty": "3"}), "Hard going: normal bots win 30%"),
        (Setup(FOUR, picks={"difficulty": "6"}), UNMEASURED),
        (Setup(FOUR, COVER.usual_options, {"difficulty": "6"}), "Brutal: normal bots win 20%"),
        (Setup(FOUR[:3], ("dunwich",)), UNMEASURED),
        (Setup((*FOUR[:3], Seat(picks={"investigator": "nurse"}))), UNMEASURED),
    ],
)
def test_a_table_is_graded_only_by_its_own_figure(measured, setup, title):
    assert difficulty.for_table(language("en"), setup, has_packs=False).title == title


def test_the_screen_follows_what_is_ticked(measured, window):
    window.click("arkham")
    window.click(("level", "6"))
    assert figures(window) == ["Brutal: normal bots win 20%"]
    for key in (("level", "3"), *COVER.usual_options):
        window.click(key)
    assert figures(window) == ["Hard going: normal bots win 30%"]
    window.click("dunwich")
    assert figures(window) == ["Brutal: normal bots win 10%"]
    window.click("bursts")
    assert figures(window) == [UNMEASURED]


def test_with_a_pack_the_plain_games_figure_is_given_only_as_that(measured):
    title, detail = difficulty.for_table(language("en"), Setup(FOUR), has_packs=True)
    assert title == UNMEASURED
    assert detail.startswith("The plain game: normal bots win 30%")


def test_a_table_with_more_than_the_usual_options_is_told_their_figure_at_its_level(measured):
    setup = Setup(FOUR, (*COVER.usual_options, "bursts"), {"difficulty": "6"})
    title, detail = difficulty.for_table(language("en"), setup, has_packs=False)
    assert title == UNMEASURED
    assert detail.startswith("With only the usual options: normal bots win 20%")


def test_an_ancient_ones_figure_names_the_table_that_it_is_of(measured, window):
    window.click("arkham")
    window.click("table pick")
    assert "Plain game for four:\nnormal bots win 90%" in figures(window)


def test_the_measurements_are_of_tables_that_exist():
    game = open_game("arkham")
    assert {rate.seats for rate in win_rates.measured()} == set(game.seats)
    for rate in win_rates.measured():
        assert list(rate.options) == sorted(set(rate.options) & set(game.options))
        assert rate.ancient_one in (None, *game.rules.box.catalogue.ancient_ones)
        assert 0 <= rate.wins <= rate.games >= win_rates.FEWEST_GAMES
