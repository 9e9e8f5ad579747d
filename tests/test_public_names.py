"""The names that the manual promises, and the programs of the released manual."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from game.ai import RandomBot
from game.engine import Seat, Setup
from game.games import open_game

ROOT = Path(__file__).parents[1]


def documented_names():
    table = (ROOT / "docs" / "python.md").read_text("utf-8").partition("## The names")[2]
    module = None
    for row in re.findall(r"^\|(.*?)\| (`.*?) \|", table, re.MULTILINE):
        module = row[0].strip(" `") or module
        yield from ((module, name) for name in re.findall(r"`(\w+)`", row[1]))


def test_each_documented_name_is_exported():
    names = list(documented_names())
    assert {("game.games", "open_game"), ("game.games.heroes.api", "Position")} <= set(names)
    for module, name in names:
        assert name in import_module(module).__all__
        assert hasattr(import_module(module), name)


@pytest.mark.parametrize("game", ["arkham", "heroes"])
@pytest.mark.parametrize("played", ["itself", "saga"])
def test_a_games_api_names_all_that_its_bot_meets(game, played):
    api, bot, met = import_module(f"game.games.{game}.api"), RandomBot(1), 0
    table = open_game("saga" if played == "saga" else game).deal(Setup((Seat(),) * 2), seed=1)
    while decision := table.decision:
        if isinstance(decision.question, api.questions.Question):
            met += 1
            for module, thing in (
                (api.questions, decision.question),
                (api.options, decision.options[0]),
            ):
                assert getattr(module, type(thing).__name__) is type(thing)
            assert api.position_of(table).state is api.state_of(table)
            assert isinstance(api.state_of(table).sheets[0], api.Sheet)
        table.choose(bot.decide(table, decision.seats[0]))
    assert met


@pytest.mark.parametrize("name", ["playing", "writing_a_bot"])
def test_a_program_of_the_released_manual_still_runs(name, capsys):
    exec((ROOT / "tests" / "released" / f"{name}.txt").read_text("utf-8"), {})
    assert capsys.readouterr().out
