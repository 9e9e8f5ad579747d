"""Skill checks, clues and rerolls."""

import pytest

from game.games.arkham.options import Attack, Close, Evade, Fight, Pass, SpendClue, Use, Wield
from tests.games.arkham.plain_cards import casting, do, mod, weapon
from tests.games.arkham.staging import HIT, MISS


def check(skill="luck", **fields):
    """Pays $1 if it is passed, and costs 1 Stamina if not."""
    outcomes = {"success": [do("gain", money=1)], "failure": [do("lose", stamina=1)]}
    return do("check", skill=skill, **outcomes, **fields)


def passed(town):
    assert town.decision is None
    return {(1, 5): True, (0, 4): False}[town.sheet.money, town.sheet.stamina]


def aid(dice, *checks, **cost):
    return {"use": "aid", "dice": dice, "checks": checks, "cost": cost or {"exhaust": True}}


@pytest.mark.parametrize(("modifier", "dice"), [(0, 3), (2, 5), (-2, 1)])
def test_a_check_rolls_the_skill_plus_its_modifier(town, modifier, dice):
    town.encounter(check(modifier=modifier), dice=[[1] * (dice - 1) + [5]])
    assert passed(town)


@pytest.mark.parametrize(("statuses", "lowest"), [([], 5), (["blessed"], 4), (["cursed"], 6)])
@pytest.mark.parametrize("short", [0, 1])
def test_a_success_is_a_five_or_a_four_if_blessed_or_a_six_if_cursed(town, statuses, lowest, short):
    town.make(*statuses)
    town.encounter(check(), dice=[lowest - short])
    assert passed(town) == (not short)


@pytest.mark.parametrize(("dice", "passes"), [((5, 6, 1), True), ((6, 4, 1), False)])
def test_a_check_needs_as_many_successes_as_its_difficulty(town, dice, passes):
    town.encounter(check(difficulty=2), dice=[dice])
    assert passed(town) == passes


def test_each_clue_adds_one_die_until_the_check_is_passed(town):
    town.have(clues=4)
    town.encounter(check(difficulty=2), dice=[(5, 1, 1)])
    town.choose(SpendClue, dice=[(2,)])
    assert town.state.check.dice == (5, 1, 1, 2)
    town.choose(SpendClue, dice=[(6,)])
    assert (passed(town), town.sheet.clues) == (True, 2)


def test_he_may_let_a_failure_stand(town):
    town.have(clues=4)
    town.encounter(check(), dice=[MISS])
    assert (town.question.gains[0].money, town.question.risks[0].stamina) == (1, 1)
    town.choose(Pass)
    assert (passed(town), town.sheet.clues) == (False, 4)


def test_a_clue_buys_a_whole_die_even_when_the_pool_is_below_nothing(town):
    town.have(clues=1)
    town.encounter(check(modifier=-5))
    town.choose(SpendClue, dice=[(5,)])
    assert passed(town)


def test_with_no_dice_and_no_clues_he_fails(town):
    town.encounter(check(modifier=-3))
    assert not passed(town)


@pytest.mark.parametrize(("clues", "topic"), [(1, None), (2, "check")])
def test_clues_are_not_asked_for_when_they_cannot_save_the_check(town, clues, topic):
    town.have(clues=clues)
    town.encounter(check(difficulty=3), dice=[(5, 1, 1)])
    assert town.topic == topic


def test_a_passed_check_cannot_be_rerolled_into_a_failure(town):
    town.give("charm", power=aid("reroll"))
    town.encounter(check(), dice=[HIT])
    assert passed(town)


def test_a_reroll_covers_every_die_so_far_the_clues_too(town):
    town.give("charm", power=aid("reroll"))
    town.have(clues=1)
    town.encounter(check(difficulty=2), dice=[(6, 1, 1)])
    town.choose(SpendClue, dice=[MISS])
    town.choose(Use, "charm", dice=[(1, 1, 1, 6)])
    assert (passed(town), town.sheet.exhausted) == (False, ("charm",))


def test_there_is_nothing_to_reroll_until_a_die_is_cast(town):
    town.give("charm", power=aid("reroll"))
    town.have(clues=1)
    town.encounter(check(modifier=-3))
    assert not town.options(Use)
    town.choose(SpendClue, dice=[MISS])
    town.choose(Use, "charm", dice=[(6,)])
    assert passed(town)


def test_an_aid_adds_its_dice_and_each_copy_can_be_used(town):
    town.give("powder", "powder", power=aid(2, discard=True))
    town.encounter(check(difficulty=4), dice=[MISS])
    town.choose(Use, "powder", dice=[(5, 5)])
    town.choose(Use, "powder", dice=[(5, 5)])
    assert (passed(town), town.sheet.cards) == (True, ())


@pytest.mark.parametrize(
    ("power", "offered"),
    [
        (aid(1, "luck"), True),
        (aid(1, "lore"), False),
        (aid(1, exhaust=True, money=1), False),
    ],
)
def test_an_aid_is_offered_for_its_own_checks_if_he_can_pay(town, power, offered):
    town.give("charm", power=power)
    town.encounter(check(), dice=[MISS])
    assert (town.topic == "check") == offered


@pytest.mark.parametrize("helps", ["sneak", "evade"])
def test_an_aid_to_a_skill_or_to_its_check_both_save_that_check(town, helps):
    town.give("powder", power=aid(1, helps))
    town.encounter(do("monster"))
    town.choose(Evade, dice=[MISS])
    assert town.values(Use) == ["powder"]


def evade(town):
    town.encounter(do("monster"))
    town.choose(Evade, dice=[HIT])


def behold(town):
    town.write("monsters", "gug", horror={"rating": 0, "damage": 1})
    town.encounter(do("monster"), draws=["gug"])
    town.choose(Fight, dice=[HIT])


def attack(town):
    town.encounter(do("monster"))
    town.choose(Fight)
    town.choose(Attack, dice=[HIT])


def cast(town):
    town.give("bolt", deck="spell", weapon=weapon(3, cost=casting()))
    town.encounter(do("monster"))
    town.choose(Fight)
    town.choose(Wield, "bolt", dice=[HIT, HIT])


def close(town):
    town.explore("another_dimension", at="woods")
    town.begin("encounters")
    town.choose(Close, "lore", dice=[HIT])


@pytest.mark.parametrize(
    ("kind", "skill", "make"),
    [
        ("evade", "sneak", evade),
        ("horror", "will", behold),
        ("combat", "fight", attack),
        ("spell", "lore", cast),
        ("closing", "lore", close),
    ],
)
def test_a_skills_bonus_helps_its_checks_but_not_the_other_way_round(town, kind, skill, make):
    town.give("training", modifiers=[mod("bonus", to=skill, amount=1)])
    town.give("tool", modifiers=[mod("bonus", to=kind, amount=2)])
    town.encounter(check(skill), dice=[HIT])
    assert town.checks[0].pool == 3 + 1
    make(town)
    made = town.checks[0]
    assert (made.kind, made.skill, made.pool) == (kind, skill, 3 + 1 + 2)
