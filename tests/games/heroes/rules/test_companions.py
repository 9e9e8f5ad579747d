"""Companions: their help, their Health, and who keeps them."""

import pytest

from game.games.heroes.options import Keep, Pass, PickSeat, RollDie, Share, Use
from tests.games.heroes.plain_cards import ability, do, gain, hurt
from tests.games.heroes.staging import LOSE

LESSON = ability(do("invoke", then=[gain(1)]))


def meet_a_cat(road, **fields):
    road.write("companions", "cat", **fields)
    road.meet(do("companion", companion="cat", otherwise=[gain(2)]))


@pytest.mark.rule("H51")
@pytest.mark.parametrize("wounds", [0, 2])
def test_a_companion_gives_its_bonus_for_as_long_as_it_is_with_him(road, wounds):
    road.companion(bonuses={"speed": 2}, wounds=wounds)
    road.begin(dice=[1])
    assert road.destinations == ["s1", "s2", "s3"]


@pytest.mark.rule("H51")
@pytest.mark.rule("H53")
def test_a_companion_has_an_ability_until_it_has_no_health(road):
    road.companion(ability=LESSON | {"uses": 2}, wounds=1)
    road.location(hurt(1))
    road.litter("penny", at="s2")
    road.begin()
    road.use(0, source="dog")
    road.choose(RollDie, dice=[2])
    road.walk("s2")
    road.all_pass()
    road.choose(Share, 1)
    assert (road.sheet.experience, road.why_not(Use, "dog")) == (1, "companion_down")


@pytest.mark.rule("H52")
@pytest.mark.parametrize(("wounds", "damage", "most"), [(0, 3, 2), (1, 3, 1), (0, 1, 1)])
def test_any_part_of_a_hit_goes_on_the_companion_up_to_its_health(road, wounds, damage, most):
    road.companion(wounds=wounds)
    road.monster(damage=damage)
    road.go_to("s2", dice=[LOSE])
    assert (road.values(Share), road.question.amount) == ([*range(most + 1)], damage)
    road.choose(Share, most)
    assert (road.health(), road.sheet.companion_wounds) == (5 - damage + most, wounds + most)


@pytest.mark.rule("H52")
@pytest.mark.parametrize(("share", "after"), [(2, (0, 2)), (1, (1, 0))])
def test_a_companion_can_save_him_and_if_not_goes_home_with_him_healed(road, share, after):
    road.companion()
    road.meet(hurt(6))
    road.choose(Share, share)
    assert (road.sheet.falls, road.sheet.companion_wounds, road.sheet.companion) == (*after, "dog")


@pytest.mark.rule("H54")
@pytest.mark.parametrize(("amount", "shares"), [(1, [0, 1]), (2, [0, 1, 2]), (3, [1, 2])])
def test_healing_is_split_as_he_likes_and_none_is_wasted(road, amount, shares):
    road.companion(wounds=2)
    road.have(health=3)
    road.meet(do("heal", amount=amount))
    assert road.values(Share) == shares
    road.choose(Share, 1)
    assert (road.health(), road.sheet.companion_wounds) == (3 + amount - 1, 1)


@pytest.mark.rule("H54")
def test_it_is_the_healed_who_splits_a_rivals_healing(pair):
    pair.teach(do("heal", amount=1), seat=1)
    pair.companion(wounds=1)
    pair.have(health=3)
    pair.begin()
    pair.use(0, by=1)
    assert (pair.topic, pair.decision.seats) == ("share_healing", (0,))


@pytest.mark.rule("H54")
def test_an_unhurt_hero_can_be_healed_for_his_companions_sake(road):
    road.teach(do("heal", amount=3))
    road.companion(wounds=2)
    road.begin()
    road.use(0, dice=[2])
    assert road.sheet.companion_wounds == 0


@pytest.mark.rule("H56")
def test_a_first_companion_joins_without_a_question(road):
    meet_a_cat(road)
    assert (road.sheet.companion, road.sheet.experience, road.decision) == ("cat", 0, None)


@pytest.mark.rule("H56")
def test_a_companion_that_is_with_somebody_does_not_come(pair):
    pair.companion("cat", seat=1)
    meet_a_cat(pair)
    assert (pair.sheet.companion, pair.sheet.experience) == (None, 2)


@pytest.mark.rule("H56")
@pytest.mark.parametrize(
    ("kept", "fate", "after"),
    [
        ("cat", PickSeat, [("cat", 0), ("dog", 1)]),
        ("dog", PickSeat, [("dog", 1), ("cat", 0)]),
        ("cat", Pass, [("cat", 0), (None, 0)]),
    ],
)
def test_he_keeps_one_and_sends_the_other_away_or_to_a_rival_who_has_none(trio, kept, fate, after):
    trio.companion("dog", wounds=1)
    trio.companion("owl", seat=2)
    meet_a_cat(trio)
    trio.choose(Keep, kept)
    assert trio.values(PickSeat) == [1]
    trio.choose(fate)
    assert [(each.companion, each.companion_wounds) for each in trio.sheets[:2]] == after


@pytest.mark.parametrize("had_a_dog", [True, False])
def test_a_change_of_companion_never_fells_anybody(pair, had_a_dog):
    if had_a_dog:
        pair.companion(bonuses={"health": -2})
    for seat in (0, 1):
        pair.have(seat, health=1)
    meet_a_cat(pair, bonuses={"health": -3})
    if had_a_dog:
        pair.choose(Keep, "cat")
        pair.choose(PickSeat)
    assert (pair.health(0), pair.health(1), pair.sheet.companion) == (1, 1, "cat")
