"""What bots say of orders."""

import pytest

from game.games.arkham import events as ev
from game.games.arkham.aims import Aim
from game.games.arkham.bots.opinions import WORTH_A_WORD, Opinion
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.text import orders, plans
from game.games.arkham.text.names import Names
from game.text import language
from tests.games.arkham.staging import Town


@pytest.fixture
def names():
    town = Town(seats=("aviator", "boxer"), box=open_box())
    return Names(language("en"), town.position, town.setup.seats)


def test_a_bot_that_is_worried_does_not_like_its_chances(names):
    said = plans.opinion(names, Opinion(WORTH_A_WORD - 0.01, 3, ("hurt",)))
    assert said == "It could go either way. I am in no state for another world."


def test_a_bearer_names_what_he_has_brought(names):
    line = orders.line(names, ev.OrderEnded(0, Aim("bring", name="elder_sign"), "done"))
    assert line.text == "Aviator: “I have brought you the Elder Sign. Use it well”"
