"""Abilities: what they cost, whom they reach, and what each feat does."""

import pytest

from game.heroes.events import FightEnded, HealthChanged, MonsterWounded
from game.heroes.exchange import MONSTER
from game.heroes.options import (
    Agree,
    AskFee,
    AttackHero,
    Drop,
    Haggle,
    Pass,
    Retreat,
    RollDie,
    Use,
)
from tests.heroes.plain_cards import do, gain, hurt
from tests.heroes.staging import LOSE, TIE, WIN

ARROW = do("strike", amount=1)
LESSON = do("invoke", then=[gain(1)])


def into_the_round(road, dice):
    """From the lull before a round to the window after its roll."""
    if road.topic == "react":
        road.all_pass(dice=[dice])
    else:
        road.choose(RollDie, dice=[dice])
    assert (road.topic, road.stage) == ("react", "clash")


@pytest.mark.rule("H12")
def test_an_ability_costs_its_mana_and_is_barred_without_enough(road):
    road.teach(LESSON, mana=2, uses=3)
    road.give("penny")
    road.have(level=2)
    road.begin()
    road.use(0)
    road.use(0)
    assert (road.mana(), road.sheet.experience, road.why_not(Use, "miller", 1)) == (0, 2, "mana")


@pytest.mark.rule("H12")
def test_an_ability_that_costs_health_never_takes_the_last_nor_a_companions(road):
    road.teach(LESSON, health=2, uses=3)
    road.give("penny")
    road.companion()
    road.have(health=4, mana=0)
    road.begin()
    road.use(0)
    assert (road.health(), road.why_not(Use, "miller")) == (2, "health")


@pytest.mark.rule("H21")
@pytest.mark.rule("D9")
def test_an_ability_is_used_once_a_turn_and_again_in_the_next_seats(pair):
    pair.teach(do("heal", amount=1))
    pair.give("penny")
    pair.have(health=1)
    pair.begin()
    pair.use(0)
    assert pair.why_not(Use, "miller") == "uses"
    pair.choose(RollDie, dice=[2])
    pair.walk("s1")
    pair.go_on()
    pair.use(0, dice=[2])
    assert (pair.state.acting, pair.health()) == (1, 3)


@pytest.mark.rule("H21")
def test_each_ability_has_its_own_limit(road):
    road.teach(LESSON, LESSON)
    road.have(level=2)
    road.begin()
    road.use(0, number=2)
    assert (road.aims(number=1), road.aims(number=2)) == ([0], [])


@pytest.mark.rule("H18")
@pytest.mark.rule("D9")
def test_a_rival_may_act_before_each_decision_of_the_active_hero(pair):
    pair.teach(do("mana", amount=-1), seat=1)
    pair.lock()
    pair.litter("penny", at="s2")
    pair.give("pearl")
    asked = []
    pair.begin()
    for answer in (RollDie(0), "s2", None):
        assert (pair.topic, pair.decision.seats) == ("react", (1,))
        pair.all_pass()
        asked.append(pair.topic)
        if answer == "s2":
            pair.walk(answer)
        elif answer:
            pair.choose(answer, dice=[3])
    assert asked == ["start", "move", "act"]


@pytest.mark.rule("D9")
def test_rivals_may_answer_his_power_but_not_his_rummaging(pair):
    pair.teach(do("mana", amount=-1), seat=1)
    pair.teach(LESSON)
    pair.give("penny")
    pair.begin()
    pair.all_pass()
    pair.choose(Drop)
    assert pair.topic == "start"
    pair.use(0)
    assert (pair.topic, pair.decision.seats) == ("react", (1,))


@pytest.mark.rule("D9")
def test_a_window_stays_open_until_all_have_passed_in_a_row(trio):
    for seat in range(3):
        trio.teach(do("nudge", amount=1), seat=seat, uses=2)
    trio.trap()
    trio.go_to("s2", dice=[1])
    assert trio.decision.seats == (0, 1, 2)
    trio.choose(Pass(0))
    trio.choose(Pass(2))
    assert trio.decision.seats == (1,)
    trio.use(0, by=1)
    assert (trio.decision.seats, trio.question.meddlers, trio.health()) == ((0, 1, 2), (1,), 5)
    trio.all_pass()
    assert trio.health() == 3


