"""Selling a power to a rival."""

import pytest

from game.games.heroes.options import Agree, AskFee, AttackHero, Haggle, Pass, Use
from tests.games.heroes.plain_cards import do
from tests.games.heroes.staging import TIE


@pytest.fixture
def haggling(trio):
    """The first seat has failed a trap, and both rivals sell a nudge that would save him."""
    for seat in (1, 2):
        trio.teach(do("nudge", amount=3), seat=seat, fee=True, mana=1, uses=2)
    trio.trap()
    trio.give("penny")
    trio.wear("ring")
    trio.have(experience=5)
    trio.go_to("s2", dice=[1])
    trio.choose(Haggle(1, "cooper", 1, 0, 0))
    return trio


@pytest.mark.rule("D10")
def test_a_fee_is_one_to_three_experience_or_an_item_of_the_inventory(haggling):
    assert haggling.decision.options == (
        *(AskFee(1, amount) for amount in (1, 2, 3)),
        AskFee(1, item="penny"),
    )


@pytest.mark.rule("D10")
@pytest.mark.parametrize(
    ("fee", "payer", "asker"),
    [(AskFee(1, 2), (3, ("penny",)), (2, ())), (AskFee(1, item="penny"), (5, ()), (0, ("penny",)))],
)
def test_an_accepted_fee_is_paid_and_binds_the_asker(haggling, fee, payer, asker):
    haggling.choose(fee)
    assert haggling.decision.options == (Agree(0), Pass(0))
    haggling.choose(Agree)
    assert [(each.experience, each.inventory) for each in haggling.sheets[:2]] == [payer, asker]
    assert (haggling.mana(1), haggling.state.exchange.passes) == (2, True)


@pytest.mark.rule("D10")
def test_a_declined_fee_costs_nothing_and_that_seat_asks_no_other_for_this_roll(haggling):
    haggling.choose(AskFee, 3)
    haggling.choose(Pass)
    assert (haggling.sheet.experience, haggling.mana(1)) == (5, 3)
    assert [deal.seat for deal in haggling.options(Haggle)] == [2]
    assert (haggling.aims(by=1), haggling.state.exchange.passes) == ([0], False)


@pytest.mark.rule("D10")
@pytest.mark.parametrize(
    ("experience", "terms", "fees"),
    [(0, {"fee": True}, None), (2, {}, None), (2, {"fee": True}, [1, 2])],
)
def test_a_fee_is_asked_only_where_the_power_allows_it_and_the_rival_can_pay(
    pair, experience, terms, fees
):
    pair.teach(do("reroll"), seat=1, **terms)
    pair.have(experience=experience)
    pair.trap()
    pair.go_to("s2", dice=[1])
    if fees:
        pair.choose(Haggle)
        assert pair.values(AskFee) == fees
    else:
        assert pair.decision.options == (Use(1, "cooper", 1, 0), Pass(1))


@pytest.mark.rule("D10")
@pytest.mark.parametrize(
    ("feat", "deals"),
    [
        (do("nudge", amount=1), [(0, 0), (1, 1)]),
        (do("nudge", amount=-1), [(0, 1), (1, 0)]),
        (do("reroll"), [(0, 0), (0, 1), (1, 1), (1, 0)]),
    ],
)
def test_in_a_duel_the_fee_is_asked_of_whoever_stands_to_gain(trio, feat, deals):
    for seat in range(3):
        trio.have(seat, experience=1)
    trio.teach(feat, seat=2, fee=True)
    trio.teach(feat, fee=True, selfish=True, mana=9)
    trio.place("s2", seat=1)
    trio.go_to("s2")
    trio.choose(AttackHero, dice=[TIE])
    assert [(deal.target, deal.payer) for deal in trio.options(Haggle)] == deals
