"""The staging kit, as the tests of bots and the window use it."""

import pytest

from game.ai import RandomBot, play_out
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.options import Retreat
from tests.games.heroes.staging import LOSE, Road


def test_a_table_stands_at_the_decision_being_asked_and_leaves_the_road_alone(road):
    road.monster()
    road.go_to("s2", dice=[LOSE])
    table = road.table()
    assert table.decision == road.decision
    table.choose(Retreat(0))
    assert (table.states["heroes"].sheets[0].wounds, road.sheet.wounds) == (2, 1)


def test_a_table_with_the_built_in_cards_plays_to_the_end():
    road = Road(["huntsman", "fool"], box=open_box(), adventures=["kolobok"])
    road.place(road.state.quarry, seat=1)
    table = road.table(seat=1)
    assert table.states["heroes"].acting == 1
    play_out(table, dict.fromkeys((0, 1), RandomBot(1)))
    assert table.outcome.reason in ("chase", "round_limit")


@pytest.mark.parametrize(("dice", "fault"), [([], "does not expect"), ([6, 6], "never rolled")])
def test_luck_that_is_not_met_exactly_fails_the_test(road, dice, fault):
    road.trap()
    with pytest.raises(AssertionError, match=fault):
        road.go_to("s2", dice=dice)
