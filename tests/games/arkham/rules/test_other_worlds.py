"""Going through a gate, the journey, and the way back."""

import pytest

from game.games.arkham.events import EncounterDrawn, MovesChanged
from game.games.arkham.options import Attack, Close, Evade, Fight, Flee, Pass, PickSpace, Use, Walk
from game.games.arkham.rules.gates import return_home
from game.games.arkham.rules.other_worlds import Visit
from game.games.arkham.rules.table import Origin
from tests.games.arkham.plain_cards import action, do, write
from tests.games.arkham.staging import HIT, MISS


@pytest.fixture
def town(town):
    town.open_gate("leng", at="woods")
    return town


@pytest.mark.rule("G11")
def test_he_goes_through_a_gate_as_he_enters_its_location_and_is_not_delayed(town):
    town.begin("movement")
    town.walk("woods")
    assert (town.sheet.space, town.sheet.delayed) == ("leng_1", False)
    assert town.next_step == ("other_worlds", 0)


@pytest.mark.rule("G11")
def test_he_cannot_walk_on_from_a_gate_that_he_has_entered(town):
    town.place("uptown")
    town.monster(at="woods")
    town.begin("movement")
    town.walk("woods")
    assert (town.sheet.moves, town.sheet.space) == (2, "woods")
    assert not town.decision or not town.options(Walk)


@pytest.mark.rule("G11")
@pytest.mark.parametrize(("stamina", "space"), [(2, "leng_1"), (1, "hospital")])
def test_he_deals_with_the_monsters_at_the_gate_first(town, stamina, space):
    town.have(stamina=stamina)
    town.monster(at="woods")
    town.begin("movement")
    town.walk("woods")
    town.choose(Evade, dice=[MISS])
    if town.decision:
        town.choose(Flee, dice=[HIT])
    assert town.sheet.space == space


@pytest.mark.rule("G11")
def test_a_card_that_carries_him_onto_a_gate_in_movement_takes_him_through_it(town):
    town.give("angles", power=action("movement", do("move", to="anywhere")))
    town.begin("movement")
    town.choose(Use, "angles")
    town.choose(PickSpace, "woods")
    assert (town.sheet.space, town.sheet.delayed) == ("leng_1", False)


@pytest.mark.rule("G11")
def test_one_who_merely_stands_at_a_gate_goes_through_in_the_encounters_phase(town):
    town.place("woods")
    town.begin("movement")
    assert town.options(Walk)
    town.choose(Pass)
    assert town.sheet.space == "woods"
    town.go_on()
    assert (town.sheet.space, town.sheet.delayed) == ("leng_1", False)


@pytest.mark.rule("G12")
def test_he_crosses_an_other_world_an_area_a_turn_and_returns_explored(town):
    town.place("leng_1")
    town.begin("movement")
    assert (town.sheet.space, town.sheet.explored) == ("leng_2", False)
    assert town.events(MovesChanged) == []
    town.skip_to("movement")
    assert (town.sheet.space, town.sheet.explored) == ("woods", True)


@pytest.mark.rule("G12")
def test_he_returns_by_whichever_gate_to_that_world_he_likes(town):
    town.open_gate("leng", at="isle")
    town.open_gate("abyss", at="cave")
    town.place("leng_2")
    town.begin("movement")
    assert town.values(PickSpace) == ["woods", "isle"]
    town.choose(PickSpace, "isle")
    assert (town.sheet.space, town.sheet.explored, town.decision) == ("isle", True, None)


@pytest.mark.rule("G12")
def test_with_no_gate_to_his_world_he_is_lost(town):
    town.place("abyss_2")
    town.begin("movement")
    assert (town.sheet.absence, town.sheet.space) == ("lost", "lost")


@pytest.mark.rule("G12")
def test_one_who_returns_in_movement_may_close_the_gate_that_same_turn(town):
    town.place("leng_2")
    town.begin("movement")
    town.go_on()
    assert (town.state.round, town.values(Close)) == (1, ["lore", "fight"])


@pytest.mark.rule("G12")
def test_a_card_that_brings_him_home_early_leaves_him_no_move(town):
    town.give("key", power=action("movement", do("return_home")))
    town.place("leng_1")
    town.begin("movement")
    town.choose(Use, "key")
    assert (town.sheet.space, town.sheet.explored) == ("woods", True)
    assert town.next_step == ("encounters", 0)


def test_one_who_comes_home_in_upkeep_has_no_move_either(town):
    town.give("key", power=action("either", do("return_home")))
    town.monster(at="woods")
    town.place("leng_1")
    town.begin("upkeep")
    town.choose(Use, "key")
    town.skip_to("movement")
    assert town.topic == "monsters"
    town.choose(Pass)
    assert (town.sheet.space, town.next_step) == ("woods", ("encounters", 0))


