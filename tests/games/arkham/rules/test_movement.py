"""Moving in town, and trading."""

import pytest

from game.games.arkham.events import CardExhausted, Delayed, SlidersSet, Walked
from game.games.arkham.options import Attack, Evade, Fight, Flee, Give, Pass, Take, Trade, Use, Walk
from tests.games.arkham.plain_cards import action, casting, do, each, mod
from tests.games.arkham.staging import HIT, MISS


def reach(town):
    return {walk.space for walk in town.options(Walk)}


def test_he_walks_as_many_links_as_his_speed(town):
    town.begin("movement")
    assert {"university", "uptown", "woods", "southside"} <= reach(town)
    assert "church" not in reach(town)
    town.walk("woods")
    assert [step.space for step in town.events(Walked)] == ["university", "uptown", "woods"]
    assert (town.sheet.space, town.next_step) == ("woods", ("encounters", 0))


def test_a_step_more_of_speed_is_a_link_more(town):
    town.emit(SlidersSet(0, (1, 0, 0)))
    town.begin("movement")
    assert "church" in reach(town)


def test_clues_are_taken_where_he_ends_and_not_where_he_passes(town):
    town.drop_clues(1, at="uptown")
    town.drop_clues(2, at="woods")
    town.begin("movement")
    town.walk("woods")
    assert (town.sheet.clues, town.state.clues) == (2, {"uptown": 1})


def test_clues_are_taken_by_standing_still(town):
    town.drop_clues(1, at="library")
    town.begin("movement")
    town.choose(Pass)
    assert town.sheet.clues == 1


@pytest.mark.parametrize(("stamina", "clues"), [(2, 1), (1, 0)])
def test_clues_are_taken_only_after_the_monsters(town, stamina, clues):
    town.have(stamina=stamina)
    town.drop_clues(1, at="library")
    town.monster()
    town.begin("movement")
    town.choose(Pass)
    town.choose(Evade, dice=[MISS])
    if town.decision:
        town.choose(Flee, dice=[HIT])
    assert town.sheet.clues == clues


def test_to_leave_he_must_get_past_each_monster_in_the_order_he_likes(town):
    ghoul, zoog = town.monster(), town.monster("zoog")
    town.begin("movement")
    town.walk("uptown")
    assert town.values(Evade) == town.values(Fight) == [ghoul, zoog]
    assert not town.options(Pass)
    town.choose(Evade, zoog, dice=[HIT])
    assert (town.sheet.space, town.values(Evade)) == ("library", [ghoul])
    town.choose(Evade, ghoul, dice=[HIT])
    assert town.sheet.space == "uptown"


def test_two_monsters_of_a_kind_are_each_faced(town):
    town.crowd(2, at="library")
    town.begin("movement")
    town.choose(Pass)
    town.choose(Evade, dice=[HIT])
    town.choose(Evade, dice=[HIT])
    assert town.decision is None


def test_even_a_won_fight_ends_the_move(town):
    town.monster(at="university")
    town.begin("movement")
    town.walk("woods")
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert (town.sheet.space, town.decision) == ("university", None)


def test_a_monster_evaded_before_a_fight_is_not_faced_again(town):
    ghoul, zoog = town.monster(), town.monster("zoog")
    town.begin("movement")
    town.walk("uptown")
    town.choose(Fight, ghoul)
    town.choose(Attack, dice=[HIT])
    town.choose(Evade, zoog, dice=[HIT])
    assert (town.sheet.space, town.decision) == ("library", None)


def test_a_fight_with_a_monster_that_a_card_calls_up_ends_the_move_too(town):
    town.give("daybook", power=action("movement", do("monster")))
    town.begin("movement")
    town.choose(Use, "daybook")
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])
    assert town.decision is None
    town.skip_to("movement")
    town.choose(Use, "daybook")
    town.choose(Evade, dice=[HIT])
    assert "woods" in reach(town)


def test_a_walk_that_meets_a_monster_may_go_on_with_the_points_left(town):
    town.monster(at="university")
    town.begin("movement")
    town.walk("university")
    assert "woods" in reach(town)
    assert "church" not in reach(town)


def test_a_walk_pauses_where_a_card_becomes_usable(town):
    in_streets = {"if": "at", "zone": "streets"}
    town.give("transfer", power=action("movement", do("gain", money=1), when=in_streets))
    town.begin("movement")
    town.walk("uptown")
    assert town.values(Use) == ["transfer"]


def test_a_walk_does_not_pause_for_a_card_that_he_passed_over(town):
    town.give("purse", power=action("movement", do("gain", money=1)))
    town.begin("movement")
    town.walk("uptown")
    assert town.decision is None


