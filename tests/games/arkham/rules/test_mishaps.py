"""Collapsing, and being lost, arrested or devoured."""

import pytest

from game.games.arkham.events import EncounterDrawn
from game.games.arkham.options import Evade, Pass, PickCard, PickSpace, SetSliders, Use
from tests.games.arkham.plain_cards import action, do, each, mod, on
from tests.games.arkham.staging import MISS

COLLAPSE = do("lose", stamina="all")


@pytest.mark.parametrize(("vital", "refuge"), [("sanity", "asylum"), ("stamina", "hospital")])
def test_at_nothing_in_town_he_is_carried_to_its_refuge_with_one_point(town, vital, refuge):
    town.encounter(do("lose", **{vital: 4}))
    assert town.sheet.space == "library"
    town.encounter(do("lose", **{vital: 3}))
    assert (town.sheet.space, town.sheet.absence) == (refuge, None)
    assert {"sanity": town.sheet.sanity, "stamina": town.sheet.stamina} == {
        "sanity": 5,
        "stamina": 5,
        vital: 1,
    }


def test_a_collapse_costs_half_his_items_and_clues_rounded_down_and_his_retainer(town):
    town.give("lamp", "rope", "map", "flask", "whistle")
    town.give("dog", "cat", deck="ally")
    town.have(clues=5, money=4)
    town.make("retainer", "blessed")
    town.monster_trophy()
    town.encounter(COLLAPSE)
    assert town.values(PickCard) == ["lamp", "rope", "map", "flask", "whistle"]
    town.choose(PickCard, "map")
    town.choose(PickCard, "lamp")
    sheet = town.sheet
    assert sheet.cards == ("rope", "flask", "whistle", "dog", "cat")
    assert (sheet.clues, sheet.money, sheet.statuses) == (3, 4, ("blessed",))
    assert sheet.monster_trophies == ("ghoul",)
    assert town.state.piles["common"].bottom == ("map", "lamp")


def test_the_deputys_gun_counts_as_an_item_but_is_never_the_one_lost(town):
    town.give("service_revolver", "patrol_wagon")
    town.encounter(COLLAPSE)
    assert town.sheet.cards == ("service_revolver",)


def test_a_collapse_ends_the_encounter(town):
    town.encounter(COLLAPSE, do("gain", money=5))
    assert town.sheet.money == 0


def test_having_collapsed_he_has_no_encounter_until_the_next_turn(town):
    town.give("poison", power=action("movement", COLLAPSE))
    town.begin("movement")
    town.choose(Use, "poison")
    assert town.next_step == ("mythos", 0)
    town.skip_to("encounters")
    assert town.topic == "visit"


def test_having_collapsed_he_has_no_encounter_in_a_world_that_he_enters_that_turn(town):
    town.give("poison", power=action("upkeep", COLLAPSE))
    town.open_gate("leng", at="woods")
    town.begin("upkeep")
    town.choose(Use, "poison")
    town.go_on()
    town.walk("woods")
    assert (town.sheet.space, town.next_step) == ("leng_1", ("mythos", 0))


def test_a_collapse_in_the_mythos_phase_does_not_cost_him_the_next_turns_encounter(town):
    town.mythos(each(COLLAPSE))
    town.skip_to("encounters")
    assert (town.state.round, town.topic) == (2, "visit")


@pytest.mark.parametrize("vital", ["sanity", "stamina"])
def test_at_nothing_in_an_other_world_he_pays_the_penalty_and_is_lost(town, vital):
    town.place("leng_1")
    town.have(clues=4)
    town.encounter(do("lose", **{vital: 5}))
    assert (town.sheet.absence, getattr(town.sheet, vital), town.sheet.clues) == ("lost", 1, 2)


def test_the_lost_miss_a_turn_and_then_come_back_anywhere_in_town(town):
    town.encounter(do("suffer", fate="delayed"), do("suffer", fate="lost"))
    town.go_on()
    assert (town.state.round, town.next_step) == (2, ("mythos", 0))
    town.go_on()
    town.go_on()
    assert (town.state.round, len(town.values(PickSpace))) == (3, 9 + 26)
    town.choose(PickSpace, "woods")
    town.skip_to("movement")
    assert (town.sheet.space, town.sheet.absence, town.topic) == ("woods", None, "move")


