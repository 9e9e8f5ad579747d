"""Glory, and the boons that it buys."""

import pytest

from game.games.heroes.options import Accept, AttackHero, BuyBoon, Pass, RollDie
from game.games.heroes.rewards import (
    GLORY_A_CHAMPION,
    GLORY_A_QUEST,
    GLORY_A_WIN,
    GLORY_A_WOUNDED_BOSS,
)
from game.games.heroes.rules.perks import BOONS_OFFERED
from tests.games.heroes.plain_cards import do, gain, hurt, knack, offer, on, when
from tests.games.heroes.staging import LOSE, WIN, Road

pytestmark = pytest.mark.rule("D21")


def glories(road):
    return [sheet.glory for sheet in road.sheets]


def with_boons(road, **prices):
    for card, price in (prices or {"horse": 2, "sword": 3}).items():
        road.write("boons", card, price=price)
    return road


@pytest.mark.parametrize(("amount", "glory"), [(2, 3), (-5, 0)])
def test_a_card_gives_glory_or_takes_it_down_to_nothing(road, amount, glory):
    road.have(glory=1)
    road.meet(do("glory", amount=amount))
    assert road.sheet.glory == glory


def test_glory_may_be_a_cost_or_a_condition(road):
    offers = [offer(f"Pay {cost}", cost={"glory": cost}) for cost in (2, 3)]
    offers += [offer(f"Have {it}", when=when("has", what="glory", at_least=it)) for it in (2, 3)]
    road.location(offers=offers)
    road.have(glory=2)
    road.go_to("s2")
    assert road.values(Accept) == ["Pay 2", "Have 2"]
    assert road.why_not(Accept, "Pay 3") == "glory"
    road.choose(Accept, "Pay 2")
    assert road.sheet.glory == 0


@pytest.mark.parametrize(
    ("card", "glory"),
    [({"kind": "quest"}, GLORY_A_QUEST), ({}, 0), ({"kind": "quest", "permanent": True}, 0)],
)
def test_a_quest_that_is_done_pays_glory_unless_it_can_be_done_again(road, card, glory):
    road.location(offers=[offer("Help")], **card)
    road.go_to("s2")
    road.choose(Accept)
    assert road.sheet.glory == glory


def test_winning_an_adventure_pays_glory_which_outlasts_a_fall_and_the_adventure(road):
    road.have(glory=3)
    road.location(hurt(5), at="s1")
    road.monster("dragon")
    road.innate(shot=1)
    road.go_to("s1")
    road.go_to("s2")
    before = road.sheet.glory
    road.open_the_next()
    assert road.sheet.glory == before == 3 + GLORY_A_WOUNDED_BOSS + GLORY_A_WIN


@pytest.mark.rule("D12")
@pytest.mark.parametrize(
    ("champion", "dice", "paid"), [(1, WIN, [1, 0]), (0, LOSE, [0, 1]), (0, WIN, [0, 0])]
)
def test_beating_the_last_adventures_winner_in_a_duel_pays_glory(pair, champion, dice, paid):
    pair.open_the_next(winner=champion)
    for seat in (0, 1):
        pair.have(seat, health=1)
    pair.place("s2", seat=1)
    pair.go_to("s2")
    pair.choose(AttackHero, dice=[dice])
    assert glories(pair) == [GLORY_A_CHAMPION * each for each in paid]


def test_no_boons_are_offered_before_the_first_adventure(pair):
    with_boons(pair).have(glory=9)
    pair.begin(dice=[2])
    assert (pair.state.boons_offered, pair.topic) == ((), "move")


def test_a_later_adventure_lays_out_some_of_the_boons_that_have_a_price(road):
    with_boons(road, curse=0, **{f"boon{number}": 1 for number in range(BOONS_OFFERED + 2)})
    road.open_the_next()
    offered = road.state.boons_offered
    assert (len(set(offered)), "curse" in offered) == (BOONS_OFFERED, False)


