from contextlib import closing

import pytest

from game.engine import Seat, Setup, SetupError
from game.session import Session


def test_a_seat_cannot_pass_to_a_bot_of_no_level_and_nothing_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    with closing(Session.start("arkham", Setup((Seat(),)), 1)) as session:
        before = session.setup
        with pytest.raises(SetupError, match="genius"):
            session.change_seat(0, Seat(bot="genius"))
        assert (session.setup, session.table.setup, session.bot_to_move) == (before, before, None)
