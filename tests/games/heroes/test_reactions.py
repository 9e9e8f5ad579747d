"""When a person is asked to react, on each setting."""

import pytest

from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import AskFee, AttackHero, Haggle, Pass, Retreat, RollDie
from game.games.heroes.reach import can_turn
from game.games.heroes.reactions import automatic_pass
from tests.games.heroes.plain_cards import ability, do, gain, hurt
from tests.games.heroes.staging import LOSE, TIE, WIN

ARROW = do("strike", amount=1)
HEAL = do("heal", amount=1)
SHIELD = do("shield", amount=1)


def is_asked(road, seat=1, setting="smart"):
    assert seat in road.decision.seats, "the rules offer him nothing"
    answer = automatic_pass(road.position, road.decision, seat, setting)
    assert answer in (None, Pass(seat))
    return answer is None


def roll_a_round(road, dice, health=5, **monster):
    """The first seat's pebble makes sure that he is asked before the roll, and after it."""
    road.have(health=health)
    road.monster(**{"health": 3, **monster})
    road.wear("pebble", power={"feat": do("hex", amount=1), "selfish": True})
    road.go_to("s2")
    road.let_it_be()
    road.choose(RollDie, dice=[dice])


@pytest.mark.parametrize(
    ("setting", "asked"), [("always", True), ("smart", False), ("never", False)]
)
def test_only_always_asks_where_nothing_hangs_on_it(pair, setting, asked):
    pair.teach(HEAL, do("reroll"), seat=1)
    pair.have(1, level=2, health=1)
    pair.begin()
    assert (pair.stage, is_asked(pair, setting=setting)) == (None, asked)
    pair.all_pass(dice=[3])
    assert (pair.stage, is_asked(pair, setting=setting)) == ("move", asked)


@pytest.mark.parametrize(
    ("setting", "asked"), [("always", True), ("smart", True), ("never", False)]
)
def test_only_never_lets_his_own_death_go_by(road, setting, asked):
    road.teach(SHIELD)
    road.meet(hurt(5))
    assert is_asked(road, 0, setting) == asked


@pytest.mark.parametrize(
    ("setting", "asked"), [("always", True), ("smart", True), ("never", False)]
)
def test_only_never_declines_a_fee_for_him(pair, setting, asked):
    pair.teach(do("reroll"), seat=1, fee=True)
    pair.have(experience=1)
    pair.trap()
    pair.go_to("s2", dice=[1])
    pair.choose(Haggle)
    assert (pair.topic, is_asked(pair, 0, setting)) == ("pay_fee", asked)


@pytest.mark.parametrize("setting", ["always", "smart", "never"])
def test_no_setting_answers_a_decision_of_his_own_turn(road, setting):
    road.lock()
    road.go_to("s2")
    assert is_asked(road, 0, setting)


@pytest.mark.parametrize(
    ("feat", "dice", "scene", "asked"),
    [
        (ARROW, LOSE, {"wounds": 2, "health": 1, "damage": 2}, True),
        (ARROW, LOSE, {"wounds": 1, "health": 1, "damage": 2}, False),
        (ARROW, WIN, {"wounds": 1, "hide": 1}, False),
        (ARROW, WIN, {"health": 1, "wounds": 2}, True),
        (ARROW, WIN, {"health": 2, "wounds": 2}, False),
        (HEAL, LOSE, {"health": 1}, True),
        (HEAL, LOSE, {"health": 1, "damage": 2}, False),
        (HEAL, LOSE, {"health": 2}, False),
        (do("heal", amount=9), LOSE, {"health": 4, "damage": 5}, False),
        (HEAL, WIN, {"wounds": 2}, True),
        (HEAL, WIN, {"wounds": 1}, False),
        (SHIELD, LOSE, {"health": 1}, True),
        (SHIELD, LOSE, {"health": 1, "damage": 2}, False),
        (SHIELD, WIN, {"wounds": 2}, True),
        (do("boost", amount=2), WIN, {}, True),
        (do("boost", amount=1), WIN, {}, False),
        (do("boost", amount=2), LOSE, {"health": 3}, True),
        (do("nudge", amount=1), (3, 4), {"health": 1}, True),
        (do("nudge", amount=1), (2, 4), {"health": 1}, False),
        (do("hex", amount=-1), TIE, {"wounds": 2}, True),
        (do("hex", amount=-1), TIE, {}, False),
        (do("reroll"), LOSE, {"health": 1}, True),
        (do("reroll"), LOSE, {"health": 1, "attack": 1}, False),
        (do("reroll"), LOSE, {}, False),
        (do("flip"), (2, 4), {"health": 1}, True),
        (do("flip"), (3, 4), {"health": 1, "attack": 2}, False),
        (do("swap"), WIN, {"health": 1}, True),
        (do("leap"), LOSE, {"health": 1}, True),
        (do("leap"), WIN, {"wounds": 2}, True),
        (do("leap"), LOSE, {}, False),
    ],
    ids=lambda value: value.get("do", str(value)) if isinstance(value, dict) else str(value),
)
def test_smart_asks_an_onlooker_just_when_he_could_change_who_falls(pair, feat, dice, scene, asked):
    """`health` is the hero's. The monster has 3."""
    pair.teach(feat, seat=1)
    roll_a_round(pair, dice, **scene)
    assert is_asked(pair) == asked


