"""Twists: how one is chosen, and what it can change."""

from dataclasses import replace

import pytest

from game.engine import SetupError
from game.games.heroes.events import MilestoneRevealed
from game.games.heroes.options import PickLock
from tests.games.heroes.plain_cards import do, gain, on
from tests.games.heroes.staging import WIN, Road

pytestmark = pytest.mark.rule("D23")

GLADE = {"kind": "location", "on_arrival": [gain(1)]}


def told(pick, draws=(), adventures=None):
    """The twists of the first two adventures, each of which has two."""
    road = Road(adventures=adventures)
    for name in ("fog", "frost"):
        road.write("twists", name)
    road.write("twists", "flood", adventure="second")
    road.setup = replace(road.setup, picks={**road.setup.picks, "twists": pick})
    road.write("twists", "thaw", adventure="second")
    first = road.state.twist
    road.open_the_next(draws=draws)
    return first, road.state.twist


@pytest.mark.parametrize(
    ("pick", "draws", "twists"),
    [
        ("", ["thaw"], ("fog", "thaw")),
        ("frost", ["thaw"], ("frost", "thaw")),
        ("frost,flood", [], ("frost", "flood")),
        ("none", [], ("", "")),
        ("none,frost", [], ("frost", "")),
        ("first", ["thaw"], ("", "thaw")),
    ],
)
def test_each_adventure_has_the_twist_that_was_picked_for_it_or_else_one_of_its_own_at_random(
    pick, draws, twists
):
    assert told(pick, draws) == twists


@pytest.mark.parametrize(
    ("pick", "adventures", "cause"),
    [
        ("frist", None, "frist"),
        ("fog,frost", None, "twists of one adventure"),
        ("flood", ["first", "third"], "which is not played"),
    ],
)
def test_a_pick_that_cannot_be_honoured_is_refused_with_the_cause(pick, adventures, cause):
    with pytest.raises(SetupError, match=cause):
        told(pick, adventures=adventures)


def test_its_traits_hold_for_every_hero_in_that_adventure_alone(pair):
    pair.twist(bonuses={"health": 2}, triggers=[on("turn_began", gain(1))])
    pair.go_to("s1", seat=1)
    assert [(pair.health(it.seat), it.experience) for it in pair.sheets] == [(7, 0), (7, 1)]
    pair.open_the_next()
    assert (pair.health(0), pair.health(1)) == (5, 5)


def test_what_it_does_at_the_start_happens_once_to_each_hero(pair):
    pair.twist(at_start=[gain(2), do("draw", deck="loot")])
    assert [(each.experience, each.inventory) for each in pair.sheets] == [(2, ("penny",))] * 2


def test_it_pins_cards_in_place_of_the_maps_and_of_face_down_ones(road):
    road.deck("glade", 12, **GLADE)
    road.monster("troll", at="s3")
    road.write("milestones", "ford", **GLADE)
    road.twist(pins={"s3": "ford", "s4": "ford"})
    assert [road.sector(space).card for space in ("s2", "s3", "s4")] == [None, "ford", "ford"]
    assert "troll" in road.state.piles["box"]


def test_its_goal_is_the_only_one(road):
    road.monster("dragon", at="s1")
    road.lock("chest", "s2")
    road.lock("egg", "s3")
    road.twist(goal={"kind": "locks", "locks": ["chest", "egg"]})
    road.go_to("s1", dice=[WIN])
    assert road.won is None
    for space in ("s2", "s3"):
        road.go_to(space)
        road.choose(PickLock, dice=[6])
    assert road.won == (0, "locks")


def test_its_shuffled_card_comes_in_place_of_the_adventures(road):
    road.deck("glade", 12, **GLADE)
    at_once = {"earliest": 1, "latest": 1}
    for card in ("robber", "fox"):
        road.write("milestones", card, kind="monster")
    road.write("adventures", "first", shuffled={"card": "robber", **at_once})
    road.twist(shuffled={"card": "fox", **at_once})
    road.go_to("s1")
    assert [each.card for each in road.events(MilestoneRevealed)] == ["glade", "fox"]


@pytest.mark.rule("D17")
@pytest.mark.parametrize(("changed", "laid"), [({"tidings": 0}, 0), ({"tidings": 3}, 3), ({}, 2)])
def test_it_may_change_how_many_tidings_there_are(road, changed, laid):
    road.deck("glade", 12, **GLADE)
    road.tidings(2)
    road.twist(**changed)
    road.begin(dice=[2])
    assert sum(map(road.state.is_tidings, road.state.sectors)) == laid
