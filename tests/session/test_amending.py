"""Sliders that are moved after Upkeep leave the log of a game in which they were moved in time."""

from contextlib import closing

import pytest

from game.engine import Chosen, IllegalChoice, Seat, Setup
from game.games.arkham.options import SetSliders, Walk
from game.session import Session

SETUP = Setup((Seat(), *[Seat(bot="normal")] * 3))


def play_to_an_open_answer(session, round):
    """The person leaves his sliders alone."""
    bot = session.game.bots["normal"](0)
    while True:
        decision, state = session.table.decision, session.table.states["arkham"]
        if session.bot_to_move is not None:
            session.play_bot()
        elif session.open_answer and state.round >= round:
            return session.open_answer
        elif decision.question.topic == "upkeep":
            session.choose(decision.options[0], automatic=True)
        else:
            session.choose(bot.decide(session.table, 0))


def more_luck(answer):
    speed, fight, lore = answer.given.stops
    return SetSliders(0, (speed, fight, lore - 1 if lore else 1))


@pytest.mark.parametrize("seed", range(4))
def test_an_amended_game_is_the_game_in_which_he_answered_so_at_once(seed):
    with closing(Session.start("arkham", SETUP, seed)) as session:
        answer = play_to_an_open_answer(session, round=2)
        place, question = len(answer.table.records), session.table.decision.question
        answers = [each for each in session.table.records if isinstance(each, Chosen)]
        answers[sum(isinstance(each, Chosen) for each in answer.table.records)] = Chosen(
            more_luck(answer)
        )
        session.amend(more_luck(answer))
    table = session.game.deal(session.setup, seed)
    for each in answers:
        table.choose(each.option, each.automatic, each.motive)
    assert session.table.records == table.records
    assert (table.records[place].option, table.decision.question) == (more_luck(answer), question)
    with closing(Session.open(session.path)) as again:
        assert again.table.records == table.records


def test_second_thoughts_give_no_more_than_his_focus():
    with closing(Session.start("arkham", SETUP, 0)) as session:
        answer = play_to_an_open_answer(session, round=1)
        session.amend(more_luck(answer))
        assert session.open_answer.table.decision == answer.table.decision
        before = session.content
        farthest = SetSliders(0, tuple(0 if stop > 1 else 3 for stop in answer.given.stops))
        with pytest.raises(IllegalChoice):
            session.amend(farthest)
        assert session.content == before


def test_a_step_settles_the_sliders():
    with closing(Session.start("arkham", SETUP, 0)) as session:
        answer = play_to_an_open_answer(session, round=1)
        session.choose(next(it for it in session.table.decision.options if isinstance(it, Walk)))
        while session.bot_to_move is not None:
            session.play_bot()
        assert session.table.states["arkham"].round == 1
        assert session.open_answer is None
        with pytest.raises(IllegalChoice):
            session.amend(more_luck(answer))
