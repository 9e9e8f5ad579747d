"""An undo never lets a person try a bot's answer and then take the question back."""

from contextlib import closing

import pytest

from game.engine import Seat, Setup, undo_point
from game.games.heroes.events import TradeWentOn
from game.games.heroes.options import Agree, AskFee, Give, Haggle, Pass, RollDie, Sell, Use
from game.session import Session
from tests.games.heroes.plain_cards import do

PERSON, BOT = 1, 0


def can_undo(road, people=(PERSON,)):
    return undo_point(road.records, people) is not None


@pytest.fixture
def trapped(pair):
    """The bot has failed a trap. Either seat could nudge the roll, and the person sells his."""
    pair.teach(do("nudge", amount=3), seat=PERSON, fee=True, mana=1)
    pair.teach(do("nudge", amount=1), seat=BOT, mana=1)
    pair.trap()
    pair.have(experience=5)
    pair.go_to("s2", dice=[1])
    return pair


@pytest.fixture
def stall(pair):
    """The person is at the stall with a penny to spare, and the bot comes next."""
    for seat in (PERSON, BOT):
        pair.give("penny", seat=seat, deck="loot", price=2, classes=["cleric"])
    pair.end_adventure()
    pair.emit(TradeWentOn(PERSON, lap=1))
    pair.go_on()
    assert pair.decision.seats == (PERSON,)
    return pair


@pytest.mark.rule("D10")
@pytest.mark.parametrize("answer", [Pass, Agree])
def test_a_bots_answer_to_a_fee_ends_the_undo(trapped, answer):
    trapped.choose(Haggle(PERSON, "cooper", 1, BOT, BOT))
    trapped.choose(AskFee(PERSON, 3))
    assert can_undo(trapped)
    trapped.choose(answer(BOT))
    assert not can_undo(trapped)


def test_a_bots_pass_in_a_window_leaves_the_undo(trapped):
    trapped.choose(Use(PERSON, "cooper", 1, BOT))
    trapped.choose(Pass(BOT))
    assert can_undo(trapped)


def test_a_bots_counterstroke_in_a_window_ends_the_undo(trapped):
    trapped.choose(Pass(PERSON))
    trapped.choose(Use(BOT, "miller", 1, BOT))
    assert not can_undo(trapped)


@pytest.mark.parametrize("answer", [Pass(BOT), Sell(BOT, "penny", 1), Give(BOT, "penny", PERSON)])
@pytest.mark.parametrize("move", [Pass(PERSON), Give(PERSON, "penny", BOT)])
def test_whatever_a_bot_does_at_the_stall_ends_the_undo(stall, move, answer):
    stall.choose(move)
    stall.go_on()
    assert can_undo(stall)
    stall.choose(answer)
    assert not can_undo(stall)
    assert can_undo(stall, people=(PERSON, BOT))


def test_a_refused_fee_cannot_be_undone_in_a_session_or_after_a_load(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    seats = (Seat(picks={"hero": "highwayman"}, reactions="always"), Seat(bot="normal"))
    with closing(Session.start("heroes", Setup(seats), 5)) as session:
        assert any(_is_refused_a_fee(session) for _ in range(600))
        assert not session.can_undo
    with closing(Session.open(session.path)) as loaded:
        assert not loaded.can_undo


def _is_refused_a_fee(session):
    """Make one move, in which the person asks every fee that he can."""
    decision = session.table.decision
    if session.bot_to_move is None:
        wishes = [each for each in decision.options if isinstance(each, Haggle | AskFee)]
        usual = [each for each in decision.options if isinstance(each, Pass | RollDie)]
        session.choose(wishes[-1] if wishes else (usual or decision.options)[0])
        return False
    length = len(session.table.records)
    session.play_bot()
    return decision.question.topic == "pay_fee" and session.table.records[length].option == Pass(1)
