"""Rolling, walking, and coming home."""

import pytest

from game.games.heroes.events import Stepped
from game.games.heroes.options import Retreat
from game.games.heroes.routes import distances
from tests.games.heroes.plain_cards import knack, offer
from tests.games.heroes.staging import LOSE, WIN


@pytest.mark.rule("H1")
@pytest.mark.rule("D4")
@pytest.mark.parametrize(("speed", "reach"), [(0, 3), (2, 5), (-1, 2)])
def test_he_chooses_any_sector_up_to_the_die_plus_speed_ahead(road, speed, reach):
    road.innate(speed=speed)
    road.begin(dice=[3])
    assert road.destinations == [f"s{step}" for step in range(1, reach + 1)]
    assert len(road.decision.options) == reach


@pytest.mark.rule("D4")
def test_he_moves_one_sector_however_slow_he_is(road):
    road.innate(speed=-3)
    road.begin(dice=[1])
    assert (road.sheet.space, road.decision) == ("s1", None)


@pytest.mark.rule("D4")
def test_both_ways_are_open_at_a_fork_and_the_track_loops(road):
    road.place("s6")
    road.begin(dice=[4])
    assert road.destinations == ["byway", "s7", "s9", "s8", "start", "s1"]
    road.walk("s1")
    assert [step.space for step in road.events(Stepped)] == ["byway", "s9", "start", "s1"]


@pytest.mark.rule("D4")
def test_no_roll_lets_him_end_where_he_stands(road):
    road.innate(speed=20)
    road.begin(dice=[6])
    assert (len(road.destinations), "start" in road.destinations) == (10, False)


@pytest.mark.rule("D4")
@pytest.mark.parametrize(("blocks", "farthest"), [(True, "s2"), (False, "s4")])
def test_a_blocking_card_stops_whoever_would_pass(road, blocks, farthest):
    road.monster("troll", blocks=blocks)
    road.begin(dice=[4])
    assert road.destinations[-1] == farthest


@pytest.mark.rule("D4")
def test_a_block_on_one_way_is_walked_round_by_the_other(road):
    road.monster("troll", at="byway", blocks=True)
    road.place("s6")
    road.go_to("s9")
    assert [step.space for step in road.events(Stepped)] == ["s7", "s8", "s9"]


@pytest.mark.rule("D4")
def test_a_blocking_monster_lets_by_only_one_who_has_beaten_it(pair):
    pair.monster("troll", blocks=True, permanent=True)
    pair.go_to("s2", dice=[WIN])
    pair.place("s1")
    pair.go_to("s4")
    pair.begin(seat=1, dice=[6])
    assert (pair.sheet.space, pair.destinations) == ("s4", ["s1", "s2"])


@pytest.mark.rule("D4")
def test_he_who_was_stopped_at_a_gate_goes_on_next_turn(road):
    road.location(offers=[offer("Chat")], blocks=True, permanent=True)
    road.place("s2")
    road.begin(dice=[2])
    assert road.destinations == ["s3", "s4"]


def test_nothing_stops_a_hero_who_passes_by(road):
    road.innate(modifiers=[knack("passes_by")])
    road.monster("troll", blocks=True)
    road.begin(dice=[3])
    assert road.destinations == ["s1", "s2", "s3"]


@pytest.mark.rule("D5")
@pytest.mark.rule("H55")
@pytest.mark.parametrize(
    ("goal", "after"), [("s9", (1, 0, 2)), ("start", (5, 3, 0)), ("s1", (5, 3, 0))]
)
def test_passing_or_landing_on_start_restores_hero_and_companion(road, goal, after):
    road.companion(wounds=2)
    road.place("s8")
    road.have(health=1, mana=0)
    road.go_to(goal)
    assert (road.health(), road.mana(), road.sheet.companion_wounds) == after


@pytest.mark.rule("D5")
@pytest.mark.rule("H55")
@pytest.mark.parametrize(("health", "mana", "wounds"), [(4, 3, 0), (5, 2, 0), (5, 3, 1)])
def test_start_mends_any_one_of_them_alone(road, health, mana, wounds):
    road.companion(wounds=wounds)
    road.place("s9")
    road.have(health=health, mana=mana)
    road.go_to("s1")
    assert (road.health(), road.mana(), road.sheet.companion_wounds) == (5, 3, 0)


@pytest.mark.rule("D5")
def test_a_retreat_onto_start_is_a_landing_there(road):
    road.monster(at="s1")
    road.have(mana=0)
    road.go_to("s1", dice=[LOSE])
    road.choose(Retreat)
    assert (road.sheet.space, road.health(), road.mana()) == ("start", 5, 3)


@pytest.mark.rule("D11")
@pytest.mark.parametrize("way", ["byway", "s8"])
def test_the_previous_sector_is_the_one_that_he_came_by(road, way):
    road.monster(at="s9")
    road.place(way)
    road.go_to("s9", dice=[LOSE])
    road.strike(dice=[LOSE])
    road.choose(Retreat)
    assert road.sheet.space == way


def test_distances_are_counted_forward_by_the_shorter_way(road):
    steps = distances(road.state.spaces, "s5")
    assert [steps[space] for space in ("s6", "s8", "s9", "s4", "s5")] == [1, 3, 3, 8, 9]