@pytest.mark.rule("D9")
def test_damage_is_aimed_only_at_those_in_the_fight_and_never_at_oneself(trio):
    for seat in (0, 1):
        trio.teach(ARROW, seat=seat)
    trio.monster(shot=1)
    trio.go_to("s2")
    assert (trio.aims(by=0), trio.aims(by=1)) == ([MONSTER], [0, MONSTER])


@pytest.mark.rule("D9")
def test_no_damage_is_aimed_outside_a_fight(pair):
    pair.teach(ARROW, seat=1)
    pair.trap()
    pair.go_to("s2", dice=[1])
    assert (pair.decision, pair.health()) == (None, 3)


@pytest.mark.rule("H22")
@pytest.mark.parametrize(
    ("feat", "own", "rivals", "selfish_rivals"),
    [
        (ARROW, [MONSTER], [0, MONSTER], []),
        (do("boost", amount=1), [], [MONSTER], []),
        (do("shield", amount=1), [0], [0], []),
        (do("heal", amount=1), [0, 1], [0, 1, MONSTER], [1]),
        (do("nudge", amount=1), [0], [0, MONSTER], []),
        (do("nudge", amount=-1), [MONSTER], [0, MONSTER], []),
        (do("hex", amount=1), [0], [0, MONSTER], []),
        (do("hex", amount=-1), [MONSTER], [0, MONSTER], []),
        (do("mana", amount=1), [0], [0], []),
        (do("mana", amount=-1), [1], [], []),
        (do("reroll"), [0, MONSTER], [0, MONSTER], []),
        (do("flip"), [0, MONSTER], [0, MONSTER], []),
        (do("swap"), [0], [0], []),
        (do("leap"), [0], [0], []),
        (do("pilfer"), [], [0], []),
        (LESSON, [], [], []),
    ],
    ids=lambda value: value["do"] if isinstance(value, dict) else None,
)
def test_whom_a_feat_reaches_after_a_lost_round(pair, feat, own, rivals, selfish_rivals):
    """The fighter is offered nothing that would only harm him."""
    pair.teach(feat)
    pair.teach(feat, seat=1)
    pair.wear("charm", seat=1, power={"feat": feat, "selfish": True})
    pair.wear("wand", power={"feat": ARROW})
    pair.give("penny")
    pair.have(health=4, mana=0)
    pair.have(1, health=4)
    pair.monster(health=3, wounds=1)
    pair.go_to("s2")
    pair.let_it_be()
    pair.choose(RollDie, dice=[LOSE])
    assert (pair.aims(by=0), pair.aims(by=1)) == (own, rivals)
    assert [use.target for use in pair.options(Use) if use.source == "charm"] == selfish_rivals


def test_a_selfish_power_works_for_him_and_against_his_own_foe(pair):
    pair.teach(ARROW, do("heal", amount=1), do("reroll"), selfish=True)
    pair.have(level=3, health=3)
    pair.have(1, health=3)
    pair.monster()
    pair.go_to("s2")
    pair.choose(RollDie, dice=[LOSE])
    assert [pair.aims(number=number) for number in (1, 2, 3)] == [[MONSTER], [0], [0, MONSTER]]


@pytest.mark.rule("H19")
def test_healing_comes_before_the_blow_and_can_save_him(road):
    road.teach(do("heal", amount=1))
    road.have(health=1)
    road.monster()
    road.go_to("s2")
    into_the_round(road, LOSE)
    road.use(0)
    assert (road.health(), road.sheet.falls, road.topic) == (1, 0, "fight")


@pytest.mark.rule("H19")
@pytest.mark.parametrize(
    ("monster", "falls"), [({"health": 2}, 0), ({"health": 3}, 1), ({"health": 2, "hide": 1}, 1)]
)
def test_a_monster_that_powers_kill_does_not_land_the_round_that_it_won(road, monster, falls):
    road.teach(do("strike", amount=2))
    road.have(health=1)
    road.monster(on_hit=[gain(-1)], **monster)
    road.go_to("s2")
    into_the_round(road, LOSE)
    road.use(MONSTER)
    assert (road.sheet.falls, road.sheet.experience) == (falls, 0 if falls else 2)


@pytest.mark.rule("H19")
@pytest.mark.parametrize(("health", "after"), [(1, 5), (2, 2)])
def test_a_monster_shoots_unless_powers_kill_it_without_the_heros_shot(road, health, after):
    road.innate(shot=1)
    road.teach(ARROW)
    road.monster(health=health, shot=3)
    road.go_to("s2")
    road.use(MONSTER)
    assert (road.health(), road.sheet.experience) == (after, 2)