@pytest.mark.parametrize(
    ("dice", "scene", "asked"),
    [
        (LOSE, {"health": 2}, False),
        (TIE, {"wounds": 2}, False),
        (WIN, {"wounds": 1}, False),
        (LOSE, {"wounds": 2}, False),
        (LOSE, {"wounds": 2, "damage": 5}, True),
    ],
)
def test_smart_keeps_an_onlookers_killing_strike_for_his_last_chance(pair, dice, scene, asked):
    pair.teach(ARROW, seat=1)
    roll_a_round(pair, dice, **scene)
    assert is_asked(pair) == asked


def test_a_retreat_is_an_onlookers_last_chance_to_kill_the_monster(pair):
    pair.teach(ARROW, seat=1)
    roll_a_round(pair, TIE, wounds=2)
    pair.let_it_be()
    pair.choose(Retreat)
    assert (pair.stage, is_asked(pair)) == ("retreat", True)


@pytest.mark.parametrize("feat", [SHIELD, do("leap"), do("reroll")])
def test_smart_does_not_ask_a_fighter_to_spoil_his_own_killing_blow(road, feat):
    road.teach(feat)
    roll_a_round(road, WIN, wounds=2)
    assert not is_asked(road, 0)


@pytest.mark.parametrize(
    ("terms", "vitals", "asked"),
    [
        ({"uses": 3, "mana": 1}, {}, True),
        ({"uses": 2, "mana": 1}, {}, False),
        ({"uses": 3, "mana": 1}, {"mana": 2}, False),
        ({"uses": 3, "health": 1}, {"health": 4}, True),
        ({"uses": 3, "health": 1}, {"health": 3}, False),
    ],
)
def test_smart_counts_every_use_that_he_has_left_and_can_pay_for(pair, terms, vitals, asked):
    pair.teach(ARROW, seat=1, **terms)
    pair.have(1, **vitals)
    roll_a_round(pair, LOSE, damage=5)
    assert is_asked(pair) == asked


@pytest.mark.parametrize(("wounds", "asked"), [(0, True), (2, False)])
def test_smart_counts_potions_and_a_companion_that_is_on_its_feet(pair, wounds, asked):
    pair.teach(ARROW, seat=1, uses=2, mana=1)
    pair.have(1, mana=1)
    pair.potion(do("mana", amount=1), seat=1)
    pair.companion(seat=1, ability=ability(ARROW), wounds=wounds)
    roll_a_round(pair, LOSE, damage=5)
    assert is_asked(pair) == asked


@pytest.mark.parametrize(("loot", "asked"), [(do("strike", amount=3), True), (ARROW, False)])
def test_smart_counts_what_he_could_steal_and_use(pair, loot, asked):
    pair.teach(do("pilfer"), seat=1)
    pair.potion(loot)
    roll_a_round(pair, TIE)
    assert is_asked(pair) == asked


def test_smart_counts_the_health_of_the_fighters_companion(pair):
    pair.teach(SHIELD, seat=1)
    pair.companion()
    roll_a_round(pair, LOSE, health=1)
    assert not is_asked(pair)


@pytest.mark.parametrize(("wounds", "asked"), [(2, True), (1, False)])
def test_smart_waits_for_the_roll_at_which_killing_the_monster_still_saves_the_hero(
    pair, wounds, asked
):
    pair.teach(ARROW, seat=1)
    pair.monster(health=3, wounds=wounds, damage=9)
    pair.go_to("s2")
    assert not is_asked(pair)
    pair.all_pass(dice=[LOSE])
    assert is_asked(pair) == asked


@pytest.mark.parametrize(
    ("their_health", "asked"), [((1, 1), True), ((2, 1), False), ((2, 2), False)]
)
def test_smart_asks_before_a_roll_only_to_fell_a_hero_whose_blow_could_be_fatal(
    trio, their_health, asked
):
    trio.teach(ARROW, seat=2)
    for seat, health in enumerate(their_health):
        trio.have(seat, health=health)
    trio.place("s2", seat=1)
    trio.go_to("s2")
    trio.choose(AttackHero)
    assert (trio.stage, is_asked(trio, 2)) == ("lull", asked)


def test_smart_lets_him_add_to_the_strike_that_he_has_begun_between_rounds(pair):
    pair.teach(ARROW, uses=2)
    pair.teach(ARROW, seat=1)
    pair.monster(health=9)
    pair.go_to("s2")
    pair.all_pass()
    pair.use(MONSTER)
    assert (is_asked(pair, 0), is_asked(pair, 1)) == (True, False)