def test_the_weakest_takes_one_free_and_then_each_buys_what_he_can_afford(pair):
    with_boons(pair).have(0, experience=1, glory=5)
    pair.have(1, glory=2)
    pair.open_the_next()
    assert pair.decision.options == (BuyBoon(1, "horse", 0), BuyBoon(1, "sword", 0))
    pair.choose(BuyBoon, "sword")
    assert pair.decision.options == (BuyBoon(1, "horse", 2), Pass(1))
    pair.choose(Pass)
    pair.choose(BuyBoon, "sword")
    pair.choose(BuyBoon, "horse")
    assert [sheet.boons for sheet in pair.sheets] == [("sword", "horse"), ("sword",)]
    assert (glories(pair), pair.state.phase) == ([0, 2], "turn")


def test_a_hero_alone_has_none_free_and_none_that_he_cannot_afford(road):
    with_boons(road).have(glory=2)
    road.open_the_next()
    assert (road.options(BuyBoon), road.why_not(BuyBoon, "sword")) == (
        [BuyBoon(0, "horse", 2)],
        "glory",
    )


def test_his_free_boon_is_never_one_that_he_has_already(pair):
    with_boons(pair, horse=2, sword=3, spurs=1)
    pair.twist(adventure="second", at_start=[do("boon", boon="horse")])
    pair.open_the_next()
    assert pair.values(BuyBoon) == ["spurs", "sword"]


@pytest.mark.parametrize(("adventures", "may_buy"), [(2, True), (3, False)])
def test_only_in_the_last_adventure_are_boons_also_bought_before_a_roll(adventures, may_buy):
    road = with_boons(Road(adventures=["first", "second", "third"][:adventures]))
    road.open_the_next()
    road.have(glory=2)
    road.give("penny")
    road.go_on()
    assert road.options(BuyBoon) == [BuyBoon(0, "horse", 2)] * may_buy
    if may_buy:
        road.choose(BuyBoon)
        assert (road.sheet.boons, road.sheet.glory, len(road.options(RollDie))) == (
            ("horse",),
            0,
            1,
        )


def test_a_boon_acts_at_once_is_had_only_once_and_lasts_to_the_end_of_the_adventure(road):
    road.write("boons", "horse", bonuses={"health": 2}, at_once=[gain(1)])
    road.meet(*[do("boon", boon="horse")] * 2)
    assert (road.sheet.boons, road.sheet.experience, road.health()) == (("horse",), 1, 7)
    road.open_the_next()
    assert (road.sheet.boons, road.health()) == ((), 5)


def test_a_boon_has_traits_and_a_power(road):
    power = {"feat": do("invoke", then=[gain(2)])}
    road.boon("aunt", power=power, triggers=[on("turn_began", gain(1))])
    road.begin()
    road.use(0, source="aunt", dice=[2])
    assert road.sheet.experience == 3


@pytest.mark.rule("D8")
def test_a_curse_that_lowers_his_maximums_never_fells_him(road):
    road.write("boons", "ague", bonuses={"health": -2, "mana": -2})
    road.have(health=1, mana=0)
    road.meet(do("boon", boon="ague"))
    assert (road.sheet.falls, road.health(), road.mana()) == (0, 1, 0)


def test_boons_that_bestow_each_other_on_everybody_come_to_an_end(trio):
    for card, other in (("itch", "scratch"), ("scratch", "itch")):
        spread = do("rivals", who="each", then=[do("boon", boon=other)])
        trio.write("boons", card, at_once=[spread, gain(1)])
    trio.meet(do("boon", boon="itch"))
    assert [(len(sheet.boons), sheet.experience) for sheet in trio.sheets] == [(2, 2)] * 3


@pytest.mark.rule("D19")
def test_he_keeps_the_extra_trick_that_a_lapsed_boon_let_him_hold(road):
    road.boon("sack", modifiers=[knack("hoards_tricks")])
    for card in "abcd":
        road.trick(card, feat=do("pilfer"))
    road.open_the_next()
    assert road.sheet.tricks == tuple("abcd")
