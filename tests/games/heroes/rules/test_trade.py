"""Trade with the Junk Dealer."""

import pytest

from game.games.heroes.options import Buy, Discard, Equip, Give, Pass, Sell, Unequip
from tests.games.heroes.plain_cards import knack

pytestmark = pytest.mark.rule("D15")


def open_stall(road, **stock):
    """The last seat has won, and holds the crown. The first at the stall is asked."""
    for card, price in (stock or {"axe": 3}).items():
        road.write("items", card, deck="loot", price=price, copies=2)
    road.end_adventure(winner=len(road.sheets) - 1)
    road.go_on()


def then(road, *choice):
    road.choose(*choice)
    road.go_on()


def test_heroes_deal_from_the_weakest_to_the_strongest_until_all_pass_in_a_row(trio):
    for seat, (level, experience) in enumerate([(2, 3), (1, 9), (2, 4)]):
        trio.have(seat, level=level, experience=experience)
    open_stall(trio, axe=1)
    asked = []
    for answer in (Pass, Pass, Buy, Pass, Pass):
        asked += trio.decision.seats
        then(trio, answer)
    assert (asked, trio.decision.seats) == ([1, 0, 2, 1, 0], (2,))
    trio.choose(Pass)
    assert trio.state.phase == "opening"


@pytest.mark.rule("H13")
@pytest.mark.rule("H34")
def test_he_buys_at_the_price_with_his_experience_if_he_has_enough(road):
    road.have(experience=4)
    open_stall(road, axe=4, bow=5)
    assert road.why_not(Buy, "bow") == "experience"
    road.choose(Buy, "axe", 4)
    assert (road.sheet.experience, road.sheet.inventory) == (0, ("crown", "axe"))
    assert list(road.state.piles["dealer"]) == ["axe", "bow", "bow"]


def test_a_haggler_pays_one_less_but_never_nothing(road):
    road.innate(modifiers=[knack("haggles")])
    road.have(experience=9)
    open_stall(road, axe=4, bow=1)
    assert [deal.price for deal in road.options(Buy)] == [3, 1]


@pytest.mark.parametrize(("price", "paid"), [(1, 1), (4, 2), (5, 3), (9, 5)])
def test_he_sells_for_half_rounded_up_and_the_dealer_stocks_it(road, price, paid):
    road.give("ring", price=price)
    open_stall(road)
    assert road.why_not(Sell, "crown") == "no_price"
    road.choose(Sell, "ring")
    assert (road.sheet.experience, "ring" in road.state.piles["dealer"]) == (paid, True)


def test_experience_gained_in_trade_becomes_a_level_only_when_it_ends(pair):
    pair.give("ring", seat=1, price=9)
    pair.have(0, level=2, experience=3)
    pair.have(1, experience=8)
    open_stall(pair)
    then(pair, Sell)
    then(pair, Pass)
    assert (pair.sheets[1].level, pair.sheets[1].experience) == (1, 13)
    pair.choose(Pass)
    assert (pair.state.phase, pair.sheets[1].level, pair.sheets[1].experience) == ("opening", 2, 3)


def test_what_is_bought_or_given_does_not_change_hands_again_in_that_trade(pair):
    pair.have(0, experience=5)
    pair.give("ring", seat=1, price=2)
    open_stall(pair)
    then(pair, Give, "ring", 0)
    assert (pair.why_not(Sell, "ring"), pair.why_not(Give, "ring")) == ("just_traded",) * 2
    then(pair, Buy)
    then(pair, Pass)
    assert (pair.why_not(Sell, "axe"), pair.why_not(Give, "axe")) == ("just_traded",) * 2
    pair.choose(Pass)
    assert pair.sheet.traded == ()


def test_he_may_still_sell_the_copy_that_he_had_before(road):
    road.give("axe", deck="loot", price=3, copies=2)
    road.have(experience=3)
    open_stall(road)
    then(road, Buy)
    road.choose(Equip, "axe")
    then(road, Sell, "axe")
    assert (road.sheet.equipped, road.sheet.experience) == (("axe",), 2)


@pytest.mark.rule("H33")
@pytest.mark.parametrize("way_out", [(Sell,), (Give, "ring"), (Discard, "ring"), (Equip, "ring")])
def test_he_cannot_pass_with_more_than_three_unequipped_items(pair, way_out):
    pair.have(0, experience=1)
    pair.give("ring", "ring", "ring", seat=1, price=1)
    open_stall(pair)
    assert pair.why_not(Pass) == "too_many_items"
    pair.choose(*way_out)
    while pair.decision is None or pair.decision.seats != (1,):
        if pair.decision:
            pair.choose(Pass)
        pair.go_on()
    assert (len(pair.options(Pass)), pair.options(Discard)) == (1, [])


@pytest.mark.rule("H33")
def test_a_gift_that_overloads_one_who_has_passed_makes_him_deal_again(pair):
    pair.have(1, experience=1)
    pair.give("penny", "penny", "penny")
    open_stall(pair)
    then(pair, Pass)
    then(pair, Give, "crown")
    assert (pair.decision.seats, pair.why_not(Pass)) == ((0,), "too_many_items")


def test_changing_equipment_at_the_stall_is_no_deal(road):
    open_stall(road)
    road.choose(Equip)
    road.choose(Unequip)
    road.choose(Pass)
    assert road.state.phase == "opening"
