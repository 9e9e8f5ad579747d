"""Two hands, and the weapons and spells that fill them."""

import pytest

from game.games.arkham.options import Attack, Fight, Flee, Pass, Release, Use, Wield
from tests.games.arkham.plain_cards import action, casting, do, mod, weapon
from tests.games.arkham.staging import HIT, MISS


def fight(town, **monster):
    town.monster("gug", **monster)
    town.begin("movement")
    town.choose(Pass)
    town.choose(Fight)


def attack(town, *weapons, die=MISS):
    """Says how many dice his weapons add."""
    town.choose(Attack, *weapons, dice=[die])
    return town.checks[-1].pool - 3


def wield(town, card, *casting_roll, die=MISS):
    """With nothing else to ready, he attacks at once. Says how many dice his weapons add."""
    town.choose(Wield, card, dice=[*casting_roll, die])
    return town.checks[-1].pool - 3


def learn(town, name, bonus, hands=1, **cost):
    town.give(name, deck="spell", weapon=weapon(bonus, hands, "magical", cost=casting(**cost)))


@pytest.mark.parametrize(
    ("arms", "bonus"),
    [
        ([(2, 1), (3, 1), (4, 1)], 7),
        ([(2, 1), (3, 1), (6, 2)], 6),
        ([(4, 1), (3, 1), (6, 2)], 7),
        ([(1, 0), (6, 2), (5, 2)], 7),
    ],
)
def test_he_holds_the_best_that_two_hands_can(town, arms, bonus):
    for number, (strength, hands) in enumerate(arms):
        town.give(f"arm_{number}", weapon=weapon(strength, hands))
    fight(town)
    assert attack(town) == bonus


def test_he_may_hold_two_copies_of_a_weapon(town):
    town.give("pistol", "pistol", weapon=weapon(3))
    fight(town)
    assert attack(town) == 6


@pytest.mark.parametrize(
    ("ability", "bonus"),
    [
        ("physical_resistance", 2 + 5),
        ("magical_resistance", 3 + 3),
        ("physical_immunity", 0 + 5),
        ("magical_immunity", 3 + 0),
    ],
)
def test_resistance_halves_a_bonus_rounding_up_and_immunity_ends_it(town, ability, bonus):
    town.give("pistol", weapon=weapon(3))
    town.give("kris", weapon=weapon(5, damage="magical"))
    fight(town, abilities=[ability])
    assert attack(town) == bonus


def test_resistance_halves_each_bonus_on_its_own(town):
    town.give("pistol", "pistol", weapon=weapon(3))
    fight(town, abilities=["physical_resistance"])
    assert attack(town) == 2 + 2


@pytest.mark.parametrize(("family", "bonus"), [("aquatic", 7), ("beast", 5)])
def test_a_weapon_may_do_better_against_one_family(town, family, bonus):
    town.give("harpoon", weapon=weapon(5, against={"aquatic": 7}))
    fight(town, family=family)
    assert attack(town) == bonus


def test_a_side_effect_works_on_an_immune_monster(town):
    town.give("knuckles", weapon=weapon(1, on_win=[do("gain", money=1)]))
    fight(town, abilities=["physical_immunity"])
    assert attack(town, ("knuckles",), die=HIT) == 0
    assert town.sheet.money == 1


@pytest.mark.parametrize(("held", "money"), [("knuckles", 1), ("rifle", 0)])
def test_a_side_effect_is_a_choice_and_needs_the_weapon_in_hand(town, held, money):
    town.give("knuckles", weapon=weapon(1, on_win=[do("gain", money=1)]))
    town.give("rifle", weapon=weapon(5, hands=2))
    fight(town)
    assert town.values(Attack) == [("rifle",), ("knuckles",)]
    attack(town, (held,), die=HIT)
    assert town.sheet.money == money


def test_a_one_shot_weapon_is_discarded_and_buys_one_roll(town):
    town.give("bomb", weapon=weapon(8, hands=2, cost={"discard": True}))
    town.give("pistol", weapon=weapon(3))
    fight(town)
    assert [wield(town, "bomb"), attack(town)] == [8, 3]
    assert town.state.piles["common"].bottom == ("bomb",)


