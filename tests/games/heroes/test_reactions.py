"""When a person is asked to react, on each setting."""

import pytest

from game.games.heroes.events import TidingsCame
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import (
    AskFee,
    AttackHero,
    FightItOut,
    Haggle,
    Pass,
    PickLock,
    Plead,
    RollDie,
)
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


def could_change_who_falls(road, seat=1):
    exchange = road.state.exchange
    sheet = road.sheets[seat]
    return any(can_turn(road.position, sheet, exchange, side.who) for side in exchange.sides)


def roll_a_round(road, dice, health=5, **monster):
    """The first seat's pebble makes sure that he is asked before the roll, and after it."""
    road.have(health=health)
    road.monster(**{"health": 3, **monster})
    road.wear("pebble", power={"feat": do("hex", amount=1), "selfish": True})
    road.go_to("s2")
    road.let_it_be()
    road.strike(dice=[dice])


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
    pair.choose(Haggle(1, "cooper", 1, 0, 0))
    assert (pair.topic, is_asked(pair, 0, setting)) == ("pay_fee", asked)


@pytest.mark.parametrize("setting", ["always", "smart", "never"])
def test_no_setting_answers_a_decision_of_his_own_turn(road, setting):
    road.lock()
    road.go_to("s2")
    assert is_asked(road, 0, setting)


