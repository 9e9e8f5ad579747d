"""One new folder adds a game. tests/test_conformance.py plays this one along with the rest."""

import json
from contextlib import closing

import pytest

from game.cli import main
from game.engine import Seat, Setup, SetupError
from game.games import GAMES, open_game
from game.packs.checks import check_content
from game.session import Session, list_saves, read_game
from tests.conformance.third_game import third_game_installed


@pytest.fixture
def pig(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    with third_game_installed():
        yield


def test_a_game_is_listed_and_opened_only_while_its_folder_is_there():
    with third_game_installed():
        assert list(GAMES) == ["arkham", "heroes", "pig", "saga"]
        assert open_game("pig").name == "pig"
    with pytest.raises(SetupError, match=r"choose from arkham, heroes, saga$"):
        open_game("pig")


def test_it_is_simulated_with_its_own_options_and_picks(pig, tmp_path, capsys):
    command = "simulate pig --games 6 --seats 2-4 --option merciful --pick die=d4 --json"
    with pytest.raises(SystemExit, match=r"^0$"):
        main([*command.split(), "--save-dir", str(tmp_path)])
    assert json.loads(capsys.readouterr().out)["endings"] == {"empty pot": 6}
    saved = read_game(tmp_path / "pig-0001.jsonl")
    assert (saved.setup.options, saved.setup.picks) == (("merciful",), {"die": "d4"})


def test_it_is_saved_listed_and_reopened_where_it_was_left(pig):
    with closing(Session.start("pig", Setup((Seat(bot="normal"),) * 2), seed=3)) as played:
        for _ in range(6):
            played.play_bot()
    [listed] = list_saves()
    assert (listed.game, listed.progress) == ("pig", {"pot": played.table.states["pig"].pot})
    with closing(Session.open(listed.path)) as reopened:
        assert reopened.table.states == played.table.states
        assert reopened.table.decision == played.table.decision is not None


def test_a_game_without_cards_leaves_the_checking_of_packs_alone(pig, pytestconfig):
    assert check_content(pytestconfig.rootpath / "examples" / "turnip").problems == []
