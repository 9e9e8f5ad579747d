from contextlib import closing

import pytest

from game.session import Session
from tests.session.playing import FRIENDS, play


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def session(home):
    with closing(Session.start("arkham", FRIENDS, 7)) as session:
        yield session


@pytest.fixture
def save(session):
    """A closed game of some rounds, with an undo in it."""
    play(session, 1)
    session.undo()
    play(session, 30)
    session.close()
    return session.path
