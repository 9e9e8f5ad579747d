"""Offers, threats and pleas."""

import pytest

from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Agree, AskFee, AttackHero, Haggle, Pass, Plead, Use
from tests.games.heroes.plain_cards import do, gain, hurt, on
from tests.games.heroes.staging import LOSE, TIE, WIN

pytestmark = pytest.mark.rule("D10")

OFFER = Haggle(1, "cooper", 1, 0, 0)
THREAT = Haggle(1, "cooper", 1, 0, 0, is_a_threat=True)


def before_a_trap(road, nudge, **terms):
    """Each rival can nudge a roll twice, and the first seat has something of each kind to pay."""
    for seat in (1, 2):
        road.teach(do("nudge", amount=nudge), seat=seat, mana=1, uses=2, **terms)
    road.trap()
    road.give("penny")
    road.wear("ring")
    road.trick("tickle", feat=do("leap"))
    road.have(experience=5)
    return road


def fill_hand(road, seat):
    for card in ("one", "two", "three"):
        road.trick(card, seat=seat, feat=do("leap"))


@pytest.fixture
def failed(trio):
    before_a_trap(trio, 3).go_to("s2", dice=[1])
    return trio


@pytest.fixture
def passed(trio):
    before_a_trap(trio, -3).go_to("s2", dice=[6])
    return trio


def purses(road):
    return [(each.experience, each.inventory, each.tricks) for each in road.sheets[:2]]


def experiences(road):
    return [sheet.experience for sheet in road.sheets]


# Offers


def test_a_price_is_one_to_three_experience_a_trick_or_an_item_of_the_inventory(failed):
    failed.choose(OFFER)
    assert failed.decision.options == (
        *(AskFee(1, amount) for amount in (1, 2, 3)),
        AskFee(1, item="tickle"),
        AskFee(1, item="penny"),
    )


@pytest.mark.rule("D19")
def test_one_whose_hand_is_full_cannot_ask_for_a_trick(trio):
    fill_hand(before_a_trap(trio, 3), seat=1)
    trio.go_to("s2", dice=[1])
    trio.choose(OFFER)
    assert [fee.item for fee in trio.options(AskFee) if fee.item] == ["penny"]


@pytest.mark.parametrize(
    ("fee", "payer", "asker"),
    [
        (AskFee(1, 2), (3, ("penny",), ("tickle",)), (2, (), ())),
        (AskFee(1, item="penny"), (5, (), ("tickle",)), (0, ("penny",), ())),
        (AskFee(1, item="tickle"), (5, ("penny",), ()), (0, (), ("tickle",))),
    ],
)
def test_an_accepted_offer_is_paid_and_binds_the_asker(failed, fee, payer, asker):
    failed.choose(OFFER)
    failed.choose(fee)
    failed.choose(Agree)
    assert purses(failed) == [payer, asker]
    assert (failed.mana(1), failed.state.exchange.passes) == (2, True)


def test_a_declined_offer_costs_nothing_and_that_seat_makes_no_other_in_this_window(failed):
    failed.choose(OFFER)
    failed.choose(AskFee, 3)
    failed.choose(Pass)
    assert (failed.sheet.experience, failed.mana(1)) == (5, 3)
    assert [deal.seat for deal in failed.options(Haggle)] == [2]
    assert (failed.aims(by=1), failed.state.exchange.passes) == ([0], False)


def test_he_counters_with_less_experience_or_with_something_else_and_never_with_more(failed):
    failed.choose(OFFER)
    failed.choose(AskFee, 2)
    assert failed.options(AskFee) == [
        AskFee(0, 1),
        AskFee(0, item="tickle"),
        AskFee(0, item="penny"),
    ]


@pytest.mark.parametrize(("answer", "paid"), [(Agree, 1), (Pass, 0)])
def test_a_counter_is_taken_or_left_and_not_countered_again(failed, answer, paid):
    failed.choose(OFFER)
    failed.choose(AskFee, 3)
    failed.choose(AskFee, 1)
    assert failed.decision.options == (Agree(1), Pass(1))
    failed.choose(answer)
    assert (experiences(failed), failed.state.exchange.passes) == ([5 - paid, paid, 0], bool(paid))


@pytest.mark.parametrize(("experience", "fees"), [(0, None), (2, [1, 2])])
def test_a_price_is_asked_only_of_a_rival_who_can_pay_it(pair, experience, fees):
    pair.teach(do("reroll"), seat=1)
    pair.have(experience=experience)
    pair.trap()
    pair.go_to("s2", dice=[1])
    if fees:
        pair.choose(OFFER)
        assert pair.values(AskFee) == fees
    else:
        assert pair.decision.options == (Use(1, "cooper", 1, 0), Pass(1))


