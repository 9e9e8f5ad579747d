"""Trade with the Junk Dealer: a first pick each, and then one visit each."""

import pytest

from game.games.heroes.options import Agree, Buy, Discard, Equip, Give, Pass, Sell, Swap, Unequip
from tests.games.heroes.plain_cards import knack

pytestmark = pytest.mark.rule("D15")


def open_stall(road, **stock):
    """The last seat has won, and holds the crown. The first at the stall is asked."""
    for card, price in (stock or {"axe": 3}).items():
        road.write("items", card, deck="loot", price=price, copies=2)
    road.end_adventure(winner=len(road.sheets) - 1)
    go_on(road)


def open_visits(road, **stock):
    """The same, once all have passed up their first picks."""
    open_stall(road, **stock)
    while road.question.is_first_pick:
        then(road, Pass)


def go_on(road):
    while road.decision is None and road.state.phase == "trade":
        road.go_on()


def then(road, *choice):
    road.choose(*choice)
    go_on(road)


def test_from_the_weakest_to_the_strongest_each_has_one_first_pick_and_then_one_visit(trio):
    for seat, (level, experience) in enumerate([(2, 3), (1, 9), (2, 4)]):
        trio.have(seat, level=level, experience=experience)
    open_stall(trio, axe=1, bow=1)
    asked = []
    for answer in ([Buy, "axe"], [Pass], [Pass], [Buy, "bow"], [Buy, "bow"], *[[Pass]] * 3):
        asked += [(*trio.decision.seats, trio.question.is_first_pick)]
        then(trio, *answer)
    assert asked == [(1, True), (0, True), (2, True), *[(1, False)] * 3, (0, False), (2, False)]
    assert trio.state.phase == "opening"


def test_at_his_first_pick_he_may_sell_to_afford_it_but_make_no_other_deal(pair):
    pair.have(1, experience=9)
    pair.give("ring", price=6)
    open_stall(pair)
    assert pair.decision.options == (Pass(0), Sell(0, "ring", 3))
    pair.choose(Sell)
    then(pair, Buy)
    assert (pair.sheet.inventory, pair.decision.seats) == (("axe",), (1,))


def test_a_hero_alone_has_only_his_visit(road):
    road.have(experience=9)
    open_stall(road)
    assert not road.question.is_first_pick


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
    open_visits(pair)
    pair.choose(Sell)
    then(pair, Pass)
    assert (pair.sheets[1].level, pair.sheets[1].experience) == (1, 13)
    pair.choose(Pass)
    assert (pair.state.phase, pair.sheets[1].level, pair.sheets[1].experience) == ("opening", 2, 3)


def test_what_is_bought_or_given_does_not_change_hands_again_in_that_trade(pair):
    pair.have(0, experience=5)
    pair.give("ring", seat=1, price=2)
    open_visits(pair)
    pair.choose(Give, "ring", 0)
    then(pair, Pass)
    assert (pair.why_not(Sell, "ring"), pair.why_not(Give, "ring")) == ("just_traded",) * 2
    pair.choose(Buy)
    assert (pair.why_not(Sell, "axe"), pair.why_not(Give, "axe")) == ("just_traded",) * 2
    assert pair.options(Swap) == []
    pair.choose(Pass)
    assert pair.sheet.traded == ()


def test_he_may_still_sell_the_copy_that_he_had_before(road):
    road.give("axe", deck="loot", price=3, copies=2)
    road.have(experience=3)
    open_stall(road)
    road.choose(Buy)
    road.choose(Equip, "axe")
    road.choose(Sell, "axe")
    assert (road.sheet.equipped, road.sheet.experience) == (("axe",), 2)


@pytest.mark.parametrize(
    ("answer", "packs"),
    [(Agree, [("bead", "crown"), ("ring",)]), (Pass, [("ring", "bead"), ("crown",)])],
)
def test_he_may_propose_one_swap_to_a_rival_who_takes_it_or_leaves_it(pair, answer, packs):
    pair.have(1, experience=1)
    pair.give("ring", "bead")
    open_visits(pair)
    pair.choose(Swap(0, "ring", 1, "crown"))
    assert pair.decision.options == (Agree(1), Pass(1))
    pair.choose(answer)
    assert [sheet.inventory for sheet in pair.sheets] == packs
    assert (pair.decision.seats, pair.options(Swap)) == ((0,), [])


@pytest.mark.rule("H33")
@pytest.mark.parametrize("way_out", [(Sell,), (Give, "ring"), (Discard, "ring"), (Equip, "ring")])
def test_he_cannot_end_his_visit_with_more_than_three_unequipped_items(pair, way_out):
    pair.have(0, experience=1)
    pair.give("ring", "ring", "ring", seat=1, price=1)
    open_visits(pair)
    assert pair.why_not(Pass) == "too_many_items"
    pair.choose(*way_out)
    assert (len(pair.options(Pass)), pair.options(Discard)) == (1, [])


@pytest.mark.rule("H33")
def test_no_gift_overloads_one_who_has_had_his_visit(pair):
    pair.have(1, experience=1)
    pair.give("penny", "penny", "penny")
    open_visits(pair)
    then(pair, Pass)
    assert pair.why_not(Give, "crown") == "no_room"


@pytest.mark.rule("H33")
def test_a_gift_may_overload_one_whose_visit_is_to_come(pair):
    pair.have(0, experience=1)
    pair.give("penny", "penny", "penny")
    open_visits(pair)
    then(pair, Give, "crown")
    assert (pair.decision.seats, pair.why_not(Pass)) == ((0,), "too_many_items")


def test_he_changes_his_equipment_freely_during_his_visit(road):
    open_stall(road)
    road.choose(Equip)
    road.choose(Unequip)
    road.choose(Pass)
    assert road.state.phase == "opening"