@pytest.mark.rule("G13")
def test_stepping_out_and_back_loses_the_mark_and_he_makes_the_trip_again(town):
    town.explore("leng", at="woods")
    town.monster(at="uptown")
    town.begin("movement")
    town.walk("uptown")
    assert not town.sheet.explored
    town.walk("woods")
    town.choose(Evade, dice=[HIT])
    assert town.sheet.space == "leng_1"


@pytest.mark.rule("G13")
@pytest.mark.parametrize(
    ("effect", "explored"),
    [
        (do("move", to="street"), False),
        (do("lose", sanity="all"), False),
        (do("suffer", fate="arrested"), False),
        (do("suffer", fate="delayed"), True),
        (do("move", to="woods"), True),
    ],
)
def test_the_mark_is_lost_by_leaving_for_any_reason_and_by_nothing_else(town, effect, explored):
    town.explore("leng", at="woods")
    town.mythos(do("investigators", who="each", then=[effect]))
    assert town.sheet.explored == explored


@pytest.mark.rule("G14")
def test_an_encounters_gate_adds_doom_pulls_in_all_present_and_leaves_a_monster(pair):
    pair.place("isle")
    pair.place("isle", seat=1)
    pair.encounter(do("gate"), draws=["abyss"])
    assert [(each.space, each.delayed) for each in pair.sheets] == [("abyss_1", True)] * 2
    assert (pair.state.doom, pair.kinds_at("isle")) == (1, ["ghoul"])
    assert pair.next_step == ("other_worlds", 0)


@pytest.mark.rule("G14")
@pytest.mark.parametrize(
    ("to", "space", "delayed"), [("woods", "leng_1", True), ("isle", "isle", False)]
)
def test_an_encounter_that_drops_him_on_a_gate_pulls_him_through_delayed(town, to, space, delayed):
    town.encounter(do("move", to=to))
    assert (town.sheet.space, town.sheet.delayed) == (space, delayed)


@pytest.mark.rule("G15")
def test_the_monsters_at_the_gate_leave_him_alone_only_on_the_turn_he_returns(town):
    town.monster(at="woods")
    town.place("leng_2")
    town.begin("movement")
    assert town.topic == "monsters"
    town.choose(Pass)
    assert (town.sheet.stamina, town.checks) == (5, [])
    town.skip_to("movement")
    town.choose(Pass)
    assert (town.topic, town.options(Pass)) == ("monsters", [])


@pytest.mark.rule("G15")
def test_on_his_return_he_may_fight_one_monster_and_leave_another(town):
    ghoul = town.monster(at="woods")
    town.monster("zoog", at="woods")
    town.place("leng_2")
    town.begin("movement")
    town.choose(Fight, ghoul)
    town.choose(Attack, dice=[HIT])
    town.choose(Pass)
    assert (town.kinds_at("woods"), town.sheet.explored) == (["zoog"], True)


def test_a_world_has_its_own_encounters_and_those_of_its_colours_each_once_in_turn(town):
    homes = {
        "own": {"world": "leng"},
        "red": {"colour": "red"},
        "green": {"colour": "green"},
        "blue": {"colour": "blue"},
        "foreign": {"world": "abyss"},
    }
    for name, home in homes.items():
        town.write("world_encounters", name, effects=[do("gain", money=1)], **home)
    town.place("leng_1")
    met = []
    for _ in range(6):
        town.begin("other_worlds")
        met += [event.card for event in town.events(EncounterDrawn)]
    assert sorted(met[:3]) == sorted(met[3:]) == ["green", "own", "red"]
    assert town.sheet.money == 6


def test_a_world_may_be_given_a_visit_of_its_own(pair):
    reward = write("encounters", "reward", location="diner", effects=[do("gain", clues=4)]).effects

    def be_rewarded(table, sheet):
        return table.resolve(reward, Origin("leng", sheet))

    pair.visits = {"leng": Visit(movement=return_home, encounter=be_rewarded)}
    pair.open_gate("leng", at="woods")
    pair.open_gate("abyss", at="isle")
    pair.place("leng_1")
    pair.place("abyss_1", seat=1)
    pair.begin("other_worlds")
    pair.skip_to("encounters")
    assert [(each.space, each.clues) for each in pair.sheets] == [("woods", 4), ("abyss_2", 0)]


@pytest.mark.rule("G11")
def test_if_the_gate_that_he_has_entered_shuts_he_ends_his_move_there(town):
    town.open_gates("isle")
    town.monster("gug", at="woods", on_defeat=[do("close_gate", at="woods")])
    town.drop_clues(1, at="woods")
    town.begin("movement")
    town.walk("woods")
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert (town.sheet.space, town.sheet.clues) == ("woods", 1)


@pytest.mark.rule("G14")
def test_an_encounter_that_takes_him_through_a_gate_and_back_leaves_him_explored(town):
    town.encounter(do("gate"), do("return_home"), draws=["abyss"])
    assert (town.sheet.space, town.sheet.explored) == ("library", True)