@pytest.mark.rule("D19")
def test_a_trick_is_sold_like_any_power_and_is_gone_only_if_it_is_played(pair):
    pair.trick("coin", seat=1, feat=do("nudge", amount=3))
    pair.have(experience=1)
    pair.trap()
    pair.go_to("s2", dice=[1])
    pair.choose(Haggle(1, "coin", 1, 0, 0))
    assert pair.sheets[1].tricks == ("coin",)
    pair.choose(Agree)
    assert (purses(pair), pair.health()) == ([(0, (), ()), (1, (), ())], 5)


@pytest.mark.parametrize(
    ("feat", "offers", "threats"),
    [
        (do("nudge", amount=1), [(0, 0), (1, 1)], [(0, 1), (1, 0)]),
        (do("nudge", amount=-1), [(0, 1), (1, 0)], [(0, 0), (1, 1)]),
        (do("reroll"), *[[(0, 0), (0, 1), (1, 1), (1, 0)]] * 2),
    ],
)
def test_in_a_duel_he_offers_to_whoever_would_gain_and_threatens_whoever_would_lose(
    trio, feat, offers, threats
):
    for seat in range(3):
        trio.have(seat, experience=1)
    trio.teach(feat, seat=2)
    trio.place("s2", seat=1)
    trio.go_to("s2")
    trio.choose(AttackHero, dice=[TIE])
    deals = trio.options(Haggle)
    assert [(it.target, it.payer) for it in deals if not it.is_a_threat] == offers
    assert [(it.target, it.payer) for it in deals if it.is_a_threat] == threats


# A power that is its owner's trade


@pytest.mark.rule("H27")
def test_his_trade_costs_him_mana_only_when_nobody_pays_for_it(trio):
    before_a_trap(trio, 1, fee=True).go_to("s2", dice=[1])
    trio.choose(OFFER)
    trio.choose(AskFee, 1)
    trio.choose(Agree)
    assert trio.mana(1) == 3
    trio.use(0, by=1)
    assert trio.mana(1) == 2


@pytest.mark.rule("H27")
@pytest.mark.parametrize(
    ("terms", "deals"), [({"fee": True}, [OFFER]), ({}, []), ({"fee": True, "health": 5}, [])]
)
def test_with_no_mana_he_can_still_offer_his_trade_but_not_give_it_or_threaten_with_it(
    pair, terms, deals
):
    pair.teach(do("reroll"), seat=1, mana=1, **terms)
    pair.teach(do("flip"))
    pair.have(experience=1)
    pair.have(1, mana=0)
    pair.trap()
    pair.go_to("s2", dice=[1])
    assert (pair.options(Haggle), pair.aims(by=1)) == (deals, [])
    if deals:
        pair.choose(OFFER)
        pair.choose(Agree, dice=[6])
        assert (pair.state.exchange.passes, pair.mana(1), experiences(pair)) == (True, 0, [0, 1])


# Threats


def test_a_threat_that_is_refused_must_be_carried_out_at_its_usual_cost(trio):
    before_a_trap(trio, -3, fee=True).go_to("s2", dice=[6])
    trio.choose(THREAT)
    trio.choose(AskFee, 2)
    trio.choose(Pass)
    assert (experiences(trio), trio.mana(1), trio.state.exchange.passes) == ([5, 0, 0], 2, False)


def test_so_must_one_whose_maker_turns_the_counter_down(passed):
    passed.choose(THREAT)
    passed.choose(AskFee, 2)
    passed.choose(AskFee, 1)
    passed.choose(Pass)
    assert (experiences(passed), passed.state.exchange.passes) == ([5, 0, 0], False)


def test_a_rival_who_is_bought_off_stays_out_for_the_rest_of_the_turn_and_no_longer(trio):
    before_a_trap(trio, -3).trap(success=[do("trial", stat="speed", difficulty=1)])
    trio.go_to("s2", dice=[6])
    trio.choose(THREAT)
    trio.choose(AskFee, 2)
    trio.choose(Agree)
    assert (experiences(trio), trio.mana(1), trio.decision.seats) == ([3, 2, 0], 3, (2,))
    trio.all_pass(dice=[6])
    assert (trio.stage, trio.decision.seats) == ("trial", (2,))
    trio.let_it_be()
    trio.begin(seat=2, dice=[6])
    assert trio.decision.seats == (1,)


