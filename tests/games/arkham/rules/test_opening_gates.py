"""The gate step of the Mythos phase."""

import pytest

from game.games.arkham.events import DoomChanged, GateOpened, MonsterAppeared, MythosDrawn, SealHeld
from game.games.arkham.options import PickSpace
from tests.games.arkham.plain_cards import do, mod
from tests.games.arkham.staging import Town

SITES = ("isle", "square", "cave", "lodge", "graveyard", "roadhouse", "unnamable")


def monsters_on(town, *spaces):
    return [len(town.kinds_at(space)) for space in spaces]


@pytest.mark.rule("G1")
def test_one_card_is_drawn_and_the_gate_opens_where_it_says(pair):
    card = pair.mythos(gate="cave")
    assert [event.card for event in pair.events(MythosDrawn)] == [card]
    assert list(pair.state.gates) == ["cave"]


@pytest.mark.rule("G1")
def test_a_card_that_names_no_location_opens_nothing(town):
    town.mythos()
    assert (town.state.gates, town.state.doom, town.state.monsters) == ({}, 0, {})


@pytest.mark.rule("G2")
@pytest.mark.rule("G19")
def test_nothing_opens_at_an_elder_sign_and_the_rest_of_the_card_goes_on(town):
    town.seal("woods")
    town.open_gates("isle")
    town.mythos(do("terror"), gate="woods", clue="diner")
    assert (list(town.state.gates), town.state.doom, town.state.monsters) == (["isle"], 0, {})
    assert [event.space for event in town.events(SealHeld)] == ["woods"]
    assert (town.state.clues, town.state.terror) == ({"diner": 1}, 1)


@pytest.mark.rule("G2")
def test_an_elder_sign_guards_only_its_own_location(town):
    town.seal("isle")
    town.mythos(gate="woods")
    assert list(town.state.gates) == ["woods"]


@pytest.mark.rule("G19")
@pytest.mark.parametrize("effect", [do("gate"), do("monster"), do("release", at="here")])
def test_no_encounter_brings_a_gate_or_a_monster_to_a_sealed_location(town, effect):
    town.seal("woods")
    town.place("woods")
    town.encounter(effect)
    assert (town.state.gates, town.state.monsters_drawn, town.state.doom) == ({}, 0, 0)
    assert len(town.events(SealHeld)) == 1


@pytest.mark.rule("G4")
@pytest.mark.parametrize(
    ("seats", "gates", "spread"),
    [(1, 1, [1]), (1, 3, [1, 1, 1]), (3, 1, [3]), (4, 2, [2, 2]), (4, 3, [2, 1, 1])],
)
def test_a_surge_is_as_many_monsters_as_seats_or_gates_spread_evenly(seats, gates, spread):
    town = Town(seats)
    town.open_gates(*reversed(SITES[:gates]))
    town.mythos(gate="isle")
    assert monsters_on(town, *SITES[:gates]) == spread
    assert (town.state.doom, len(town.state.gates)) == (0, gates)


@pytest.mark.rule("G4")
def test_the_first_player_picks_the_other_gates_that_get_a_monster_more():
    town = Town(seats=5)
    town.lead(2)
    town.open_gates("isle", "square", "cave")
    town.mythos(gate="square")
    assert (town.decision.seats, town.values(PickSpace)) == ((2,), ["isle", "cave"])
    town.choose(PickSpace, "cave")
    assert monsters_on(town, "isle", "square", "cave") == [1, 2, 2]


@pytest.mark.rule("G4")
def test_when_the_limit_will_bite_the_places_are_picked_before_any_monster_is_drawn(town):
    town.crowd(2, at="uptown")
    town.open_gates("isle", "square", "cave")
    town.mythos(gate="cave")
    assert (town.topic, town.events(MonsterAppeared)) == ("surge", [])
    town.choose(PickSpace, "square")
    assert monsters_on(town, "isle", "square", "cave", "outskirts") == [0, 1, 1, 1]


@pytest.mark.rule("G4")
def test_a_surge_that_breaks_the_limit_for_good_still_favours_the_surging_gate():
    town = Town(seats=4)
    town.terror(9)
    town.crowd(7, at="uptown")
    town.crowd(4, at="outskirts")
    town.open_gates("isle", "square")
    town.mythos(gate="isle")
    assert (town.state.terror, monsters_on(town, "isle", "square")) == (10, [2, 1])


@pytest.mark.rule("G5")
@pytest.mark.rule("G6")
@pytest.mark.rule("G7")
def test_a_gate_opens_with_a_doom_then_a_marker_then_a_monster(town):
    town.write("monsters", "zoog")
    town.mythos(gate="woods", draws=["leng", "zoog"])
    order = [type(event) for event in town.events((DoomChanged, GateOpened, MonsterAppeared))]
    assert order == [DoomChanged, GateOpened, MonsterAppeared]
    assert (town.state.doom, town.state.gates) == (1, {"woods": "leng"})
    assert town.kinds_at("woods") == ["zoog"]
    assert list(town.state.piles["gates"]).count("leng") == 1


