"""Abilities: what they cost, when they are used, and whom they reach."""

import pytest

from game.games.heroes.events import MonsterWounded
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Drop, Pass, RollDie, Use
from tests.games.heroes.plain_cards import do, gain, hurt
from tests.games.heroes.staging import LOSE, WIN

ARROW = do("strike", amount=1)
LESSON = do("invoke", then=[gain(1)])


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
def test_no_damage_is_aimed_at_a_hero_in_the_middle_of_his_trial(pair):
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
        (do("force", stance="guard"), [0], [0], []),
        (do("force", stance="strike"), [], [], []),
        (LESSON, [0, 1], [0, 1], [1]),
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
    pair.strike(dice=[LOSE])
    assert (pair.aims(by=0), pair.aims(by=1)) == (own, rivals)
    assert [use.target for use in pair.options(Use) if use.source == "charm"] == selfish_rivals


def test_a_selfish_power_works_for_him_and_against_his_own_foe(pair):
    pair.teach(ARROW, do("heal", amount=1), do("reroll"), selfish=True)
    pair.have(level=3, health=3)
    pair.have(1, health=3)
    pair.monster()
    pair.go_to("s2")
    pair.strike(dice=[LOSE])
    assert [pair.aims(number=number) for number in (1, 2, 3)] == [[MONSTER], [0], [0, MONSTER]]


@pytest.mark.rule("H19")
def test_healing_comes_before_the_blow_and_can_save_him(road):
    road.teach(do("heal", amount=1))
    road.have(health=1)
    road.monster()
    road.go_to("s2")
    road.into_the_round(LOSE)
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
    road.into_the_round(LOSE)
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
@pytest.mark.parametrize(("arrow", "after"), [(1, (4, 0)), (2, (5, 2))])
def test_a_monster_lands_its_blow_after_all_if_it_is_healed_out_of_reach(pair, arrow, after):
    pair.teach(do("strike", amount=arrow))
    pair.teach(do("heal", amount=5), seat=1)
    pair.monster(health=2, wounds=1)
    pair.go_to("s2")
    pair.all_pass()
    pair.into_the_round(LOSE)
    pair.use(MONSTER)
    pair.use(MONSTER, by=1)
    assert (pair.health(), pair.sheet.experience) == after


@pytest.mark.rule("H19")
def test_what_a_rival_aimed_at_the_hero_lands_though_the_monster_is_dead(pair):
    pair.teach(do("strike", amount=2), seat=1, uses=2)
    pair.monster(damage=3, on_hit=[gain(1)])
    pair.go_to("s2")
    pair.into_the_round(LOSE)
    pair.use(0, by=1)
    pair.use(MONSTER, by=1)
    assert (pair.health(), pair.sheet.experience) == (3, 2)


@pytest.mark.rule("H20")
def test_a_blow_a_boost_and_a_strike_are_one_hit_which_a_hide_lessens_once(pair):
    pair.teach(do("boost", amount=2))
    pair.teach(ARROW, seat=1)
    pair.monster(health=9, hide=2)
    pair.go_to("s2")
    pair.into_the_round(WIN)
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
