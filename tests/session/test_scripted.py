"""Games whose luck and moves are settled beforehand."""

import pytest

from game.engine import Chosen, Drawn, IllegalChoice, Seat, Setup
from game.games import open_game
from game.session import ScriptedChance, ScriptedSession, ScriptError


def test_scripted_luck_goes_by_its_stream_and_its_number():
    chance = ScriptedChance([Drawn("dice", 3), Drawn("cup", "ghoul"), Drawn("dice", 5)])
    assert [chance.pick("dice", number, range(1, 7)) for number in (1, 0, 1)] == [5, 3, 5]


@pytest.mark.parametrize(("number", "complaint"), [(0, "cannot be draw 1"), (1, "no luck")])
def test_luck_that_is_impossible_or_has_run_out_derails_the_script(number, complaint):
    with pytest.raises(ScriptError, match=complaint):
        ScriptedChance([Drawn("dice", 7)]).pick("dice", number, range(1, 7))


def test_a_scripted_session_takes_no_move_but_the_scripts():
    game, setup = open_game("arkham"), Setup((Seat(),))
    table = game.deal(setup, 7)
    wanted, other, *_ = table.decision.options
    table.choose(wanted)
    session = ScriptedSession(game, setup, table.records)
    assert session.due == Chosen(wanted)
    with pytest.raises(IllegalChoice, match="not the script's"):
        session.choose(other)
    session.choose(wanted)
    assert session.table.records == table.records
    assert session.due is None
