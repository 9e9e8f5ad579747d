"""The order of a turn, and what becomes of a sector's card."""

import pytest

from game.games.heroes import events as ev
from game.games.heroes.options import (
    Accept,
    AttackHero,
    AttackMonster,
    Drop,
    Equip,
    Pass,
    PickLock,
    PickTrophy,
    PickUp,
    Retreat,
    RollDie,
)
from tests.games.heroes.plain_cards import do, gain, hurt, offer
from tests.games.heroes.staging import LOSE, WIN

GLADE = {"kind": "location", "on_arrival": [gain(1)]}
CLIMB = do("trial", stat="speed", difficulty=4, success=[gain(2)], failure=[hurt(1)])


@pytest.mark.rule("D3")
def test_a_turn_is_a_roll_a_move_a_reveal_automatic_effects_optional_ones_and_equipping(road):
    road.write("items", "ring")
    offers = [offer("Dig", do("take", item="ring"))]
    road.deck("mound", 3, kind="location", on_arrival=[hurt(1)], offers=offers)
    road.begin(dice=[3])
    assert (road.topic, road.sector().face_down) == ("move", True)
    road.walk("s2")
    assert (road.sector().card, road.health(), road.topic) == ("mound", 4, "act")
    assert road.sector("s1").face_down
    road.choose(Accept)
    assert road.topic == "end"
    road.choose(Equip)
    road.choose(Pass)
    assert (road.sheet.equipped, road.decision) == (("ring",), None)


@pytest.mark.rule("D3")
def test_he_may_equip_before_his_roll_but_not_from_then_until_his_turn_ends(road):
    road.give("ring")
    road.lock()
    road.begin()
    assert (road.topic, road.values(Equip)) == ("start", ["ring"])
    road.choose(RollDie, dice=[3])
    assert road.options(Equip) == []
    road.walk("s2")
    assert (road.topic, road.options(Equip)) == ("act", [])
    road.choose(Pass)
    assert road.decision is None


@pytest.mark.rule("D3")
def test_an_automatic_effect_is_played_once_a_turn_though_he_comes_back_to_it(road):
    road.location(gain(1), do("move", steps=2), permanent=True)
    road.monster(at="s3")
    road.go_to("s2")
    road.walk("s3", dice=[LOSE])
    road.choose(Retreat)
    assert (road.sheet.space, road.sheet.experience, road.decision) == ("s2", 1, None)


@pytest.mark.rule("D3")
def test_one_offer_is_taken_a_turn_even_at_a_permanent_location(road):
    road.location(offers=[offer("Eat", gain(1)), offer("Drink", gain(2))], permanent=True)
    road.go_to("s2")
    road.choose(Accept, "Drink")
    assert (road.sheet.experience, road.decision, road.sector().card) == (2, None, "glade")


@pytest.mark.rule("D3")
def test_what_he_has_done_in_one_sector_does_not_bar_the_next(road):
    road.location(offers=[offer("Ride", do("move", steps=2))])
    road.lock(at="s4")
    road.go_to("s2")
    road.choose(Accept)
    road.walk("s4")
    assert road.options(PickLock)


@pytest.mark.rule("H3")
def test_a_turn_ends_when_nothing_is_left_to_play(pair):
    pair.go_to("s2")
    assert (pair.decision, pair.state.acting) == (None, 1)


@pytest.mark.rule("H3")
def test_he_may_end_his_turn_with_optional_effects_unplayed_but_not_automatic_ones(road):
    road.location(hurt(1), offers=[offer("Eat", gain(1))])
    road.go_to("s2")
    road.choose(Pass)
    assert (road.health(), road.sheet.experience, road.decision) == (4, 0, None)
    assert road.sector().card == "glade"


@pytest.mark.rule("H3")
def test_a_fall_ends_the_turn_with_the_rest_of_the_card_unplayed(pair):
    pair.location(hurt(5), gain(3), offers=[offer("Eat", gain(1))])
    pair.litter("penny", at="start")
    pair.go_to("s2")
    assert (pair.sheet.experience, pair.decision, pair.state.acting) == (0, None, 1)


@pytest.mark.rule("H4")
@pytest.mark.parametrize(("copies", "face_down"), [(10, True), (9, False)])
def test_a_played_card_gives_way_to_a_face_down_one_while_the_deck_lasts(road, copies, face_down):
    road.deck("glade", copies, **GLADE)
    road.monster()
    road.go_to("s2", dice=[WIN])
    assert (road.sector().card, road.sector().face_down) == (None, face_down)
    assert road.position.deck_size == 0