@pytest.mark.parametrize(
    ("feat", "dice", "scene", "can"),
    [
        (ARROW, LOSE, {"wounds": 2, "health": 1, "damage": 2}, True),
        (ARROW, LOSE, {"wounds": 1, "health": 1, "damage": 2}, False),
        (ARROW, WIN, {"hide": 1, "wounds": 1}, False),
        (ARROW, WIN, {"health": 1, "wounds": 2}, True),
        (ARROW, WIN, {"health": 2, "wounds": 2}, False),
        (do("force", stance="guard"), LOSE, {"health": 1}, True),
        (do("force", stance="press"), LOSE, {"health": 2}, True),
        (do("force", stance="press"), LOSE, {"health": 3}, False),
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
def test_the_search_finds_just_when_a_power_could_change_who_falls(pair, feat, dice, scene, can):
    """`health` is the hero's. The monster has 3."""
    pair.teach(feat, seat=1)
    roll_a_round(pair, dice, **scene)
    assert could_change_who_falls(pair) == can


@pytest.mark.parametrize("feat", [SHIELD, do("reroll"), do("strike", amount=9)])
def test_smart_leaves_an_onlooker_alone_in_a_fight_that_means_nothing_to_him(pair, feat):
    pair.teach(feat, seat=1)
    roll_a_round(pair, LOSE, health=1)
    assert (could_change_who_falls(pair), is_asked(pair)) == (True, False)


@pytest.mark.parametrize(
    ("feat", "dice", "health", "asked"),
    [
        (do("swap"), WIN, 1, True),
        (do("swap"), WIN, 5, False),
        (do("swap"), LOSE, 1, False),
        (do("hex", amount=-4), WIN, 2, True),
        (do("nudge", amount=-1), WIN, 2, False),
    ],
)
def test_smart_asks_an_onlooker_who_could_really_spoil_a_fight_for_the_goal(
    pair, feat, dice, health, asked
):
    pair.teach(feat, seat=1)
    roll_a_round(pair, dice, health, card="dragon", wounds=1)
    assert is_asked(pair) == asked


@pytest.mark.parametrize(("wounds", "asked"), [(1, False), (2, True)])
def test_smart_keeps_an_onlookers_leap_for_the_blow_that_ends_the_fight(pair, wounds, asked):
    pair.teach(do("leap"), seat=1)
    roll_a_round(pair, WIN, card="dragon", wounds=wounds)
    assert is_asked(pair) == asked


def test_smart_waits_for_the_dice_before_it_asks_an_onlooker(pair):
    pair.teach(do("hex", amount=-4), seat=1)
    pair.monster("dragon", health=3)
    pair.go_to("s2")
    assert (pair.stage, is_asked(pair)) == ("lull", False)


@pytest.mark.parametrize(("lead", "asked"), [(1, True), (0, False)])
def test_smart_asks_an_onlooker_who_could_fell_the_leader(pair, lead, asked):
    pair.teach(do("swap"), seat=1)
    pair.have(experience=lead)
    roll_a_round(pair, WIN, health=1, wounds=2)
    assert is_asked(pair) == asked


@pytest.mark.parametrize(("last_round", "asked"), [(1, True), (0, False)])
def test_smart_asks_an_onlooker_who_could_keep_a_rival_from_tidings(pair, last_round, asked):
    pair.teach(do("flip"), seat=1)
    pair.deck("casket", 1, kind="lock")
    pair.emit(TidingsCame("s1", "casket", "milestones", last_round))
    pair.go_to("s1")
    pair.choose(PickLock, dice=[6])
    assert is_asked(pair) == asked


@pytest.mark.parametrize(
    ("has_it", "die", "asked"),
    [(True, 3, True), (True, 6, False), (True, 1, False), (False, 3, False)],
)
def test_smart_asks_an_onlooker_who_could_stop_a_winner_short_of_start(pair, has_it, die, asked):
    pair.write("items", "cage", copies=1)
    pair.monster("warden", at="s5", on_defeat=[do("take", item="cage")])
    pair.goal("carry", item="cage")
    pair.teach(do("nudge", amount=-2), seat=1)
    pair.give("cage" if has_it else "penny")
    pair.place("s8")
    pair.begin()
    pair.choose(RollDie, dice=[die])
    assert (pair.stage, is_asked(pair)) == ("move", asked)


@pytest.mark.parametrize(("damage", "asked"), [(5, True), (4, False)])
def test_smart_lets_him_plead_when_he_is_about_to_fall(pair, damage, asked):
    pair.teach(SHIELD, seat=1)
    pair.have(experience=1)
    pair.meet(hurt(damage))
    assert (pair.options(Plead), is_asked(pair, 0)) == ([Plead(0)], asked)


@pytest.mark.parametrize(("setting", "asked"), [("smart", True), ("never", False)])
def test_only_never_ignores_a_plea_for_him(pair, setting, asked):
    pair.teach(SHIELD, seat=1)
    pair.have(experience=1)
    pair.meet(hurt(5))
    pair.choose(Plead)
    assert (pair.topic, is_asked(pair, 1, setting)) == ("plea", asked)


@pytest.mark.parametrize("feat", [SHIELD, do("leap"), do("reroll")])
def test_smart_does_not_ask_a_fighter_to_spoil_his_own_killing_blow(road, feat):
    road.teach(feat)
    roll_a_round(road, WIN, wounds=2)
    assert not is_asked(road, 0)


@pytest.mark.parametrize(
    ("terms", "vitals", "can"),
    [
        ({"uses": 3, "mana": 1}, {}, True),
        ({"uses": 2, "mana": 1}, {}, False),
        ({"uses": 3, "mana": 1}, {"mana": 2}, False),
        ({"uses": 3, "health": 1}, {"health": 4}, True),
        ({"uses": 3, "health": 1}, {"health": 3}, False),
    ],
)
def test_the_search_counts_every_use_that_he_has_left_and_can_pay_for(pair, terms, vitals, can):
    pair.teach(ARROW, seat=1, **terms)
    pair.have(1, **vitals)
    roll_a_round(pair, LOSE, damage=5)
    assert could_change_who_falls(pair) == can


@pytest.mark.parametrize(("wounds", "can"), [(0, True), (2, False)])
def test_the_search_counts_potions_and_a_companion_that_is_on_its_feet(pair, wounds, can):
    pair.teach(ARROW, seat=1, uses=2, mana=1)
    pair.have(1, mana=1)
    pair.potion(do("mana", amount=1), seat=1)
    pair.companion(seat=1, ability=ability(ARROW), wounds=wounds)
    roll_a_round(pair, LOSE, damage=5)
    assert could_change_who_falls(pair) == can


@pytest.mark.parametrize(("loot", "can"), [(do("strike", amount=3), True), (ARROW, False)])
def test_the_search_counts_what_he_could_steal_and_use(pair, loot, can):
    pair.teach(do("pilfer"), seat=1)
    pair.potion(loot)
    roll_a_round(pair, TIE)
    assert could_change_who_falls(pair) == can


def test_the_search_counts_the_health_of_the_fighters_companion(pair):
    pair.teach(SHIELD, seat=1)
    pair.companion()
    roll_a_round(pair, LOSE, health=1)
    assert not could_change_who_falls(pair)


@pytest.mark.parametrize(
    ("their_health", "asked"), [((1, 3), True), ((2, 1), False), ((1, 4), False)]
)
def test_smart_asks_a_defender_before_a_roll_only_to_fell_one_whose_blow_could_be_fatal(
    pair, their_health, asked
):
    pair.teach(ARROW, seat=1)
    for seat, health in enumerate(their_health):
        pair.have(seat, health=health)
    pair.place("s2", seat=1)
    pair.go_to("s2")
    pair.all_pass()
    pair.choose(AttackHero)
    assert (pair.stage, is_asked(pair)) == ("lull", asked)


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


@pytest.mark.parametrize(("health", "asked"), [(5, False), (3, True)])
def test_smart_stops_one_who_fights_it_out_only_once_his_win_is_in_doubt(road, health, asked):
    road.teach(SHIELD)
    road.have(health=health)
    road.monster(health=1)
    road.go_to("s2")
    road.let_it_be()
    road.choose(FightItOut(0), dice=[LOSE])
    assert (road.stage, is_asked(road, 0)) == ("clash", asked)


def test_smart_does_not_stop_one_who_fights_it_out_to_offer_him_a_quicker_end(road):
    road.teach(ARROW)
    road.have(health=5)
    road.monster(health=1)
    road.go_to("s2")
    road.let_it_be()
    road.choose(FightItOut(0), dice=[LOSE])
    assert (road.stage, is_asked(road, 0)) == ("clash", False)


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
    if pair.topic == "react":
        pair.all_pass()
    pair.choose(AttackHero)
    assert (pair.stage, is_asked(pair)) == ("lull", False)
    pair.all_pass(dice=[dice])
    assert (pair.stage, is_asked(pair)) == ("clash", asked)


@pytest.mark.parametrize(
    ("feat", "die", "asked"),
    [
        (do("nudge", amount=1), 3, (True, False)),
        (do("nudge", amount=1), 2, (False, False)),
        (do("reroll"), 1, (True, False)),
        (do("reroll"), 4, (False, False)),
    ],
)
def test_smart_asks_only_about_his_own_trial_and_only_if_he_could_save_it(pair, feat, die, asked):
    for seat in (0, 1):
        pair.teach(feat, seat=seat)
    pair.trap()
    pair.go_to("s2", dice=[die])
    assert (is_asked(pair, 0), is_asked(pair, 1)) == asked


def test_smart_asks_about_his_own_die_and_not_about_a_rivals(pair):
    for seat in (0, 1):
        pair.teach(do("flip"), seat=seat)
    bands = [{"up_to": 3, "then": [hurt(5)]}, {"up_to": 6, "then": [gain(1)]}]
    pair.meet(do("roll", bands=bands), dice=[2])
    assert (is_asked(pair, 0), is_asked(pair, 1)) == (True, False)


@pytest.mark.parametrize(("highest", "asked"), [(gain(1), False), (hurt(2), True)])
def test_smart_lets_a_die_in_the_highest_band_stand_unless_it_hurts(road, highest, asked):
    road.teach(do("flip"))
    bands = [{"up_to": 3, "then": [hurt(1)]}, {"up_to": 6, "then": [highest]}]
    road.meet(do("roll", bands=bands), dice=[5])
    assert is_asked(road, 0) == asked


@pytest.mark.parametrize(("damage", "asked"), [(4, False), (5, True), (6, False)])
def test_smart_asks_about_a_harm_only_if_he_could_prevent_his_fall(road, damage, asked):
    road.teach(SHIELD)
    road.meet(hurt(damage))
    assert is_asked(road, 0) == asked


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
    pair.choose(Haggle(1, "cooper", 1, 0, 0))
    assert (pair.topic, pair.question.stakes) == ("name_fee", stakes)
    pair.choose(AskFee(1, experience=1))
    assert (pair.topic, pair.question.stakes) == ("pay_fee", stakes)
    assert stakes.difficulty == 4


@pytest.mark.parametrize(
    ("gives", "asked"),
    [(do("heal", amount="all"), True), (do("mana", amount=1), True), (gain(1), False)],
)
def test_he_is_asked_if_what_a_potion_invokes_could_save_him(road, gives, asked):
    road.teach(SHIELD, mana=1)
    road.have(health=1, mana=0)
    road.give("apple", type="potion", power={"feat": do("invoke", then=[gives]), "discard": True})
    road.meet(hurt(1))
    assert (road.stage, is_asked(road, seat=0)) == ("harm", asked)
