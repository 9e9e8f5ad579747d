"""The staging kit itself: a test that is wrong about the dice must fail."""

import pytest

from game.ai import RandomBot
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.options import Close
from tests.games.arkham.plain_cards import do
from tests.games.arkham.staging import HIT, Town


@pytest.mark.parametrize(
    ("dice", "complaint"),
    [
        ([], "does not expect"),
        ([HIT, HIT], "never rolled"),
        ([(6, 6)], "more dice"),
        ([(6, 6, 6, 6)], "fewer dice"),
    ],
)
def test_a_script_that_does_not_fit_the_rolls_is_an_error(town, dice, complaint):
    with pytest.raises(AssertionError, match=complaint):
        town.encounter(do("check", skill="luck"), dice=dice)


def test_a_card_that_is_scripted_and_never_drawn_is_an_error(town):
    with pytest.raises(AssertionError, match="never drawn"):
        town.mythos(draws=["ghoul"])


def test_a_staged_position_with_the_built_in_cards_plays_on_to_an_ending():
    town = Town(["nurse", "boxer"], box=open_box(), ancient_one="hastur")
    town.explore("dreamlands", at="woods")
    table = town.table("encounters", dice=[HIT])
    table.choose(Close(0, "fight"))
    assert table.states["arkham"].sheets[0].gate_trophies == ("dreamlands",)
    while table.decision:
        table.choose(RandomBot(1).decide(table, table.decision.seats[0]))
    assert table.outcome is not None