@pytest.mark.rule("H4")
def test_two_played_cards_do_not_both_get_the_last_of_the_deck(road):
    road.deck("glade", 9, **GLADE)
    road.location(do("move", steps=1), card="slide", at="s1")
    road.monster()
    road.go_to("s1", dice=[WIN])
    assert [road.sector(space).face_down for space in ("s1", "s2")] == [True, False]


@pytest.mark.rule("H5")
@pytest.mark.rule("H45")
def test_a_permanent_monster_heals_stays_and_pays_each_hero_once(pair):
    pair.monster(permanent=True, health=2, wounds=1, loot=1, on_defeat=[gain(1)])
    pair.go_to("s2", dice=[WIN])
    assert (pair.sector().card, pair.sector().wounds) == ("wolf", 0)
    for seat in (0, 1):
        pair.place("s1", seat)
        pair.go_to("s2", seat, dice=[WIN])
        pair.strike(dice=[WIN])
        pair.let_it_be()
    assert [(each.experience, each.inventory) for each in pair.sheets] == [(3, ("penny",))] * 2


@pytest.mark.rule("H45")
def test_a_permanent_monster_pays_again_in_another_sector(road):
    for space in ("s2", "s3"):
        road.monster(at=space, permanent=True)
    for space in ("s2", "s3"):
        road.go_to(space, dice=[WIN])
    assert (road.sheet.experience, road.sheet.beaten) == (4, ("s2", "s3"))
    road.end_adventure()
    assert road.sheet.beaten == ()


@pytest.mark.rule("H46")
def test_a_neutral_monster_is_fought_only_by_choice(pair):
    pair.monster(neutral=True, shot=1)
    pair.go_to("s2")
    pair.choose(Pass)
    assert (pair.health(), pair.sector().card) == (5, "wolf")
    pair.go_to("s2", seat=1)
    pair.choose(AttackMonster, dice=[WIN])
    assert (pair.health(1), pair.sheets[1].experience) == (4, 2)


@pytest.mark.rule("D3")
def test_a_permanent_neutral_monster_is_fought_once_a_turn(pair):
    pair.monster(neutral=True, permanent=True)
    pair.place("s2", seat=1)
    pair.go_to("s2")
    pair.choose(AttackMonster, dice=[WIN])
    assert pair.decision.options == (AttackHero(0, 1), Pass(0))


@pytest.mark.rule("H47")
def test_a_trophy_goes_to_the_winner_and_lends_him_its_bonus(road):
    road.monster(trophy=True, trophy_bonuses={"speed": 1})
    road.go_to("s2", dice=[WIN])
    assert (road.sheet.trophies, road.sector().card) == (("wolf",), None)
    road.begin(dice=[1])
    assert road.destinations == ["s3", "s4"]


@pytest.mark.rule("H47")
def test_a_quest_takes_the_trophy_of_its_type_that_he_picks(road):
    road.trophy("fox", at="s5", trophy_bonuses={"health": 2})
    road.trophy("hare", at="s6")
    road.trophy("imp", at="s7", types=["spirit"])
    road.have(health=1)
    road.location(kind="quest", offers=[offer("Give", gain(3), cost={"trophy": "beast"})])
    road.go_to("s2")
    road.choose(Accept)
    assert road.values(PickTrophy) == ["fox", "hare"]
    road.choose(PickTrophy, "fox")
    assert (road.sheet.trophies, road.sheet.experience, road.health()) == (("hare", "imp"), 3, 1)


@pytest.mark.rule("H48")
@pytest.mark.rule("H50")
@pytest.mark.rule("H5")
@pytest.mark.parametrize(("permanent", "left", "second"), [(False, None, 5), (True, "glade", 3)])
def test_a_location_is_discarded_once_played_unless_permanent(pair, permanent, left, second):
    pair.location(hurt(2), permanent=permanent)
    pair.go_to("s2")
    pair.go_to("s2", seat=1)
    assert (pair.health(), pair.health(1), pair.sector().card) == (3, second, left)