@pytest.mark.rule("G5")
@pytest.mark.parametrize(("doom", "waking", "gates"), [(10, None, 1), (11, "doom", 0)])
def test_the_doom_that_fills_the_track_wakes_it_before_the_gate_opens(town, doom, waking, gates):
    town.doom(doom)
    town.mythos(gate="woods")
    assert (town.state.waking, len(town.state.gates)) == (waking, gates)


@pytest.mark.rule("G6")
def test_a_new_gate_swallows_the_clues_there_and_no_others(town):
    town.drop_clues(3, at="woods")
    town.drop_clues(1, at="isle")
    town.mythos(gate="woods")
    assert town.state.clues == {"isle": 1}


@pytest.mark.rule("G7")
@pytest.mark.parametrize(("at_large", "placed"), [(3, [1, 0]), (4, [0, 1])])
def test_a_new_gates_monster_goes_to_the_outskirts_when_the_town_is_full(town, at_large, placed):
    town.crowd(at_large, at="uptown")
    town.mythos(gate="woods")
    assert monsters_on(town, "woods", "outskirts") == placed


@pytest.mark.rule("G7")
@pytest.mark.parametrize(
    ("seats", "options", "monsters"),
    [(5, [], 1), (8, [], 1), (4, ["printed-rules"], 1), (5, ["printed-rules"], 2)],
)
def test_only_the_printed_rules_bring_five_seats_a_second_monster(seats, options, monsters):
    town = Town(seats, options)
    town.mythos(gate="woods")
    assert monsters_on(town, "woods") == [monsters]


@pytest.mark.rule("G8")
def test_whoever_is_where_a_gate_opens_is_pulled_in_and_stays_put_for_a_turn():
    town = Town(seats=3)
    for seat, space in enumerate(["woods", "woods", "uptown"]):
        town.place(space, seat)
    town.mythos(gate="woods", draws=["leng"])
    assert [(each.space, each.delayed) for each in town.sheets] == [
        ("leng_1", True),
        ("leng_1", True),
        ("uptown", False),
    ]
    town.skip_to("other_worlds")
    assert (town.sheet.space, town.sheet.delayed) == ("leng_1", False)
    town.skip_to("other_worlds")
    assert town.sheet.space == "leng_2"


@pytest.mark.rule("G8")
def test_one_who_is_never_delayed_is_still_pulled_in(town):
    town.give("compass", modifiers=[mod("never", fate="delayed")])
    town.place("woods")
    town.mythos(gate="woods", draws=["leng"])
    assert (town.sheet.space, town.sheet.delayed) == ("leng_1", False)


@pytest.mark.rule("G8")
def test_a_surge_pulls_nobody_in(town):
    town.explore("leng", at="woods")
    town.mythos(gate="woods")
    assert (town.sheet.space, town.sheet.explored, town.sheet.delayed) == ("woods", True, False)


@pytest.mark.rule("G9")
@pytest.mark.parametrize(
    ("seats", "limit"), [(1, 8), (2, 8), (3, 7), (4, 7), (5, 6), (6, 6), (7, 5), (8, 5)]
)
def test_too_many_open_gates_wake_the_ancient_one(seats, limit):
    town = Town(seats)
    town.open_gates(*SITES[: limit - 2])
    town.mythos(gate="woods")
    assert town.state.waking is None
    town.mythos(gate="witch_house")
    assert (town.state.waking, len(town.state.gates)) == ("gates", limit)


@pytest.mark.rule("G4")
def test_no_gate_is_picked_twice_for_a_monster_more():
    town = Town(seats=7)
    town.open_gates("isle", "square", "cave", "lodge")
    town.mythos(gate="isle")
    town.choose(PickSpace, "cave")
    assert town.values(PickSpace) == ["square", "lodge"]
    town.choose(PickSpace, "lodge")
    assert monsters_on(town, "isle", "square", "cave", "lodge") == [2, 1, 2, 2]


@pytest.mark.rule("G4")
def test_the_last_place_in_town_goes_to_the_surging_gate(town):
    town.crowd(3, at="uptown")
    town.open_gates("isle", "square", "cave")
    town.mythos(gate="cave")
    assert monsters_on(town, "isle", "square", "cave", "outskirts") == [0, 0, 1, 2]


@pytest.mark.rule("G4")
def test_the_last_place_in_town_can_go_to_another_gate(town):
    town.crowd(2, at="uptown")
    town.open_gates("isle", "square")
    town.mythos(gate="square")
    assert monsters_on(town, "isle", "square", "outskirts") == [1, 1, 0]
