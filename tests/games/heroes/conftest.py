import pytest

from tests.games.heroes.staging import Road


@pytest.fixture
def road():
    """One plain hero on Start: 5 Health, 3 Mana, and no bonus."""
    return Road()


@pytest.fixture
def pair():
    return Road(seats=2)


@pytest.fixture
def trio():
    return Road(seats=3)
