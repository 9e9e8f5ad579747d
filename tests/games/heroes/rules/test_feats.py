"""What each feat does."""

import pytest

from game.games.heroes.events import FightEnded, HealthChanged
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import AttackHero, Retreat
from tests.games.heroes.plain_cards import do, gain, offer
from tests.games.heroes.staging import LOSE, TIE, WIN

ARROW = do("strike", amount=1)
LESSON = do("invoke", then=[gain(1)])


def test_a_blow_that_is_shielded_whole_has_no_other_effect(road):
    road.teach(do("shield", amount=1))
    road.monster(on_hit=[do("mana", amount=-1)])
    road.go_to("s2", dice=[LOSE])
    road.use(0)
    assert (road.health(), road.mana()) == (5, 3)


def test_a_strike_in_a_tied_round_is_not_the_monsters_hit(pair):
    pair.teach(ARROW, seat=1)
    pair.monster(on_hit=[do("mana", amount=-1)], health=3)
    pair.go_to("s2")
    pair.into_the_round(WIN)
    pair.use(0, by=1)
    assert (pair.health(), pair.mana()) == (4, 3)


@pytest.mark.rule("H22")
def test_a_rival_may_boost_the_monsters_blow(pair):
    pair.teach(do("boost", amount=2), seat=1)
    pair.monster()
    pair.go_to("s2", dice=[LOSE])
    pair.use(MONSTER, by=1)
    assert pair.events(HealthChanged) == [HealthChanged(0, -3, "wolf")]


def test_a_boost_is_lost_if_the_round_is_then_turned(pair):
    pair.teach(do("boost", amount=2))
    pair.teach(do("swap"), seat=1)
    pair.monster(health=3)
    pair.go_to("s2", dice=[WIN])
    pair.use(0)
    pair.use(0, by=1)
    assert (pair.health(), pair.sector().wounds) == (4, 0)


@pytest.mark.parametrize("feat", [do("boost", amount=1), do("shield", amount=1), do("swap")])
def test_a_tie_leaves_nothing_to_boost_shield_or_swap(road, feat):
    road.teach(feat)
    road.monster(health=3)
    road.go_to("s2", dice=[TIE, WIN if feat["do"] == "boost" else LOSE])
    assert (road.topic, road.state.exchange.victor is None) == ("react", False)


@pytest.mark.parametrize(
    ("feat", "target", "rolled", "wounds"),
    [
        (do("nudge", amount=2), 0, [], 1),
        (do("nudge", amount=1), 0, [LOSE], None),
        (do("nudge", amount=-2), MONSTER, [], 1),
        (do("flip"), 0, [], 1),
        (do("flip"), MONSTER, [], None),
        (do("swap"), 0, [], 1),
        (do("reroll"), 0, [4], 1),
        (do("reroll"), MONSTER, [2, WIN], 1),
        (do("reroll"), 0, [1], None),
    ],
)
def test_a_round_lost_two_to_three_is_decided_by_the_dice_as_they_are_left(
    road, feat, target, rolled, wounds
):
    road.teach(feat)
    road.monster(health=3)
    road.go_to("s2", dice=[(2, 3)])
    road.use(target, dice=rolled)
    assert (road.health(), road.sector().wounds) == ((4, 0) if wounds is None else (5, wounds))


@pytest.mark.parametrize(
    ("feat", "rolled", "reach"),
    [(do("nudge", amount=-2), [], 2), (do("flip"), [], 3), (do("reroll"), [5], 5)],
)
def test_a_rival_may_meddle_with_the_roll_to_move(pair, feat, rolled, reach):
    pair.teach(feat, seat=1)
    pair.begin(dice=[4])
    pair.use(0, by=1, dice=rolled)
    assert len(pair.destinations) == reach


def test_he_meddles_with_his_own_roll_as_he_chooses_where_to_go(road):
    road.teach(do("flip"))
    road.begin(dice=[1])
    assert (road.topic, road.destinations) == ("move", ["s1"])
    road.use(0)
    assert len(road.destinations) == 6


def test_a_hex_counts_in_this_round_and_the_rest_of_the_fight_and_a_nudge_only_in_this(pair):
    pair.teach(do("hex", amount=-1), do("nudge", amount=-1), seat=1)
    pair.have(1, level=2)
    pair.monster(health=9, attack=1)
    pair.go_to("s2")
    pair.into_the_round(TIE)
    pair.use(MONSTER, by=1)
    pair.use(MONSTER, by=1, number=2)
    assert pair.sector().wounds == 1
    pair.strike(dice=[TIE, (4, 3)])
    assert (pair.health(), pair.sector().wounds) == (5, 2)