def test_two_one_shot_weapons_of_a_kind_can_be_thrown_together(town):
    town.give("bottle", "bottle", weapon=weapon(6, cost={"discard": True}))
    fight(town)
    town.choose(Wield, "bottle")
    assert wield(town, "bottle") == 12


def test_a_spell_is_exhausted_paid_for_and_rolled_and_lasts_the_fight(town):
    learn(town, "bolt", 6, modifier=-1, sanity=2)
    fight(town)
    assert [wield(town, "bolt", (5, 1)), attack(town)] == [6, 6]
    assert (town.sheet.exhausted, town.sheet.sanity) == (("bolt",), 3)


def test_a_spell_does_not_outlast_its_fight(town):
    learn(town, "bolt", 6)
    town.monster("gug")
    fight(town)
    assert wield(town, "bolt", HIT, die=HIT) == 6
    town.choose(Fight)
    assert town.why_not(Wield, "bolt") == "exhausted"
    assert attack(town) == 0


def test_a_failed_spell_is_still_paid_for_and_blocks_its_hands_for_the_round(town):
    learn(town, "bolt", 6, sanity=1)
    town.give("pistol", "pistol", weapon=weapon(2))
    fight(town)
    town.choose(Wield, "bolt", dice=[MISS])
    assert [attack(town), attack(town)] == [2, 4]
    assert town.sheet.sanity == 4


def test_spells_and_weapons_share_the_two_hands(town):
    learn(town, "spark", 3)
    learn(town, "storm", 9, hands=2)
    town.give("pistol", "pistol", weapon=weapon(2))
    fight(town)
    assert wield(town, "spark", HIT) == 3 + 2
    assert town.why_not(Wield, "storm") == "hands"


def test_a_spell_that_he_lets_go_of_frees_its_hands_and_is_gone(town):
    learn(town, "spark", 3)
    town.give("rifle", weapon=weapon(5, hands=2))
    fight(town)
    assert wield(town, "spark", HIT) == 3
    town.choose(Release, "spark")
    assert town.why_not(Wield, "spark") == "exhausted"
    assert attack(town) == 5


def test_having_cast_a_spell_that_works_he_cannot_flee_until_the_next_round(town):
    learn(town, "spark", 3)
    learn(town, "flash", 3)
    fight(town)
    town.choose(Wield, "spark", dice=[HIT])
    assert town.why_not(Flee) == "committed"
    attack(town)
    assert town.options(Flee)


def test_a_failed_spell_does_not_stop_him_fleeing(town):
    learn(town, "spark", 3)
    fight(town)
    town.choose(Wield, "spark", dice=[MISS])
    town.choose(Flee, dice=[HIT])
    assert (town.state.combat, town.sheet.stamina) == (None, 5)


def test_nor_does_it_when_he_holds_a_spell_from_an_earlier_round(town):
    learn(town, "spark", 3)
    learn(town, "flash", 3)
    fight(town)
    town.choose(Wield, "spark", dice=[HIT])
    attack(town)
    town.choose(Wield, "flash", dice=[MISS])
    assert town.options(Flee)


def test_a_failed_spell_does_not_take_back_an_attack_that_he_has_begun(town):
    for spell in ("spark", "flash"):
        learn(town, spell, 3)
    town.give("charm", weapon=weapon(1, hands=0, cost={"exhaust": True}))
    fight(town)
    town.choose(Wield, "spark", dice=[HIT])
    town.choose(Wield, "flash", dice=[MISS])
    assert town.why_not(Flee) == "committed"


def test_nothing_is_wasted_on_a_monster_that_is_immune_to_it(town):
    learn(town, "spark", 3)
    fight(town, abilities=["magical_immunity"])
    assert town.why_not(Wield, "spark") == "immune"


def test_he_cannot_pay_more_sanity_than_he_has(town):
    learn(town, "storm", 9, sanity=2)
    town.have(sanity=1)
    fight(town)
    assert town.why_not(Wield, "storm") == "sanity"


@pytest.mark.parametrize("die", [HIT, MISS])
def test_one_who_pays_his_last_sanity_for_a_spell_goes_insane_before_any_combat_check(town, die):
    learn(town, "storm", 9, sanity=2)
    town.have(sanity=2)
    fight(town)
    town.choose(Wield, "storm", dice=[die])
    assert [check.kind for check in town.checks] == ["spell"]
    assert (town.sheet.monster_trophies, town.sheet.space) == ((), "asylum")