@pytest.mark.rule("H50")
def test_a_permanent_location_costs_at_every_landing_and_nothing_in_passing(road):
    road.location(hurt(2), permanent=True)
    for goal, health in (("s2", 3), ("s3", 5), ("s2", 3)):
        road.place("s1")
        road.have(health=5)
        road.go_to(goal)
        assert road.health() == health


@pytest.mark.rule("H49")
@pytest.mark.parametrize(("die", "after"), [(4, (None, 3, 5)), (3, ("glade", 1, 4))])
def test_an_activated_location_is_discarded_only_on_success(road, die, after):
    road.location(offers=[offer("Climb", CLIMB, gain(1))])
    road.go_to("s2")
    road.choose(Accept, dice=[die])
    assert (road.sector().card, road.sheet.experience, road.health()) == after


@pytest.mark.rule("H31")
@pytest.mark.rule("D13")
@pytest.mark.parametrize(("die", "after"), [(3, (None, 1, 5)), (2, ("chest", 0, 4))])
def test_a_lock_is_one_optional_try_at_a_die_plus_safety(road, die, after):
    road.innate(safety=2)
    road.lock(difficulty=5, failure=[hurt(1)])
    road.go_to("s2")
    assert road.decision.options == (PickLock(0), Pass(0))
    road.choose(PickLock, dice=[die])
    assert (road.sector().card, road.sheet.experience, road.health()) == after
    assert road.decision is None


@pytest.mark.rule("H31")
@pytest.mark.rule("D13")
@pytest.mark.parametrize(("die", "after"), [(3, (1, 5)), (2, (0, 3))])
def test_a_trap_springs_by_itself_hurts_on_a_failure_and_is_gone(road, die, after):
    road.innate(safety=2)
    road.trap(difficulty=5, success=[gain(1)])
    road.go_to("s2", dice=[die])
    assert (road.sheet.experience, road.health(), road.sector().card) == (*after, None)


@pytest.mark.rule("H41")
def test_he_drops_and_picks_up_as_often_as_he_likes_even_in_an_empty_sector(road):
    road.give("penny", "pearl")
    road.wear("ring")
    road.place("s1")
    road.begin()
    assert road.values(Drop) == ["penny", "pearl"]
    for kind, card in ((Drop, "penny"), (PickUp, "penny"), (Drop, "penny")):
        road.choose(kind, card)
    road.choose(RollDie, dice=[2])
    road.choose(Drop, "pearl")
    road.walk("s3")
    assert (road.sector("s1").items, road.sheet.inventory) == (("penny", "pearl"), ())


@pytest.mark.rule("D3")
@pytest.mark.rule("H41")
def test_he_is_asked_before_his_turn_ends_if_items_lie_there(road):
    road.litter("ring", at="s2")
    road.litter("penny", at="s1")
    road.go_to("s2")
    assert (road.topic, road.values(PickUp)) == ("end", ["ring"])
    road.choose(PickUp)
    road.choose(Equip)
    assert road.sheet.equipped == ("ring",)


@pytest.mark.rule("D3")
def test_he_is_not_asked_twice_about_items_that_he_has_left_lying(road):
    road.lock()
    road.litter("ring", at="s2")
    road.go_to("s2")
    assert (road.topic, road.values(PickUp)) == ("act", ["ring"])
    road.choose(Pass)
    assert road.decision is None


@pytest.mark.rule("D3")
def test_nothing_is_dropped_or_picked_up_in_a_fight_or_after_a_retreat(road):
    road.write("items", "ring")
    road.location(do("take", item="ring"), at="s1")
    road.monster()
    road.give("penny")
    road.litter("pearl", at="s2")
    road.litter("pearl", at="s1")
    road.go_to("s2", dice=[LOSE])
    assert (road.topic, road.options(Drop), road.options(PickUp)) == ("fight", [], [])
    road.choose(Retreat)
    assert road.decision.options == (Pass(0), Equip(0, "ring"))
    assert road.events(ev.ItemPickedUp) == []


@pytest.mark.rule("H47")
@pytest.mark.parametrize(("trophy", "shot"), [(False, 0), (True, 5)])
def test_a_monster_is_discarded_if_it_is_no_trophy_or_has_no_winner(road, trophy, shot):
    road.innate(shot=1)
    road.monster(trophy=trophy, shot=shot)
    road.go_to("s2")
    assert [slain.fate for slain in road.events(ev.MonsterSlain)] == ["discarded"]
    assert road.sheet.trophies == ()
