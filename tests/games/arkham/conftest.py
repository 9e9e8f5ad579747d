import pytest

from tests.games.arkham.staging import Town


@pytest.fixture
def town():
    """One plain investigator in the Library: 5 Sanity, 5 Stamina, every skill 3."""
    return Town()


@pytest.fixture
def pair():
    """The same, with a second at the Train Station."""
    return Town(seats=2)