def test_a_hex_ends_with_the_fight_and_is_not_offered_against_a_retreat(road):
    road.teach(do("hex", amount=1), uses=2)
    road.monster("bear", at="s1")
    road.monster(health=9)
    road.go_to("s2")
    road.use(0)
    road.into_the_round(TIE)
    road.all_pass()
    assert road.sector().wounds == 1
    road.choose(Retreat)
    assert (road.topic, road.state.fight.card, road.state.fight.hexes) == ("fight", "bear", ())


@pytest.mark.parametrize(("amount", "mana"), [(1, 2), (5, 3), (-5, 0)])
def test_mana_is_given_up_to_the_maximum_and_taken_down_to_nothing(pair, amount, mana):
    pair.teach(do("mana", amount=amount), seat=1)
    pair.have(mana=1)
    pair.begin()
    pair.use(0, by=1, dice=[2])
    assert (pair.mana(), pair.mana(1)) == (mana, 3)


def test_a_thief_takes_an_unequipped_item_at_random_from_one_who_is_fighting(pair):
    pair.teach(do("pilfer"), seat=1, uses=3)
    pair.give("pearl", "penny")
    pair.wear("ring")
    pair.monster()
    pair.go_to("s2")
    pair.use(0, by=1, draws=["penny"])
    assert pair.sheets[1].inventory == ("penny",)
    pair.use(0, by=1)
    assert (pair.sheet.equipped, pair.sheet.inventory, pair.topic) == (("ring",), (), "fight")


@pytest.mark.rule("H18")
@pytest.mark.rule("H22")
def test_a_power_is_invoked_on_any_hero_in_any_window_and_its_sequel_is_the_users(pair):
    pair.teach(LESSON, seat=1, uses=3, then=[gain(2)])
    pair.monster()
    pair.begin()
    assert pair.aims(by=1) == [0, 1]
    pair.use(0, by=1)
    pair.all_pass(dice=[2])
    pair.all_pass()
    pair.walk("s2")
    pair.into_the_round(LOSE)
    pair.use(0, by=1)
    assert (pair.stage, [each.experience for each in pair.sheets]) == ("clash", [2, 4])


@pytest.mark.rule("H22")
@pytest.mark.parametrize(
    ("effects", "aims"),
    [
        ([gain(1)], [0, 2]),
        ([gain(-1)], [1, 2]),
        ([gain(1), do("dawdle")], [0, 1, 2]),
        ([do("choose", options=[offer("Pay", gain(-1)), offer("Wait", do("dawdle"))])], [1, 2]),
        ([do("choose", options=[offer("Take", gain(1)), offer("Leave")])], [0, 2]),
    ],
)
def test_a_duellist_invokes_no_good_on_his_foe_and_no_harm_on_himself(trio, effects, aims):
    trio.teach(do("invoke", then=effects))
    trio.place("s2", seat=1)
    trio.go_to("s2")
    trio.choose(AttackHero)
    assert trio.aims() == aims


@pytest.mark.rule("D11")
def test_a_leap_may_carry_another_hero_out_but_not_ones_own_foe(trio):
    trio.teach(do("leap"))
    trio.teach(do("leap"), seat=2)
    trio.place("s2", seat=1)
    trio.go_to("s2")
    trio.choose(AttackHero)
    assert trio.aims(by=2) == [0, 1]
    trio.all_pass()
    assert trio.aims(by=0) == [0]


@pytest.mark.rule("D11")
def test_a_defender_who_leaps_plays_his_previous_sector_on_the_attackers_turn(pair):
    pair.teach(do("leap"), seat=1)
    pair.monster(at="s1")
    pair.lock()
    pair.place("s2", seat=1)
    pair.go_to("s2")
    pair.choose(AttackHero)
    pair.use(1, by=1, dice=[LOSE])
    assert (pair.state.acting, pair.options(Retreat)) == (0, [Retreat(1)])
    pair.strike(dice=[WIN])
    assert [event.how for event in pair.events(FightEnded)] == ["leap", "won"]
    assert [(each.space, each.experience) for each in pair.sheets] == [("s2", 0), ("s1", 2)]
    assert pair.decision is None