def test_with_a_point_to_spare_he_makes_the_combat_check(town):
    learn(town, "storm", 9, sanity=2)
    town.have(sanity=3)
    fight(town)
    town.choose(Wield, "storm", dice=[HIT, HIT])
    assert (town.sheet.monster_trophies, town.sheet.space) == (("gug",), "library")


def test_a_last_spell_that_calls_up_a_monster_leaves_him_no_combat_check_either(town):
    town.give("hex", deck="spell", power=action("upkeep", do("monster"), **casting(sanity=5)))
    town.begin("upkeep")
    town.choose(Use, "hex", dice=[HIT])
    town.choose(Fight)
    assert (town.sheet.monster_trophies, town.sheet.space) == ((), "asylum")


@pytest.mark.parametrize(("cost", "left"), [(5, (1, 2)), (4, (1, 4))])
def test_a_last_spell_that_gets_him_lost_costs_the_penalty_at_once(town, cost, left):
    way_home = action("movement", do("return_home"), **casting(sanity=cost))
    town.give("thread", deck="spell", power=way_home)
    town.have(clues=4)
    town.place("leng_1")
    town.begin("movement")
    town.choose(Use, "thread", dice=[HIT])
    assert (town.sheet.absence, (town.sheet.sanity, town.sheet.clues)) == ("lost", left)


def test_an_action_spell_paid_with_his_last_sanity_resolves_too(town):
    town.give("hex", deck="spell", power=action("upkeep", do("gain", money=3), **casting(sanity=1)))
    town.have(sanity=1)
    town.begin("upkeep")
    town.choose(Use, "hex", dice=[HIT])
    assert (town.sheet.money, town.sheet.space) == (3, "asylum")


def test_what_reduces_losses_never_reduces_a_cost(town):
    learn(town, "bolt", 6, sanity=1)
    town.give("creed", modifiers=[mod("reduce_loss", vital="sanity")])
    fight(town)
    wield(town, "bolt", HIT)
    assert town.sheet.sanity == 4


def banishing(**cost):
    return {"use": "defeat", "max_toughness": 2, "cost": cost}


def test_a_banishing_beats_a_weak_monster_with_no_combat_check(town):
    town.give("torch", power=banishing(discard=True))
    fight(town, toughness=2, overwhelming=1)
    town.choose(Use, "torch")
    assert (town.sheet.monster_trophies, town.sheet.stamina, town.checks) == (("gug",), 5, [])


def test_a_banishing_is_no_use_on_a_tougher_one(town):
    town.give("torch", power=banishing(discard=True))
    fight(town, toughness=3)
    assert town.why_not(Use, "torch") == "too_tough"


def test_after_a_failed_banishing_he_may_still_attack_or_flee(town):
    town.give("name", deck="spell", power=banishing(**casting()))
    fight(town)
    town.choose(Use, "name", dice=[MISS])
    assert (town.sheet.stamina, town.why_not(Use, "name")) == (5, "exhausted")
    assert town.decision.options == (Attack(0, ()), Flee(0))


def test_one_whom_a_failed_banishing_drives_insane_takes_no_blow(town):
    town.give("name", deck="spell", power=banishing(**casting(sanity=1)))
    town.have(sanity=1, stamina=1)
    fight(town)
    town.choose(Use, "name", dice=[MISS])
    assert (town.sheet.space, town.sheet.stamina) == ("asylum", 1)


def test_resistance_halves_an_even_bonus_exactly(town):
    town.give("revolver", weapon=weapon(4))
    fight(town, abilities=["physical_resistance"])
    assert attack(town) == 2


def test_a_spell_with_a_side_effect_may_be_cast_on_an_immune_monster(town):
    spell = weapon(3, damage="magical", cost=casting(), on_win=[do("gain", clues=1)])
    town.give("chill", deck="spell", weapon=spell)
    fight(town, abilities=["magical_immunity"])
    assert (wield(town, "chill", HIT, die=HIT), town.sheet.clues) == (0, 1)


def test_one_weapon_is_not_paid_for_twice_in_a_round(town):
    town.give("cannon", weapon=weapon(4, cost={"money": 1}))
    town.have(money=2)
    fight(town)
    assert (wield(town, "cannon"), town.sheet.money) == (4, 1)
