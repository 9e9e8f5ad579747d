"""Actions and wards, and what they cost. Aids are with the checks, banishings with the weapons."""

import pytest

from game.games.arkham.events import CardExhausted, PowerUsed
from game.games.arkham.options import Pass, Use
from tests.games.arkham.plain_cards import action, casting, do, each, offer, when
from tests.games.arkham.staging import HIT, MISS

PAY = do("gain", money=1)
HEAL = do("gain", stamina=1)


@pytest.mark.parametrize(
    ("phase", "offered"),
    [("upkeep", [True, False]), ("movement", [False, True]), ("either", [True, True])],
)
def test_an_action_is_offered_in_its_own_phase(town, phase, offered):
    town.give("purse", power=action(phase, PAY))
    town.begin("upkeep")
    in_upkeep = bool(town.options(Use))
    town.skip_to("movement")
    assert [in_upkeep, bool(town.options(Use))] == offered


def test_an_investigators_own_ability_is_used_once_a_turn(town):
    town.write("investigators", "professor", power=action("either", PAY))
    town.begin("upkeep")
    town.choose(Use, "professor")
    town.skip_to("movement")
    assert (town.sheet.money, town.why_not(Use, "professor")) == (1, "exhausted")


def test_each_copy_of_a_card_is_used_once_a_turn(town):
    town.give("purse", "purse", power=action("upkeep", PAY))
    town.begin("upkeep")
    town.choose(Use, "purse")
    town.choose(Use, "purse")
    assert (town.sheet.money, town.why_not(Use, "purse")) == (2, "exhausted")


@pytest.mark.parametrize(
    ("resource", "held", "most"),
    [("money", 3, 3), ("clues", 3, 3), ("moves", 3, 3), ("sanity", 5, 4), ("stamina", 5, 4)],
)
def test_a_cost_is_paid_in_full_and_never_with_his_last_point(town, resource, held, most):
    town.have(money=3, clues=3)
    town.give("dear", power=action("movement", do("terror"), **{resource: most + 1}))
    town.give("fair", power=action("movement", do("terror"), **{resource: most}))
    town.give("idle", power=action("movement", do("terror")))
    town.begin("movement")
    assert town.why_not(Use, "dear") == resource
    town.choose(Use, "fair")
    assert (getattr(town.sheet, resource), town.state.terror) == (held - most, 1)


def test_an_action_is_barred_by_its_condition_or_for_want_of_trophies(town):
    town.give("psalter", power=action("upkeep", PAY, when=when("status", status="blessed")))
    town.give("altar", power=action("upkeep", PAY, trophies=1))
    town.begin("upkeep")
    assert (town.why_not(Use, "psalter"), town.why_not(Use, "altar")) == ("condition", "trophies")


def test_there_are_no_movement_points_to_spend_in_an_other_world(town):
    town.give("tome", power=action("movement", PAY, moves=1))
    town.give("purse", power=action("movement", PAY))
    town.place("leng_1")
    town.begin("movement")
    assert town.why_not(Use, "tome") == "moves"
    town.choose(Use, "purse")
    assert (town.sheet.money, town.sheet.space) == (1, "leng_2")


@pytest.mark.parametrize(("die", "money"), [(HIT, 1), (MISS, 0)])
def test_a_spell_that_fails_has_no_effect_and_is_still_paid_for(town, die, money):
    town.give("hex", deck="spell", power=action("upkeep", PAY, **casting(-2, sanity=1)))
    town.begin("upkeep")
    town.choose(Use, "hex", dice=[(die,)])
    assert (town.sheet.money, town.sheet.sanity, town.sheet.exhausted) == (money, 4, ("hex",))


def hurt(town):
    town.have(stamina=4)


