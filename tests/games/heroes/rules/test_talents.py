"""Talents: one of two with each level, and more for Experience at the cap."""

import pytest

from game.games.heroes.options import Learn, Train
from tests.games.heroes.plain_cards import do, gain, mod, on
from tests.games.heroes.staging import Road

pytestmark = pytest.mark.rule("D20")


def with_talents(road, count=6):
    for number in range(count):
        road.write("talents", f"talent{number}")
    return road


def at_the_cap(road, experience):
    with_talents(road).have(level=4, experience=experience)
    for number in range(3):
        road.talent(f"talent{number}")


@pytest.mark.parametrize(("won", "topic"), [(9, None), (10, "talent")])
def test_a_new_level_brings_a_choice_of_two_talents_before_his_turn_ends(road, won, topic):
    with_talents(road).meet(gain(won), draws=["talent4", "talent2"] if topic else [])
    assert road.topic == topic
    if topic:
        assert road.values(Learn) == ["talent4", "talent2"]
        road.choose(Learn, "talent2")
        assert (road.sheet.talents, road.decision) == (("talent2",), None)


def test_a_level_won_in_a_rivals_turn_brings_its_talent_as_his_own_begins(pair):
    with_talents(pair).meet(do("rivals", who="each", then=[gain(10)]))
    assert (pair.sheets[1].level, pair.decision) == (2, None)
    pair.go_on()
    assert (pair.topic, pair.decision.seats) == ("talent", (1,))


def test_he_has_one_for_each_level_that_he_is_owed_however_he_came_by_it(road):
    with_talents(road).have(level=3)
    road.begin()
    road.choose(Learn, "talent0")
    road.choose(Learn, "talent1", dice=[2])
    assert (road.sheet.talents, road.topic) == (("talent0", "talent1"), "move")


def test_he_is_offered_none_that_a_rival_has_or_that_is_of_another_class(pair):
    for card, classes in (("a", []), ("b", ["mage"]), ("c", ["mage", "warrior"]), ("d", [])):
        pair.write("talents", card, classes=classes)
    pair.talent("a", seat=1)
    pair.meet(gain(10))
    assert pair.values(Learn) == ["c", "d"]


@pytest.mark.parametrize(("count", "learnt"), [(0, ()), (1, ("talent0",))])
def test_when_the_talents_run_short_he_takes_what_there_is(road, count, learnt):
    with_talents(road, count).meet(gain(20))
    assert (road.sheet.talents, road.decision) == (learnt, None)


def test_a_talent_has_bonuses_traits_and_a_power_and_stays_for_the_campaign(road):
    road.talent(
        "wit",
        bonuses={"health": 2},
        modifiers=[mod("bonus", to="speed", amount=1)],
        triggers=[on("turn_began", gain(1))],
        power={"feat": do("invoke", then=[gain(2)]), "mana": 1},
    )
    road.open_the_next()
    road.go_on()
    road.use(0, source="wit")
    assert (road.health(), road.mana(), road.sheet.experience) == (7, 2, 3)
    assert road.position.stat(road.sheet, "speed") == 1


@pytest.mark.rule("D8")
def test_a_talent_that_lowers_his_health_never_fells_him(road):
    road.write("talents", "rash", bonuses={"health": -3})
    road.have(health=1)
    road.meet(gain(10))
    assert (road.sheet.talents, road.sheet.falls, road.health()) == (("rash",), 0, 1)


def test_at_the_cap_each_ten_experience_buy_another_before_he_rolls(road):
    at_the_cap(road, experience=21)
    road.begin()
    road.choose(Train)
    road.choose(Learn, "talent3")
    road.choose(Train)
    road.choose(Learn, "talent5", dice=[2])
    assert (len(road.sheet.talents), road.sheet.experience, road.topic) == (5, 1, "move")


def test_he_cannot_train_with_less(road):
    at_the_cap(road, experience=9)
    road.begin(dice=[2])
    assert road.topic == "move"


def test_nor_when_no_talent_is_left_for_him(road):
    road.have(level=4, experience=10)
    road.begin(dice=[2])
    assert road.topic == "move"


@pytest.mark.rule("H15")
def test_with_no_cap_a_fifth_level_brings_its_talent_too():
    road = Road(options=["no-level-cap"])
    at_the_cap(road, experience=0)
    road.meet(gain(10))
    assert (road.sheet.level, road.topic) == (5, "talent")
