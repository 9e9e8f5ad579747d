"""The setup screen's memory, and the ending's two ways to another game."""

import json

import pytest

from game import folders
from game.engine import Seat
from game.session import read_game
from game.ui.scenes.opening import open_save
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import TitleScene
from tests.ui.tours import finished


@pytest.mark.parametrize(
    ("game", "clicks"),
    [("arkham", ["dunwich"]), ("heroes", [("adventures", "kolobok")]), ("saga", [])],
)
def test_setup_remembers_the_last_table_but_not_its_seed(open_window, game, clicks):
    window = open_window(size=(1920, 1080))
    window.click(game)
    for key in (("remove", 3), ("driver", 1), ("player", None), *clicks):
        window.click(key)
    for key, text in ((("name", 0), "Маша {0}"), ("seed", "5")):
        window.click(key)
        window.type(text)
    window.click("begin")
    setup = window.session.setup
    assert (setup.people, setup.seats[0].name) == ((0, 1), "Маша {0}")
    window = open_window()
    window.click(game)
    window.click("begin")
    assert window.session.setup == setup
    assert window.session.seed != 5


def test_what_the_game_no_longer_offers_is_left_out_of_the_remembered_table(open_window):
    seats = [
        {"name": "Ann", "bot": None, "picks": {"investigator": "reporter"}},
        {"name": "", "bot": "genius", "picks": {"investigator": "reporter"}},
        {"name": "", "bot": "easy", "picks": {"investigator": "gone:who"}},
    ]
    table = {"seats": seats, "options": ["gone"], "picks": {"ancient_one": "x"}, "rewinds": True}
    folders.settings_file().write_text(json.dumps({"last_tables": {"arkham": table}}))
    window = open_window()
    window.click("arkham")
    window.click("begin")
    setup = window.session.setup
    assert setup.seats == (
        Seat("Ann", picks={"investigator": "reporter"}),
        Seat(bot="normal"),
        Seat(bot="easy"),
    )
    assert (setup.options, setup.picks, setup.rewinds) == ((), {}, True)


@pytest.mark.parametrize("game", ["arkham", "heroes", "saga"])
@pytest.mark.parametrize("button", ["again", "same deal"])
def test_the_ending_deals_again_to_the_same_table_and_keeps_the_finished_save(window, game, button):
    path = finished(game)
    open_save(window.app, path)
    window.wait(0, frames=2)
    old, content = window.session, path.read_bytes()
    if window.find("onwards"):
        window.click("onwards")
    window.click(button)
    assert [type(each) for each in window.app.scenes] == [TitleScene, TableScene]
    new = window.session
    assert new.setup == old.setup
    assert new.path != path
    assert path.read_bytes() == content
    dealt = new.table.records[: len(new.game.deal(new.setup, new.seed).records)]
    assert (dealt == old.table.records[: len(dealt)]) == (button == "same deal")


@pytest.mark.parametrize("name", ["Ann\x00", "Ann\nLee", "\x1b[32mAnn", "Ann " * 900], ids=range(4))
def test_a_remembered_name_that_no_key_could_type_is_drawn_and_saved(open_window, name):
    seats = [{"name": name, "bot": None, "picks": {}}]
    table = {"seats": seats, "options": [], "picks": {}, "rewinds": False}
    folders.settings_file().write_text(json.dumps({"last_tables": {"heroes": table}}))
    window = open_window()
    window.click("heroes")
    window.click("begin")
    assert "Ann" in window.session.setup.seats[0].name
    assert read_game(window.session.path).setup == window.session.setup
