"""Blessings, curses, retainers, loans, the Deputy and the Lodge."""

import pytest

from game.games.arkham.events import EncounterDrawn, LoanDefaulted
from game.games.arkham.options import Attack, Drive, Evade, Fight, RepayLoan, SetSliders, Use, Walk
from tests.games.arkham.plain_cards import action, do
from tests.games.arkham.staging import HIT, MISS

STAY = (0, 0, 0)


def upkeep(town, *dice):
    """A curse is rolled for before he acts, and all else after."""
    early = list(dice[:1]) if "cursed" in town.sheet.statuses else []
    town.begin("upkeep", dice=early)
    town.choose(SetSliders, STAY, dice=dice[len(early) :])


def become(status):
    return do("become", status=status)


@pytest.mark.parametrize("status", ["blessed", "cursed", "retainer"])
def test_a_blessing_a_curse_or_a_retainer_ends_on_an_upkeep_roll_of_one(town, status):
    town.make(status)
    upkeep(town, 2)
    assert town.sheet.statuses == (status,)
    upkeep(town, 1)
    assert town.sheet.statuses == ()


@pytest.mark.parametrize("status", ["blessed", "cursed", "retainer", "loan"])
def test_nothing_is_rolled_on_the_first_upkeep_after_it_is_gained(town, status):
    town.encounter(become(status))
    upkeep(town)
    upkeep(town, 6)
    assert town.sheet.statuses == (status,)


@pytest.mark.parametrize(("held", "gained"), [("blessed", "cursed"), ("cursed", "blessed")])
def test_a_blessing_and_a_curse_cancel_out(town, held, gained):
    town.make(held)
    town.encounter(become(gained))
    assert town.sheet.statuses == ()


@pytest.mark.parametrize("status", ["blessed", "cursed", "retainer", "loan", "deputy", "member"])
def test_he_holds_one_of_each_at_most(town, status):
    town.make(status)
    town.encounter(become(status))
    assert (town.sheet.statuses, town.sheet.money) == ((status,), 0)


def test_a_retainer_pays_two_dollars_even_as_it_ends(town):
    town.make("retainer")
    upkeep(town, 1)
    assert town.sheet.money == 2


@pytest.mark.parametrize(("status", "dice", "threshold"), [("blessed", [], 4), ("cursed", [1], 5)])
def test_upkeep_keeps_a_blessing_for_his_checks_and_sheds_a_curse_first(
    town, status, dice, threshold
):
    town.give("tome", power=action("upkeep", do("check", skill="lore")))
    town.make(status)
    town.begin("upkeep", dice=dice)
    town.choose(Use, "tome", dice=[HIT])
    assert town.checks[0].threshold == threshold


@pytest.mark.parametrize(("die", "money"), [(1, 4), (3, 4), (4, 5)])
def test_a_loan_costs_a_dollar_on_one_to_three(town, die, money):
    town.make("loan")
    town.have(money=5)
    upkeep(town, die)
    assert (town.sheet.money, town.sheet.statuses) == (money, ("loan",))


def test_one_who_cannot_pay_loses_his_items_and_the_loan_and_never_borrows_again(town):
    town.make("loan")
    town.give("lamp", "rope", "service_revolver")
    town.give("dog", deck="ally")
    upkeep(town, 3)
    assert (town.sheet.cards, town.sheet.statuses) == (("service_revolver", "dog"), ())
    town.encounter(become("loan"))
    assert (town.sheet.money, town.sheet.statuses) == (0, ())


def test_his_wages_come_in_time_to_pay_the_interest(town):
    town.make("loan", "retainer")
    upkeep(town, 6, 1)
    assert (town.sheet.money, town.sheet.defaulted) == (1, False)


def test_ten_dollars_clear_a_loan_before_any_interest_and_he_may_borrow_again(town):
    town.make("loan")
    town.have(money=10)
    town.begin("upkeep")
    town.choose(RepayLoan)
    town.choose(SetSliders, STAY)
    assert (town.sheet.money, town.sheet.statuses) == (0, ())
    town.encounter(become("loan"))
    assert town.sheet.money == 10


def test_nine_dollars_do_not_clear_a_loan(town):
    town.make("loan")
    town.have(money=9)
    town.begin("upkeep")
    assert town.why_not(RepayLoan) == "money"


@pytest.fixture
def deputy(pair):
    pair.encounter(become("deputy"))
    return pair


