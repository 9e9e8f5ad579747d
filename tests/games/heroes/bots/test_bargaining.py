"""The normal bot's offers, threats, pleas and swaps."""

import pytest

from game.games.heroes import options as op
from game.games.heroes.bots import NormalBot
from tests.games.heroes.bots.moments import after_a_roll_in_a_fight
from tests.games.heroes.plain_cards import do, gain, hurt
from tests.games.heroes.staging import LOSE

SHIELD = op.Haggle(1, "cooper", 1, 0, payer=0)
THREAT = op.Haggle(1, "cooper", 1, 0, payer=0, is_a_threat=True)


def choice(road, seat=0):
    return NormalBot(0).decide(road.table(), seat)


def hit(trio, health, amount):
    """The first seat is about to be hurt, and the second has a shield for sale."""
    trio.teach(do("shield", amount=2), seat=1, mana=1, fee=True)
    trio.have(health=health, experience=3)
    trio.meet(hurt(amount))


def test_it_saves_a_rival_for_a_fee_which_he_pays(trio):
    hit(trio, health=2, amount=2)
    for seat, expected in ((1, SHIELD), (1, op.AskFee(1, 3)), (0, op.Agree(0))):
        assert choice(trio, seat) == expected
        trio.choose(expected)


def test_it_pleads_for_its_life_at_the_lowest_price_that_is_taken(trio):
    trio.have(1, experience=5)
    hit(trio, health=2, amount=2)
    for seat, expected in ((0, op.Plead(0)), (0, op.AskFee(0, 1)), (1, op.Use(1, "cooper", 1, 0))):
        assert choice(trio, seat) == expected
        trio.choose(expected)


def test_it_troubles_nobody_over_a_scratch_and_will_not_pay_much_for_one(trio):
    hit(trio, health=5, amount=1)
    assert [choice(trio, seat) for seat in (0, 1)] == [op.Pass(0), op.Pass(1)]
    trio.choose(SHIELD)
    trio.choose(op.AskFee(1, 3))
    assert choice(trio) == op.Pass(0)


def test_it_counters_a_price_that_is_too_high_and_takes_a_fair_counter(trio):
    hit(trio, health=3, amount=2)
    trio.choose(SHIELD)
    trio.choose(op.AskFee(1, 3))
    assert choice(trio) == op.AskFee(0, 1)
    trio.choose(op.AskFee(0, 1))
    assert choice(trio, 1) == op.Agree(1)


def test_it_sells_nobody_the_roll_that_wins_the_adventure(trio):
    trio.teach(do("nudge", amount=6), seat=1, mana=1, fee=True)
    trio.monster()
    trio.goal("slay", monster="wolf")
    trio.have(experience=3, health=1)
    table = after_a_roll_in_a_fight(trio, LOSE)
    assert SHIELD in table.decision.options
    assert NormalBot(0).decide(table, 1) == op.Pass(1)


def opening_a_chest(trio, die):
    """The leader has passed a rich lock's trial, and the second seat could take 1 from his die."""
    trio.teach(do("nudge", amount=-1), seat=1, mana=1)
    trio.lock(success=[gain(6)])
    trio.have(experience=3)
    trio.go_to("s2")
    trio.choose(op.PickLock, dice=[die])


@pytest.mark.parametrize(("die", "is_credible"), [(4, True), (6, False)])
def test_it_makes_and_pays_a_threat_only_if_it_is_credible(trio, die, is_credible):
    opening_a_chest(trio, die)
    assert choice(trio, 1) == (THREAT if is_credible else op.Pass(1))
    trio.choose(THREAT)
    trio.choose(op.AskFee(1, 2))
    assert choice(trio) == (op.Agree(0) if is_credible else op.Pass(0))


@pytest.mark.parametrize(("needs", "proposes"), [("mage", True), ("cleric", False)])
def test_it_proposes_a_swap_only_if_both_gain_by_it(pair, needs, proposes):
    pair.write("heroes", "cooper", **{"class": "mage"})
    pair.give("staff", type="weapon", classes=[needs], bonuses={"attack": 1})
    pair.give("axe", seat=1, type="weapon", classes=["warrior"], bonuses={"attack": 1})
    pair.end_adventure()
    table, bot = pair.table(), NormalBot(0)
    while op.Swap(0, "staff", 1, "axe") not in table.decision.options:
        table.choose(op.Pass(table.decision.seats[0]))
    assert isinstance(bot.decide(table, 0), op.Swap) == proposes
    table.choose(op.Swap(0, "staff", 1, "axe"))
    assert bot.decide(table, 1) == (op.Agree(1) if proposes else op.Pass(1))
