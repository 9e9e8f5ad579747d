"""Orders and claims in a saved game."""

import pytest

from game.engine import Seat, Setup
from game.games.arkham import questions as qs
from game.games.arkham.aims import Aim
from game.games.arkham.options import GiveOrder, MakeClaim, SetSliders
from game.session import Session

pytestmark = pytest.mark.rule("A2")


@pytest.fixture(params=["arkham", "saga"])
def session(request):
    """A person is about to make his first move in town, and has a bot beside him."""
    session = Session.start(request.param, Setup((Seat(), Seat(bot="normal"))), 4)
    stand_in = session.game.bots["normal"](0)
    while not (
        isinstance(question := session.table.decision.question, qs.Move) and not question.seat
    ):
        session.choose(stand_in.decide(session.table, session.table.decision.seats[0]))
    yield session
    session.close()


def talk(session):
    state = session.table.states["arkham"]
    session.choose(GiveOrder(0, 1, Aim("close", next(iter(state.gates)))))
    session.choose(MakeClaim(0, Aim("gather", next(iter(state.clues)))))
    assert (len(state.orders), len(state.claims)) == (1, 1)
    return state.orders, state.claims


def agreed(session):
    state = session.table.states["arkham"]
    return state.orders, state.claims


def test_they_survive_a_load_and_are_undone_one_at_a_time(session):
    decision, (orders, claims) = session.table.decision, talk(session)
    session.close()
    loaded = Session.open(session.path)
    assert (agreed(loaded), loaded.table.decision) == ((orders, claims), decision)
    loaded.undo()
    assert agreed(loaded) == (orders, ())
    loaded.undo()
    assert (agreed(loaded), loaded.table.decision) == (((), ()), decision)
    loaded.close()


def test_the_sliders_can_still_be_changed_after_them(session):
    said, answer = talk(session), session.open_answer
    options = answer.table.decision.options
    other = next(it for it in options if isinstance(it, SetSliders) and it != answer.given)
    session.amend(other)
    assert (session.table.states["arkham"].sheets[0].sliders, agreed(session)) == (
        other.stops,
        said,
    )
