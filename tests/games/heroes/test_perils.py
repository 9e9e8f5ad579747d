"""An option that fells its taker, or may, is known beforehand."""

import random

import pytest

from game.engine import Changed, Seat, SeededChance, Setup
from game.games import open_game
from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.cards.terms import STANCES
from game.games.heroes.perils import Peril, peril_of
from game.games.heroes.position import Position
from tests.games.heroes.plain_cards import do, gain, hurt, knack, mod, offer
from tests.games.heroes.staging import WIN

SAFE, MAY, WILL = Peril


def peril(road, kind, *values):
    return peril_of(road.position, road.question, road.option(kind, *values))


def peril_of_walking(road, path=("s1", "s2")):
    return peril_of(road.position, op.MoveQuestion(0), op.Walk(0, path))


@pytest.mark.parametrize(("health", "retreat", "fight"), [(1, WILL, MAY), (2, SAFE, SAFE)])
def test_at_1_health_a_retreat_is_fatal_and_a_round_may_be(road, health, retreat, fight):
    road.monster(health=3)
    road.have(health=health)
    road.go_to("s2", dice=[WIN])
    assert (peril(road, op.Retreat), peril(road, op.TakeStance, "strike")) == (retreat, fight)


@pytest.mark.parametrize(
    ("health", "perils"), [(1, [MAY, MAY, SAFE]), (2, [SAFE, MAY, SAFE]), (3, [SAFE] * 3)]
)
def test_each_stance_has_the_peril_of_the_hit_that_it_lays_him_open_to(road, health, perils):
    road.monster(health=3)
    road.have(health=health)
    road.go_to("s2")
    assert [peril(road, op.TakeStance, stance) for stance in STANCES] == perils


@pytest.mark.parametrize(
    ("attack", "perils"), [("strike", [SAFE, MAY, SAFE]), ("press", [MAY, MAY, SAFE])]
)
def test_a_defenders_peril_counts_the_stance_that_he_answers(pair, attack, perils):
    pair.place("s2", seat=1)
    pair.have(1, health=2)
    pair.go_to("s2")
    pair.choose(op.AttackHero)
    pair.choose(op.TakeStance, attack)
    assert [peril(pair, op.TakeStance, stance) for stance in STANCES] == perils


@pytest.mark.parametrize("help_", ["companion", "knack"])
def test_a_companion_or_a_knack_makes_that_retreat_safe(road, help_):
    road.monster(health=3)
    if help_ == "knack":
        road.innate(modifiers=[knack("slips_away")])
    else:
        road.companion()
    road.have(health=1)
    road.go_to("s2", dice=[WIN])
    assert peril(road, op.Retreat) == SAFE


@pytest.mark.parametrize(("health", "retreat", "leap"), [(2, WILL, WILL), (3, WILL, SAFE)])
def test_what_lies_behind_counts_for_a_retreat_and_a_leap(road, health, retreat, leap):
    road.location(hurt(2), card="bog", at="s1")
    road.monster(health=3)
    road.teach(do("leap"))
    road.have(health=health)
    road.go_to("s2")
    road.into_the_round(WIN)
    road.all_pass()
    assert (peril(road, op.Retreat), peril(road, op.Use)) == (retreat, leap)


def _roll(*harms):
    bands = [
        {"up_to": face, "then": [hurt(harm)] if harm else []}
        for face, harm in enumerate(harms, start=1)
    ]
    return do("roll", bands=bands)


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        ([hurt(2)], WILL),
        ([hurt(1)], SAFE),
        ([hurt(1), hurt(1)], WILL),
        ([do("heal", amount=1), hurt(2)], SAFE),
        ([_roll(0, 0, 2, 0, 0, 0)], MAY),
        ([_roll(1, 1, 1, 1, 1, 1)], SAFE),
        ([do("choose", options=[offer("Wade", hurt(2)), offer("Wait")])], SAFE),
        ([do("discard", otherwise=[hurt(2)])], WILL),
        ([_roll(0, 0, 0, 0, 0, 0)] * 9 + [hurt(2)], MAY),
    ],
)
def test_a_step_onto_a_face_up_location_at_2_health(road, effects, expected):
    road.location(*effects)
    road.have(health=2)
    assert peril_of_walking(road) == expected


@pytest.mark.parametrize(("difficulty", "expected"), [(1, SAFE), (2, MAY), (6, MAY), (7, WILL)])
def test_a_face_up_trap_is_as_dangerous_as_its_trial(road, difficulty, expected):
    road.trap(difficulty=difficulty)
    road.have(health=2)
    assert peril_of_walking(road) == expected


@pytest.mark.parametrize(
    ("monster", "expected"),
    [({"shot": 2}, WILL), ({"shot": 1}, MAY), ({}, SAFE), ({"shot": 2, "neutral": True}, SAFE)],
)
def test_a_monster_counts_until_he_may_first_retreat(road, monster, expected):
    road.monster(health=3, **monster)
    road.have(health=2, mana=0)
    assert peril_of_walking(road) == expected


def test_a_face_down_card_gives_nothing_away(road):
    road.deck("bog", 20, kind="location", on_arrival=[hurt(9)])
    assert peril_of_walking(road) == SAFE


def test_a_marsh_is_safe_for_one_at_home_there(road):
    road.location(hurt(9), terrain=["marsh"])
    road.innate(modifiers=[mod("at_home", terrain="marsh")])
    assert peril_of_walking(road) == SAFE


def test_passing_start_heals_him_before_the_card_beyond_it(road):
    road.location(hurt(2), at="s1")
    road.have(health=2)
    assert peril_of_walking(road, ("s1",)) == WILL
    road.place("s9")
    assert peril_of_walking(road, ("start", "s1")) == SAFE


