import json

import pytest

from game.cli import main


def simulate(capsys, *arguments):
    with pytest.raises(SystemExit) as exit_:
        main(["simulate", *arguments, "--games", "2", "--seats", "2", "--json"])
    return exit_.value.code, *capsys.readouterr()


def test_a_campaign_is_of_the_adventures_that_are_picked(capsys):
    _, out, _ = simulate(capsys, "heroes", "--pick", "adventures=kolobok", "--pick", "twists=none")
    assert json.loads(out)["endings"] == {"chase": 2}


def test_a_twist_can_be_picked(capsys):
    picks = ("--pick", "adventures=kolobok", "--pick", "twists=on_the_foxs_nose")
    _, out, _ = simulate(capsys, "heroes", *picks)
    assert json.loads(out)["endings"] == {"slay": 2}


def test_the_ancient_one_can_be_picked(capsys):
    _, out, _ = simulate(capsys, "arkham", "--ai", "random", "--pick", "ancient_one=azathoth")
    assert json.loads(out)["endings"] == {"world_ended": 2}


@pytest.mark.parametrize(
    ("game", "pick", "said"),
    [
        ("heroes", "kolobok", "is not KEY=VALUE"),
        ("heroes", "adventures=loaf", "there is no adventure 'loaf'"),
        ("heroes", "ancient_one=yig", "there is no pick 'ancient_one'"),
        ("arkham", "adventures=kolobok", "there is no pick 'adventures'"),
    ],
)
def test_a_wrong_pick_is_refused_by_name(capsys, game, pick, said):
    code, out, err = simulate(capsys, game, "--pick", pick)
    assert (bool(code), out) == (True, "")
    assert said in err