def test_the_delayed_only_stand_up_and_face_the_monsters(town):
    town.give("angles", deck="spell", power=action("movement", do("move", to="woods"), **casting()))
    town.monster()
    town.emit(Delayed(0, "library"))
    town.begin("movement")
    assert town.topic == "monsters"
    town.choose(Evade, dice=[HIT])
    assert (town.sheet.space, town.sheet.delayed, town.decision) == ("library", False, None)


def test_delays_do_not_stack(town):
    town.mythos(each(do("suffer", fate="delayed"), do("suffer", fate="delayed")))
    assert len(town.events(Delayed)) == 1
    town.skip_to("movement")
    assert town.decision is None
    town.skip_to("movement")
    assert town.topic == "move"


def test_an_encounter_that_moves_him_ignores_the_monsters_and_clues_there(town):
    town.monster(at="woods")
    town.drop_clues(1, at="woods")
    town.encounter(do("move", to="woods"))
    assert (town.sheet.space, town.sheet.clues, town.next_step) == ("woods", 0, ("mythos", 0))


@pytest.fixture
def partners(pair):
    pair.place("library", seat=1)
    pair.have(seat=1, money=2)
    return pair


def test_money_and_items_change_hands_both_ways(partners):
    partners.give("lamp")
    partners.begin("movement")
    partners.choose(Trade, 1)
    partners.choose(Give, "lamp")
    partners.choose(Take, None)
    partners.choose(Pass)
    assert [(each.cards, each.money) for each in partners.sheets] == [((), 1), (("lamp",), 1)]
    assert "woods" in reach(partners)


def test_clues_trophies_skills_and_allies_are_not_traded(partners):
    partners.have(clues=3)
    partners.gate_trophy("leng")
    partners.monster_trophy()
    for deck in ("skill", "ally", "unique"):
        partners.give(f"some_{deck}", deck=deck)
    partners.give("hex", deck="spell", power=action("upkeep", do("gain", clues=1), **casting()))
    partners.give("service_revolver")
    partners.begin("movement")
    partners.choose(Trade, 1)
    assert partners.values(Give) == ["some_unique", "hex", "service_revolver"]


def test_a_used_card_is_handed_over_used(partners):
    partners.give("lamp")
    partners.emit(CardExhausted(0, "lamp"))
    partners.begin("movement")
    partners.choose(Trade, 1)
    partners.choose(Give, "lamp")
    assert [each.exhausted for each in partners.sheets] == [(), ("lamp",)]


def test_giving_away_what_raised_his_maximum_costs_him_the_point(partners):
    partners.give("tonic", modifiers=[mod("maximum", vital="stamina", amount=1)])
    partners.have(stamina=6)
    partners.begin("movement")
    partners.choose(Trade, 1)
    partners.choose(Give, "tonic")
    assert partners.sheet.stamina == 5


def test_he_trades_only_with_those_in_his_space(partners):
    partners.place("uptown", seat=1)
    partners.begin("movement")
    assert not partners.options(Trade)
    partners.walk("uptown")
    assert partners.values(Trade) == [1]


def test_there_is_no_trading_in_upkeep_or_in_a_fight(partners):
    partners.monster()
    partners.begin("upkeep")
    assert not partners.options(Trade)
    partners.skip_to("movement")
    partners.choose(Pass)
    partners.choose(Fight)
    assert not partners.options(Trade)


def test_the_delayed_may_trade(partners):
    partners.emit(Delayed(0, "library"))
    partners.begin("movement")
    partners.choose(Trade, 1)
    partners.choose(Take, None)
    assert partners.sheet.money == 1


@pytest.mark.parametrize(("area", "topic"), [("leng_1", "journey"), ("leng_2", "linger")])
def test_he_trades_in_an_other_world_before_or_after_going_on(partners, area, topic):
    partners.place("leng_1")
    partners.place(area, seat=1)
    partners.begin("movement")
    assert partners.topic == topic
    partners.choose(Trade, 1)
    partners.choose(Take, None)
    assert partners.sheet.money == 1


def test_a_fall_in_a_fight_ends_his_move_and_he_takes_nothing_where_he_wakes(town):
    town.have(stamina=1)
    town.monster()
    town.drop_clues(1, at="hospital")
    town.begin("movement")
    town.walk("woods")
    town.choose(Evade, dice=[MISS])
    assert (town.sheet.space, town.sheet.clues, town.decision) == ("hospital", 0, None)


def test_a_card_that_moves_him_leaves_him_the_rest_of_his_move(town):
    town.give("cab", power=action("movement", do("move", to="bank")))
    town.begin("movement")
    town.choose(Use, "cab")
    town.walk("diner")
    assert town.sheet.space == "diner"


def test_two_who_have_nothing_are_not_asked_to_trade(pair):
    pair.place("library", seat=1)
    pair.begin("movement")
    assert not pair.options(Trade)