def test_the_arrested_lose_half_their_money_miss_a_turn_and_are_let_out_at_the_station(town):
    town.have(money=7)
    town.encounter(do("suffer", fate="arrested"), do("gain", money=9))
    assert (town.sheet.space, town.sheet.money) == ("jail", 4)
    town.go_on()
    assert (town.state.round, town.next_step) == (2, ("mythos", 0))
    town.skip_to("movement")
    assert (town.state.round, town.sheet.space, town.topic) == (3, "police_station", "move")


def test_the_police_cannot_reach_an_other_world(town):
    town.place("leng_1")
    town.encounter(do("suffer", fate="arrested"), do("gain", money=1))
    assert (town.sheet.space, town.sheet.money) == ("leng_1", 1)


@pytest.mark.parametrize(
    ("effects", "absence"),
    [
        ([do("lose", sanity=5, stamina=5)], "devoured"),
        ([do("lose", sanity=5, stamina=4)], None),
        ([do("lose", sanity=5), do("lose", stamina=5)], None),
        ([do("change_maximum", vital="sanity", amount=-5)], "devoured"),
        ([do("change_maximum", vital="sanity", amount=-4)], None),
        ([do("suffer", fate="devoured")], "devoured"),
    ],
)
def test_he_is_devoured_by_both_at_nothing_a_maximum_at_nothing_or_a_card(town, effects, absence):
    town.encounter(*effects)
    assert town.sheet.absence == absence


def test_losing_the_card_that_was_all_his_maximum_devours_him(town):
    town.give("doctor", deck="ally", modifiers=[mod("maximum", vital="stamina", amount=1)])
    town.encounter(do("change_maximum", vital="stamina", amount=-5))
    assert (town.sheet.absence, town.sheet.stamina) == (None, 1)
    town.encounter(do("discard", what="ally"))
    assert town.sheet.absence == "devoured"


def test_a_new_investigator_starts_next_turn_with_only_the_trophies_of_the_devoured(town):
    town.write("investigators", "sailor", money=2, home="docks")
    town.give("lamp", "service_revolver")
    town.have(money=9, clues=3)
    town.make("blessed", "deputy")
    town.gate_trophy("leng")
    town.monster_trophy()
    town.encounter(do("suffer", fate="devoured"))
    assert "lamp" in town.state.piles["common"].bottom
    assert "service_revolver" in town.state.piles["deputy"]
    assert town.sheet.statuses == ()
    town.skip_to("upkeep", draws=["sailor"])
    town.choose(SetSliders, (3, 3, 3))
    sheet = town.sheet
    assert (sheet.who, sheet.space, sheet.money, sheet.clues) == ("sailor", "docks", 2, 0)
    assert (sheet.gate_trophies, sheet.monster_trophies, sheet.cards) == (("leng",), ("ghoul",), ())
    assert (town.state.round, town.next_step) == (2, ("movement", 0))
    assert town.state.piles["investigators"].bottom == ("professor",)


@pytest.mark.parametrize("absence", ["lost", "jailed", "devoured"])
def test_the_absent_have_no_part_in_a_turn_and_no_mythos_card_reaches_them(pair, absence):
    pair.write("encounters", "find", location="library", effects=[do("gain", money=1)])
    pair.take_away(absence, seat=1)
    pair.begin("movement")
    pair.choose(Pass)
    pair.go_on()
    assert (len(pair.events(EncounterDrawn)), pair.next_step) == (1, ("mythos", 0))
    pair.mythos(each(do("lose", sanity=1)))
    assert [sheet.sanity for sheet in pair.sheets] == [4, 5]


def test_a_maximum_at_nothing_devours_him_before_the_rest_of_the_card(town):
    town.encounter(do("change_maximum", vital="stamina", amount=-5), do("terror"))
    assert (town.sheet.absence, town.state.terror) == ("devoured", 0)


def test_a_successor_is_dealt_his_cards_and_leaves_the_other_seats_alone(pair):
    pair.write("cards", "lamp")
    pair.write("investigators", "sailor", random={"common": 1})
    pair.take_away("devoured", back_in_round=1)
    pair.begin("upkeep", draws=["sailor"])
    assert [(each.who, each.cards) for each in pair.sheets] == [
        ("sailor", ("lamp",)),
        ("detective", ()),
    ]


def test_one_who_collapses_while_he_is_lost_stays_lost(town):
    town.give("curse", deck="ally", triggers=[on("combat_ended", COLLAPSE)])
    town.write("monsters", "gug", on_hit=[do("suffer", fate="lost")])
    town.encounter(do("monster"), draws=["gug"])
    town.choose(Evade, dice=[MISS])
    assert (town.sheet.absence, town.sheet.space, town.sheet.stamina) == ("lost", "lost", 1)