@pytest.mark.rule("H19")
def test_a_monster_healed_out_of_reach_of_the_arrow_lands_its_blow_after_all(pair):
    pair.teach(ARROW)
    pair.teach(do("heal", amount=5), seat=1)
    pair.monster(health=2, wounds=1)
    pair.go_to("s2")
    pair.all_pass()
    into_the_round(pair, LOSE)
    pair.use(MONSTER)
    pair.use(MONSTER, by=1)
    assert (pair.health(), pair.sector().wounds) == (4, 1)


@pytest.mark.rule("H19")
def test_what_a_rival_aimed_at_the_hero_lands_though_the_monster_is_dead(pair):
    pair.teach(do("strike", amount=2), seat=1, uses=2)
    pair.monster(damage=3, on_hit=[gain(1)])
    pair.go_to("s2")
    into_the_round(pair, LOSE)
    pair.use(0, by=1)
    pair.use(MONSTER, by=1)
    assert (pair.health(), pair.sheet.experience) == (3, 2)


@pytest.mark.rule("H20")
def test_a_blow_a_boost_and_a_strike_are_one_hit_which_a_hide_lessens_once(pair):
    pair.teach(do("boost", amount=2))
    pair.teach(ARROW, seat=1)
    pair.monster(health=9, hide=2)
    pair.go_to("s2")
    into_the_round(pair, WIN)
    pair.use(0)
    pair.use(MONSTER, by=1)
    assert pair.events(MonsterWounded) == [MonsterWounded("s2", "wolf", 2)]


@pytest.mark.rule("H20")
@pytest.mark.parametrize(("damage", "health"), [(5, 4), (3, 5)])
def test_shields_add_up_and_never_heal(road, damage, health):
    road.teach(do("shield", amount=2), uses=2)
    road.meet(hurt(damage))
    road.use(0)
    road.use(0)
    assert road.health() == health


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
    into_the_round(pair, WIN)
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
    road.monster()
    road.go_to("s2", dice=[TIE])
    assert road.decision.options == (RollDie(0), Retreat(0))


@pytest.mark.parametrize(
    ("feat", "target", "rolled", "wounds"),
    [
        (do("nudge", amount=2), 0, [], 1),
        (do("nudge", amount=1), 0, [], 0),
        (do("nudge", amount=-2), MONSTER, [], 1),
        (do("flip"), 0, [], 1),
        (do("flip"), MONSTER, [], None),
        (do("swap"), 0, [], 1),
        (do("reroll"), 0, [4], 1),
        (do("reroll"), MONSTER, [2], 0),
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
    into_the_round(pair, TIE)
    pair.use(MONSTER, by=1)
    pair.use(MONSTER, by=1, number=2)
    assert pair.sector().wounds == 1
    pair.choose(RollDie, dice=[TIE])
    assert (pair.health(), pair.sector().wounds) == (5, 1)


def test_a_hex_ends_with_the_fight_and_is_not_offered_against_a_retreat(road):
    road.teach(do("hex", amount=1), uses=2)
    road.monster("bear", at="s1")
    road.monster(health=9)
    road.go_to("s2")
    road.use(0)
    into_the_round(road, TIE)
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
    pair.use(0, by=1, dice=[TIE])
    assert (pair.sheet.equipped, pair.sheet.inventory, pair.topic) == (("ring",), (), "fight")


def test_a_power_is_invoked_only_at_his_own_decisions_outside_a_fight(pair):
    pair.teach(LESSON)
    pair.teach(LESSON, seat=1)
    pair.monster()
    pair.begin()
    assert pair.decision.options == (RollDie(0), Use(0, "miller", 1, 0))
    pair.choose(RollDie, dice=[2])
    pair.walk("s2", dice=[TIE])
    assert pair.decision.options == (RollDie(0), Retreat(0))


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
    pair.use(1, by=1, dice=[TIE])
    assert (pair.state.acting, pair.decision.options) == (0, (RollDie(1), Retreat(1)))
    pair.choose(RollDie, dice=[WIN])
    assert [event.how for event in pair.events(FightEnded)] == ["leap", "won"]
    assert [(each.space, each.experience) for each in pair.sheets] == [("s2", 0), ("s1", 2)]
    assert pair.decision is None


# Fees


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
