"""What wakes the Ancient One, and how the final battle begins."""

import pytest

from game.games.arkham.options import Fight, SetSliders, Use
from tests.games.arkham.plain_cards import action, casting, do, each, on, weapon
from tests.games.arkham.staging import HIT, MISS, Town

STAY = (0, 0, 0)
WAKE = do("doom", amount=12)


def wake(town, **luck):
    town.mythos(WAKE)
    town.go_on(**luck)


def test_a_full_doom_track_wakes_it_at_once(town):
    town.encounter(do("doom", amount=11))
    assert town.state.waking is None
    town.encounter(do("doom", amount=2), do("gain", sanity=1), do("terror"))
    assert (town.state.waking, town.state.doom, town.state.terror) == ("doom", 12, 0)
    assert town.next_step == ("waking", 0)


@pytest.mark.parametrize(("left", "waking"), [(1, None), (0, "no_gate_marker")])
def test_a_gate_with_no_marker_left_for_it_wakes_it(town, left, waking):
    town.gate_trophy(*list(town.state.piles["gates"])[left:])
    town.mythos(gate="woods")
    assert town.state.waking == waking


@pytest.mark.parametrize(("left", "waking"), [(1, None), (0, "empty_cup")])
def test_a_monster_that_must_come_from_an_empty_cup_wakes_it(town, left, waking):
    town.monster_trophy(count=30 - left)
    town.mythos(gate="woods")
    assert town.state.waking == waking


@pytest.mark.parametrize("seats", [1, 4])
def test_at_terror_ten_twice_the_monster_limit_wakes_it(seats):
    town = Town(seats)
    town.terror(10)
    town.crowd(2 * (seats + 3) - 2, at="sky")
    town.mythos(do("release", at="uptown"))
    assert town.state.waking is None
    town.mythos(do("release", at="uptown"))
    assert town.state.waking == "overrun"


@pytest.mark.parametrize(("terror", "waking"), [(8, None), (9, "overrun")])
def test_a_town_that_is_already_overrun_wakes_it_as_terror_reaches_ten(town, terror, waking):
    town.terror(terror)
    town.crowd(8, at="uptown")
    town.mythos(do("terror"))
    assert town.state.waking == waking


def test_a_waking_in_the_middle_of_a_fight_leaves_no_fight_and_no_lone_monster(town):
    town.write("monsters", "gug", horror={"rating": 0, "damage": 1})
    town.give("omen", triggers=[on("horror_passed", WAKE)])
    town.encounter(do("monster"), draws=["gug"])
    town.choose(Fight, dice=[HIT])
    assert (town.state.waking, town.state.combat, town.state.monsters) == ("doom", None, {})


def test_the_battle_begins_with_a_full_track_and_no_environment_or_rumor(town):
    town.ancient_one(on_waking=[each(do("lose", sanity=2))])
    town.environment()
    town.rumor(failed=[do("terror")])
    town.monster_trophy(count=30)
    town.mythos(gate="woods")
    town.go_on()
    state = town.state
    assert (state.doom, state.environment, state.rumor, state.terror) == (12, None, None, 0)
    assert (town.sheet.sanity, town.next_step) == (3, ("battle_upkeep", 0))


def test_the_lost_are_devoured_and_the_jailed_and_travellers_join_the_battle():
    town = Town(seats=3)
    town.take_away("lost", seat=0)
    town.take_away("jailed", seat=1)
    town.place("leng_1", seat=2)
    wake(town)
    assert [sheet.absence for sheet in town.sheets] == ["devoured", None, None]


def test_one_devoured_before_the_waking_is_replaced_for_it_with_all_he_starts_with(town):
    town.write("investigators", "sailor", money=3, clues=2)
    town.take_away("devoured")
    wake(town, draws=["sailor"])
    town.choose(SetSliders, STAY)
    assert (town.sheet.who, town.sheet.money, town.sheet.clues) == ("sailor", 3, 2)
    assert town.next_step == ("battle_upkeep", 0)


def test_one_whose_last_sanity_went_on_the_spell_that_woke_it_is_devoured(pair):
    pair.ancient_one(on_waking=[each(do("gain", sanity=1))])
    pair.give("call", deck="spell", power=action("upkeep", WAKE, **casting(sanity=5)))
    pair.begin("upkeep")
    pair.choose(Use, "call", dice=[HIT])
    pair.go_on()
    assert [sheet.absence for sheet in pair.sheets] == ["devoured", None]


@pytest.mark.parametrize(
    ("per", "rating"), [(None, -1), ("terror", -5), ("gates", -3), ("monsters", -4)]
)
def test_its_rating_may_depend_on_the_town_as_it_woke(town, per, rating):
    town.ancient_one(rating=-1, rating_per=per)
    town.terror(4)
    town.open_gates("woods", "isle")
    town.crowd(3, at="uptown")
    town.monster(at="outskirts")
    town.give("rifle", weapon=weapon(6, hands=2))
    wake(town)
    town.terror(9)
    town.begin("battle_combat", dice=[MISS])
    assert town.checks[0].pool == 3 + 6 + rating
