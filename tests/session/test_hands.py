"""A raised hand keeps a person's setting from passing for him."""

from contextlib import closing

import pytest

from game.engine import Changed, Chosen, Drawn, Seat, Setup
from game.games.heroes.options import Pass
from game.session import Session

SETUP = Setup((Seat(picks={"hero": "highwayman"}, reactions="never"), Seat(bot="easy")))


@pytest.fixture
def session(home):
    """His setting is about to pass on a round of the bot's fight."""
    for seed in range(20):
        with closing(Session.start("heroes", SETUP, seed)) as session:
            bot = session.game.bots["easy"](0)
            while session.table.decision:
                state = session.table.states["heroes"]
                is_a_round = state.exchange and state.exchange.stage == "clash"
                if session.bot_to_move == 0 and is_a_round and state.acting == 1:
                    yield session
                    return
                if session.bot_to_move is None:
                    session.choose(bot.decide(session.table, 0))
                else:
                    session.play_bot()
    raise AssertionError("no game has such a moment")


def test_he_is_asked_while_his_hand_is_up_and_passed_for_once_it_is_down(session):
    assert not session.raise_hand(0, len(session.table.records))
    assert session.bot_to_move is None
    session.lower_hand(0)
    assert session.bot_to_move == 0


def test_a_pass_is_taken_back_while_only_the_end_of_the_round_has_been_shown(session):
    records, asked = list(session.table.records), session.table.decision
    session.play_bot()
    assert session.table.records[len(records)] == Chosen(Pass(0), automatic=True)
    assert isinstance(session.table.records[len(records) + 1], Changed)
    assert session.raise_hand(0, len(records) + 2)
    assert (session.table.records, session.table.decision) == (records, asked)
    assert session.bot_to_move is None
    session.close()
    with closing(Session.open(session.path)) as again:
        assert again.table.records == records


def test_a_pass_stands_once_he_has_seen_what_came_of_it(session):
    place = len(session.table.records)
    while not any(type(each) is Drawn for each in session.table.records[place:]):
        session.play_bot()
    records = list(session.table.records)
    assert not session.raise_hand(0, len(records))
    assert session.table.records == records


def test_a_hand_goes_down_when_a_bot_takes_the_seat(session):
    session.raise_hand(0, len(session.table.records))
    session.change_seat(0, Seat(bot="easy"))
    assert not session.hands