def test_the_deputy_has_a_gun_a_wagon_and_a_dollar_a_turn(deputy):
    upkeep(deputy)
    upkeep(deputy)
    assert (set(deputy.sheet.cards), deputy.sheet.money) == (
        {"service_revolver", "patrol_wagon"},
        2,
    )


def test_there_is_one_deputy(deputy):
    deputy.encounter(become("deputy"), seat=1)
    assert deputy.sheets[1].statuses == ()


@pytest.mark.parametrize(("die", "kept"), [(1, False), (2, True)])
def test_his_gun_adds_three_and_his_wagon_is_lost_on_a_one_after_a_fight(deputy, die, kept):
    deputy.encounter(do("monster"))
    deputy.choose(Fight)
    deputy.choose(Attack, dice=[(HIT,) * (3 + 3), die])
    assert ("patrol_wagon" in deputy.sheet.cards) == kept


def test_the_wagon_is_rolled_for_after_a_fight_that_fells_him_too(town):
    town.give("patrol_wagon")
    town.have(stamina=1)
    town.encounter(do("monster"))
    town.choose(Evade, dice=[MISS, 1])
    assert (town.sheet.space, town.sheet.cards) == ("hospital", ())


@pytest.mark.parametrize(("die", "kept"), [(1, False), (2, True)])
def test_the_wagon_is_lost_on_a_one_when_he_returns_from_an_other_world(deputy, die, kept):
    deputy.open_gate("leng", at="woods")
    deputy.place("leng_2")
    deputy.begin("movement", dice=[die])
    assert ("patrol_wagon" in deputy.sheet.cards) == kept


def test_the_wagon_takes_him_anywhere_in_town_in_place_of_his_move(deputy):
    deputy.monster(at="merchant")
    deputy.begin("movement")
    ways = deputy.options(Walk) + deputy.options(Drive)
    assert len(ways) == len({way.space for way in ways}) == 9 + 26 - 1
    assert "docks" in deputy.values(Drive)
    deputy.choose(Drive, "train_station")
    assert (deputy.sheet.space, deputy.checks) == ("train_station", [])
    assert not deputy.options(Walk) + deputy.options(Drive)


def test_he_must_get_past_the_monsters_to_reach_the_wagon(deputy):
    deputy.monster()
    deputy.begin("movement")
    deputy.choose(Drive, "bank")
    deputy.choose(Evade, dice=[HIT])
    assert deputy.sheet.space == "bank"


def test_having_set_out_on_foot_he_cannot_drive(deputy):
    deputy.monster(at="university")
    deputy.begin("movement")
    deputy.walk("university")
    assert not deputy.options(Drive)


@pytest.mark.parametrize(
    ("effect", "moves", "can_drive"),
    [
        (do("gain", clues=1), 0, True),
        (do("gain", clues=1), 1, False),
        (do("move", to="bank"), 0, False),
    ],
)
def test_a_card_that_takes_movement_or_moves_him_rules_out_the_wagon(
    deputy, effect, moves, can_drive
):
    deputy.give("tome", power=action("movement", effect, moves=moves))
    deputy.begin("movement")
    deputy.choose(Use, "tome")
    assert bool(deputy.options(Drive)) == can_drive


@pytest.mark.rule("G11")
def test_the_wagon_may_drive_him_into_a_gate(deputy):
    deputy.open_gate("leng", at="square")
    deputy.begin("movement")
    deputy.choose(Drive, "square")
    assert deputy.sheet.space == "leng_1"


@pytest.mark.parametrize(
    ("statuses", "space", "card"),
    [([], "lodge", "hall"), (["member"], "lodge", "sanctum"), (["member"], "diner", "pie")],
)
def test_a_member_of_the_lodge_meets_its_inner_sanctum(town, statuses, space, card):
    gift = [do("gain", money=1)]
    town.write("encounters", "hall", location="lodge", effects=gift)
    town.write("encounters", "sanctum", location="lodge", effects=gift, members=True)
    town.write("encounters", "pie", location="diner", effects=gift)
    town.make(*statuses)
    town.place(space)
    for _ in range(2):
        town.begin("encounters")
        assert [event.card for event in town.events(EncounterDrawn)] == [card]


def test_without_the_wagon_nobody_drives(town):
    town.make("deputy")
    town.begin("movement")
    assert town.options(Walk)
    assert not town.options(Drive)


def test_a_default_bars_him_from_loans_and_from_nothing_else(town):
    town.emit(LoanDefaulted(0))
    town.encounter(become("loan"), become("blessed"))
    assert town.sheet.statuses == ("blessed",)