@pytest.mark.parametrize(
    ("effect", "give_it_a_point"),
    [
        (HEAL, hurt),
        (each(HEAL), hurt),
        (do("check", skill="lore", success=[HEAL], failure=[do("terror")]), hurt),
        (do("choose", options=[offer("Rest", HEAL), offer("Leave")]), hurt),
        (do("branch", when=when("has", what="clues"), then=[PAY]), lambda town: town.have(clues=1)),
        (do("banish", zone="sky"), lambda town: town.monster(at="sky")),
        (do("close_gate"), lambda town: town.open_gates("woods")),
        (do("doom", amount=-1), lambda town: town.doom(1)),
        (do("draw", deck="skill"), lambda town: town.write("cards", "judo", deck="skill")),
        (do("draw", deck="common", tag="tome"), lambda town: town.write("cards", "a", tome=True)),
        (do("shop", deck="common"), lambda town: town.have(money=3)),
        (do("end_status", status="member"), lambda town: town.make("member")),
        (do("return_home"), lambda town: town.place("leng_1")),
    ],
)
def test_an_action_that_could_do_nothing_is_barred(town, effect, give_it_a_point):
    town.give("wand", power=action("upkeep", effect))
    town.begin("upkeep")
    assert town.why_not(Use, "wand") == "pointless"
    town.choose(town.decision.options[0])
    give_it_a_point(town)
    town.begin("upkeep")
    assert town.values(Use) == ["wand"]


@pytest.mark.parametrize(
    ("effect", "phase", "space"),
    [
        (do("gain_moves", amount=1), "upkeep", "library"),
        (do("gain_moves", amount=1), "movement", "leng_1"),
        (do("move", to="bank"), "movement", "leng_1"),
    ],
)
def test_a_way_through_town_is_barred_when_he_cannot_take_it(town, effect, phase, space):
    town.give("car", power=action("either", effect))
    town.give("purse", power=action("either", PAY))
    town.place(space)
    town.begin(phase)
    assert town.why_not(Use, "car") == "pointless"


def ward(amount, **cost):
    return {"use": "ward", "vital": "stamina", "amount": amount, "cost": cost or {"exhaust": True}}


@pytest.mark.parametrize(("amount", "stamina"), [(1, 3), (4, 5), ("all", 5)])
def test_a_ward_takes_its_amount_off_a_loss(town, amount, stamina):
    town.give("cane", power=ward(amount))
    town.encounter(do("lose", stamina=3))
    assert (town.question.amount, town.question.vital) == (3, "stamina")
    town.choose(Use, "cane")
    assert (town.sheet.stamina, town.decision) == (stamina, None)


def test_wards_add_up_and_he_may_stop_when_he_likes(town):
    town.give("cane", "cane", "cane", power=ward(1, discard=True))
    town.encounter(do("lose", stamina=3))
    town.choose(Use, "cane")
    town.choose(Use, "cane")
    town.choose(Pass)
    assert (town.sheet.stamina, town.sheet.cards) == (4, ("cane",))


def test_a_ward_is_no_help_with_the_other_vital_or_with_a_cost(town):
    town.give("cane", power=ward(1))
    town.give("lancet", power=action("upkeep", do("lose", sanity=1), stamina=1))
    town.begin("upkeep")
    town.choose(Use, "lancet")
    assert (town.sheet.sanity, town.sheet.stamina, town.topic) == (4, 4, "upkeep")


@pytest.mark.parametrize(("die", "stamina"), [(HIT, 5), (MISS, 2)])
def test_a_warding_spell_must_be_cast(town, die, stamina):
    town.give("double", deck="spell", power=ward(3, **casting(sanity=1)))
    town.encounter(do("lose", stamina=3))
    town.choose(Use, "double", dice=[die])
    assert (town.sheet.sanity, town.sheet.stamina) == (4, stamina)


def test_a_used_card_may_still_be_given_up_for_its_other_use(town):
    town.give("cane", power=ward(1, discard=True))
    town.emit(CardExhausted(0, "cane"))
    town.encounter(do("lose", stamina=1))
    town.choose(Use, "cane")
    assert (town.sheet.stamina, town.sheet.cards, town.sheet.exhausted) == (5, (), ())


def test_each_use_of_a_power_is_announced(town):
    aid = {"use": "aid", "dice": 1, "cost": {"exhaust": True}}
    town.give(
        "tome", power=action("upkeep", do("check", skill="lore", failure=[do("lose", stamina=1)]))
    )
    town.give("charm", power=aid)
    town.give("cane", power=ward(1))
    town.begin("upkeep")
    town.choose(Use, "tome", dice=[MISS])
    town.choose(Use, "charm", dice=[MISS])
    town.choose(Use, "cane")
    assert [event.card for event in town.events(PowerUsed)] == ["tome", "charm", "cane"]


def test_no_ward_is_asked_for_once_the_loss_is_nothing(town):
    town.give("cane", "cane", power=ward(1))
    town.encounter(do("lose", stamina=1))
    town.choose(Use, "cane")
    assert (town.sheet.stamina, town.decision) == (5, None)