def test_a_cost_in_health_counts_with_what_follows_it(road):
    climb = do("trial", stat="speed", difficulty=4, failure=[hurt(1)])
    offers = [offer("Bleed", climb, cost={"health": 1}), offer("Climb", climb)]
    road.location(offers=offers)
    road.have(health=2)
    road.go_to("s2")
    assert (peril(road, op.Accept, "Bleed"), peril(road, op.Accept, "Climb")) == (MAY, SAFE)


def test_the_last_point_of_health_is_never_on_offer_as_a_cost_or_an_item(road):
    road.location(offers=[offer("Bleed", gain(1), cost={"health": 1}), offer("Rest")])
    road.wear("amulet", bonuses={"health": 1})
    road.give("ring")
    road.have(health=1)
    road.begin()
    assert road.why_not(op.Unequip) == "would_kill"
    road.choose(op.RollDie, dice=[6])
    road.walk("s2")
    assert road.why_not(op.Accept, "Bleed") == "health"


def test_letting_a_failed_trial_stand_is_fatal_and_so_is_refusing_the_fee(pair):
    pair.teach(do("nudge", amount=3), seat=1, fee=True)
    pair.teach(do("nudge", amount=1))
    pair.trap()
    pair.have(health=2, experience=1)
    pair.go_to("s2", dice=[1])
    perils = [peril_of(pair.position, pair.question, op.Pass(seat)) for seat in (0, 1)]
    assert perils == [WILL, SAFE]
    too_little = op.Use(0, "miller", 1, 0)
    assert peril_of(pair.position, pair.question, too_little) == SAFE
    pair.choose(op.Haggle(1, "cooper", 1, 0, 0))
    assert (peril(pair, op.Pass), peril(pair, op.Agree)) == (WILL, SAFE)


def test_a_power_paid_in_health_is_fatal_if_the_hit_then_fells_him(road):
    road.teach(do("shield", amount=1), health=2)
    road.location(hurt(2))
    road.have(health=3)
    road.go_to("s2")
    assert (peril(road, op.Use), peril(road, op.Pass)) == (WILL, SAFE)


@pytest.mark.parametrize(("health", "expected"), [(3, WILL), (4, SAFE)])
def test_letting_a_hit_land_counts_the_step_back_that_follows_it(road, health, expected):
    road.teach(do("shield", amount=1))
    road.location(hurt(2), card="bog", at="s1")
    road.have(health=health)
    road.meet(hurt(1), do("move", steps=-1))
    assert (peril(road, op.Pass), peril(road, op.Use)) == (expected, SAFE)


def test_a_choice_counts_what_its_card_does_afterwards(road):
    road.have(health=2)
    road.meet(do("choose", options=[offer("Wade", hurt(1)), offer("Wait")]), hurt(1))
    assert (peril(road, op.Accept, "Wade"), peril(road, op.Accept, "Wait")) == (WILL, SAFE)


def test_a_share_of_damage_that_he_cannot_bear_is_fatal(road):
    road.companion()
    road.have(health=2)
    road.meet(hurt(2))
    assert [peril(road, op.Share, amount) for amount in (0, 1, 2)] == [WILL, SAFE, SAFE]


def _falls(table, option, seed):
    """Whether he falls on the real table before he is asked anything or a card is turned.

    None if one of those comes first.
    """
    fork = table.fork(SeededChance(seed))
    start = len(fork.records)
    fork.choose(option)
    while fork.decision and fork.decision.question.topic == "react":
        fork.choose(op.Pass(fork.decision.seats[0]))
    for event in (each.event for each in fork.records[start:] if isinstance(each, Changed)):
        if event == ev.Fell(option.seat):
            return True
        if isinstance(event, ev.MilestoneRevealed):
            return None
        if isinstance(event, ev.TurnBegan | ev.AdventureEnded):
            return False
    return None


def test_a_tie_that_he_lets_stand_is_rolled_again_and_may_fell_him(road):
    road.teach(do("nudge", amount=1))
    road.have(health=1)
    road.monster()
    road.go_to("s2")
    road.into_the_round([3, 3])
    assert not road.state.exchange.victor
    assert peril(road, op.Pass) == MAY


@pytest.mark.parametrize("adventure", ["nightingale", "water_king", "koschei"])
def test_in_whole_games_no_fall_comes_unannounced_and_no_certain_one_fails_to(adventure):
    game, luck, seen = open_game("heroes"), random.Random(1), set()
    setup, wanted = Setup((Seat(),) * 3, picks={"adventures": adventure}), {WILL, MAY}
    table = game.deal(setup, 1)
    for seed in range(5000):
        if seed >= 700 and all((each, True) in seen for each in wanted):
            break
        if table.decision is None:
            table = game.deal(setup, seed)
        decision = table.decision
        position = Position(game.rules.box.catalogue, table.states["heroes"])
        for option in decision.options:
            if not isinstance(option, op.Use | op.Equip | op.Unequip | op.Drop | op.PickUp):
                foretold = peril_of(position, decision.question, option)
                seen.add(case := (foretold, _falls(table, option, seed)))
                assert case not in ((SAFE, True), (WILL, False)), (decision.question, option)
        table.choose(luck.choice(decision.options))
    assert {(WILL, True), (MAY, True), (SAFE, False)} <= seen


def test_a_plea_is_not_to_blame_for_the_fall_that_it_would_avert(pair):
    pair.teach(do("shield", amount=1), seat=1)
    pair.have(experience=1)
    pair.meet(hurt(5))
    perils = (peril_of(pair.position, pair.question, kind(0)) for kind in (op.Pass, op.Plead))
    assert list(perils) == [WILL, SAFE]