@pytest.mark.parametrize(
    ("feat", "dice", "asked"),
    [
        (SHIELD, LOSE, True),
        (do("boost", amount=1), WIN, True),
        (do("reroll"), (2, 4), True),
        (do("reroll"), WIN, False),
        (do("nudge", amount=1), LOSE, False),
        (ARROW, LOSE, False),
    ],
)
def test_smart_asks_the_fighter_about_any_point_that_he_cannot_win_later(road, feat, dice, asked):
    road.teach(feat)
    roll_a_round(road, dice)
    assert is_asked(road, 0) == asked


def test_smart_does_not_ask_him_to_hit_harder_at_a_monster_that_falls_anyway(road):
    road.teach(do("boost", amount=1))
    roll_a_round(road, WIN, wounds=2)
    assert not is_asked(road, 0)


@pytest.mark.parametrize(("health", "asked"), [(5, False), (1, True)])
def test_smart_keeps_the_fighters_potions_for_when_they_decide_it(road, health, asked):
    road.potion(SHIELD)
    roll_a_round(road, LOSE, health)
    assert is_asked(road, 0) == asked


@pytest.mark.parametrize(
    ("feat", "dice", "asked"),
    [(do("hex", amount=1), TIE, True), (do("hex", amount=1), LOSE, False), (ARROW, TIE, False)],
)
def test_smart_asks_a_defender_after_the_roll_and_not_before_it(pair, feat, dice, asked):
    pair.teach(feat, seat=1)
    pair.place("s2", seat=1)
    pair.go_to("s2")
    pair.choose(AttackHero)
    assert (pair.stage, is_asked(pair)) == ("lull", False)
    pair.all_pass(dice=[dice])
    assert (pair.stage, is_asked(pair)) == ("clash", asked)


@pytest.mark.parametrize(
    ("feat", "die", "asked"),
    [
        (do("nudge", amount=1), 3, (True, True)),
        (do("nudge", amount=1), 2, (False, False)),
        (do("reroll"), 1, (True, True)),
        (do("reroll"), 4, (False, True)),
    ],
)
def test_smart_asks_about_a_trial_that_he_could_turn_but_not_to_spoil_his_own(
    pair, feat, die, asked
):
    for seat in (0, 1):
        pair.teach(feat, seat=seat)
    pair.trap()
    pair.go_to("s2", dice=[die])
    assert (is_asked(pair, 0), is_asked(pair, 1)) == asked


@pytest.mark.parametrize(("damage", "asked"), [(4, (True, False)), (5, (True, True))])
def test_smart_asks_about_his_own_die_and_about_a_rivals_that_could_be_fatal(pair, damage, asked):
    for seat in (0, 1):
        pair.teach(do("flip"), seat=seat)
    bands = [{"up_to": 3, "then": [hurt(damage)]}, {"up_to": 6, "then": [gain(1)]}]
    pair.meet(do("roll", bands=bands), dice=[2])
    assert (is_asked(pair, 0), is_asked(pair, 1)) == asked


@pytest.mark.parametrize(("damage", "asked"), [(4, False), (5, True), (6, False)])
def test_smart_asks_about_a_harm_only_if_he_could_prevent_a_fall(pair, damage, asked):
    pair.teach(SHIELD, seat=1)
    pair.meet(hurt(damage))
    assert is_asked(pair) == asked


def test_smart_does_not_ask_again_merely_because_he_has_meddled_in_a_round(pair):
    pair.teach(SHIELD, seat=1, uses=2)
    roll_a_round(pair, LOSE, damage=3)
    pair.use(0, by=1)
    assert not is_asked(pair)


@pytest.mark.parametrize("feat", [SHIELD, HEAL])
@pytest.mark.parametrize(("bolt", "can"), [(2, True), (3, False)])
def test_a_hero_can_be_felled_by_keeping_the_monster_alive(trio, feat, bolt, can):
    trio.teach(feat, seat=1)
    trio.teach(do("strike", amount=bolt), seat=2)
    roll_a_round(trio, LOSE, damage=5, wounds=1)
    trio.use(MONSTER, by=2)
    assert can_turn(trio.position, trio.sheets[1], trio.state.exchange, 0) == can


@pytest.mark.parametrize(
    ("feat", "wounds", "can"), [(ARROW, 2, True), (ARROW, 1, False), (HEAL, 2, False)]
)
def test_a_doomed_hero_can_be_saved_by_killing_the_monster(pair, feat, wounds, can):
    pair.teach(feat, seat=1)
    roll_a_round(pair, LOSE, damage=5, wounds=wounds)
    assert can_turn(pair.position, pair.sheets[1], pair.state.exchange, 0) == can


def test_a_fee_is_asked_with_what_hangs_on_the_die(pair):
    pair.teach(do("reroll"), seat=1, fee=True)
    pair.have(experience=2)
    pair.trap()
    pair.go_to("s2", dice=[1])
    stakes = pair.question.stakes
    pair.choose(Haggle)
    assert (pair.topic, pair.question.stakes) == ("name_fee", stakes)
    pair.choose(AskFee(1, experience=1))
    assert (pair.topic, pair.question.stakes) == ("pay_fee", stakes)
    assert stakes.difficulty == 4