def test_one_who_is_bought_off_and_then_attacked_may_defend_himself(pair):
    pair.teach(do("nudge", amount=-3), seat=1)
    pair.have(experience=1)
    pair.place("s2", seat=1)
    pair.begin(dice=[6])
    pair.choose(THREAT)
    pair.choose(Agree)
    pair.walk("s2")
    pair.choose(AttackHero, dice=[WIN])
    assert (pair.aims(by=1), pair.options(Haggle)) == ([0], [])


def test_a_threat_may_be_to_help_the_monster(pair):
    pair.teach(do("boost", amount=2), seat=1)
    pair.have(experience=1)
    pair.monster()
    pair.go_to("s2", dice=[LOSE])
    assert pair.options(Haggle) == [Haggle(1, "cooper", 1, MONSTER, 0, is_a_threat=True)]


# Pleas


def test_any_rival_may_take_a_plea_by_helping_and_only_he_is_paid(failed):
    failed.choose(Plead)
    failed.choose(AskFee, 2)
    assert (failed.topic, failed.decision.seats) == ("plea", (1, 2))
    failed.choose(Pass(1))
    failed.use(0, by=2)
    assert (experiences(failed), failed.state.exchange.passes) == ([3, 0, 2], True)


def test_a_plea_that_nobody_takes_costs_nothing_and_is_not_made_again_in_that_window(failed):
    failed.choose(Plead)
    failed.choose(AskFee, 3)
    for seat in (1, 2):
        failed.choose(Pass(seat))
    assert (failed.topic, experiences(failed), failed.options(Plead)) == ("react", [5, 0, 0], [])


@pytest.mark.parametrize(("answer", "after"), [(Agree, ("react", 2)), (Pass, ("plea", 5))])
def test_a_rival_may_counter_a_plea_with_an_offer_which_is_taken_or_left(failed, answer, after):
    failed.choose(Plead)
    failed.choose(AskFee, 1)
    failed.choose(OFFER)
    failed.choose(AskFee, 3)
    assert failed.decision.options == (Agree(0), Pass(0))
    failed.choose(answer)
    assert (failed.topic, failed.sheet.experience) == after


def test_one_whose_hand_is_full_cannot_take_a_plea_that_pays_a_trick(trio):
    fill_hand(before_a_trap(trio, 3), seat=1)
    trio.go_to("s2", dice=[1])
    trio.choose(Plead)
    trio.choose(AskFee(0, item="tickle"))
    assert (trio.aims(by=1), trio.aims(by=2)) == ([], [0])


@pytest.mark.parametrize(
    ("nudge", "die", "may_plead"), [(3, 1, True), (2, 1, False), (3, 4, False)]
)
def test_he_pleads_only_when_he_is_in_trouble_that_a_rival_could_get_him_out_of(
    trio, nudge, die, may_plead
):
    before_a_trap(trio, nudge).go_to("s2", dice=[die])
    assert bool(trio.options(Plead)) == may_plead


# What follows a bargain


@pytest.mark.parametrize(("answer", "gains"), [(Agree, [1, 1, 0]), (Pass, [0, 0, 0])])
@pytest.mark.parametrize("deal", [OFFER, THREAT])
def test_a_bargain_that_is_struck_sets_off_the_traits_of_both_sides(trio, deal, answer, gains):
    before_a_trap(trio, -3 if deal.is_a_threat else 3)
    for seat in range(3):
        trio.innate(seat, triggers=[on("bargain_struck", do("glory", amount=1))])
    trio.go_to("s2", dice=[3])
    trio.choose(deal)
    trio.choose(AskFee, 1)
    trio.choose(answer)
    assert [sheet.glory for sheet in trio.sheets] == gains


@pytest.mark.rule("D9")
def test_a_leap_that_is_pleaded_for_is_paid_with_all_its_sequels_though_it_lands_him_in_a_grave(
    pair,
):
    pair.trick("rope", seat=1, feat=do("leap"), then=[gain(1)])
    pair.innate(1, triggers=[on("bargain_struck", gain(2)), on("trick_played", gain(4))])
    pair.location(hurt(9), at="s1")
    pair.monster()
    pair.have(experience=1)
    pair.go_to("s2")
    pair.into_the_round(LOSE)
    pair.choose(Plead)
    pair.use(0, by=1, source="rope")
    assert (experiences(pair), pair.sheet.falls, pair.decision) == ([0, 8], 1, None)
