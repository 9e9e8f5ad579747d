"""A round of a fight: the monster's move, the stances, and fighting it out."""

import pytest

from game.games.heroes.cards.moves import MOST_RAGE, MOVES, usual_moves
from game.games.heroes.clash import GUARD_COST, OPENING, rage_of
from game.games.heroes.events import ExchangeBegan, MoveShown, StanceTaken
from game.games.heroes.exchange import MONSTER
from game.games.heroes.fight_odds import SURE_WIN, chance_to_win
from game.games.heroes.options import AttackHero, FightItOut, TakeStance
from tests.games.heroes.plain_cards import do, gain, knack, mod
from tests.games.heroes.staging import LOSE, TIE, WIN

pytestmark = pytest.mark.rule("D18")


def face(road, *moves, **monster):
    """He meets a monster with 9 Health, and is asked for his first stance."""
    road.monster(**{"health": 9, "moves": moves or ["swipe"], **monster})
    road.go_to("s2")


def duel(pair):
    pair.place("s2", seat=1)
    pair.go_to("s2")
    pair.choose(AttackHero)


def hits(road):
    """What he has taken, and what the monster has."""
    return road.sheet.wounds, road.sector().wounds


def attacks(road):
    """Each side's Attack in the latest roll."""
    rolls = [each.exchange for each in road.events(ExchangeBegan) if each.exchange.stage == "clash"]
    return tuple(side.bonus for side in rolls[-1].sides)


# Stances


@pytest.mark.parametrize(
    ("stance", "dice", "after"),
    [
        ("strike", WIN, (0, 1)),
        ("strike", LOSE, (2, 0)),
        ("press", WIN, (0, 2)),
        ("press", LOSE, (3, 0)),
        ("guard", WIN, (0, 0)),
        ("guard", LOSE, (1, 0)),
    ],
)
def test_a_press_adds_one_to_either_blow_and_a_guard_takes_one_off_and_deals_none(
    road, stance, dice, after
):
    face(road, damage=2)
    road.take(stance, dice=[dice])
    assert hits(road) == after


def test_a_guard_costs_mana_and_is_barred_without_it(road):
    road.have(mana=GUARD_COST)
    face(road)
    road.take("guard", dice=[LOSE])
    assert (road.mana(), road.why_not(TakeStance, "guard")) == (0, "mana")


def test_a_guard_that_stops_the_whole_blow_stops_what_comes_with_it(road):
    face(road, "sap", on_hit=[gain(1)])
    road.take("guard", dice=[LOSE])
    assert (hits(road), road.sheet.experience, road.sheet.spent) == ((0, 0), 0, GUARD_COST)


@pytest.mark.parametrize(("dice", "opening"), [(WIN, OPENING), (LOSE, 0)])
def test_a_guard_that_wins_adds_to_his_attack_for_the_next_round_alone(road, dice, opening):
    face(road)
    road.take("guard", dice=[dice])
    road.strike(dice=[(1, 1 + opening), WIN])
    assert attacks(road) == (opening, 0)
    road.strike(dice=[WIN])
    assert attacks(road) == (0, 0)


def test_a_tie_is_rolled_again_against_the_same_move_in_the_same_stance_which_is_paid_once(road):
    face(road, "lunge", "reel")
    road.take("guard", dice=[TIE, TIE, LOSE])
    assert (hits(road), road.sheet.spent) == ((MOVES["lunge"].deals, 0), GUARD_COST)
    assert (len(road.events(StanceTaken)), len(road.events(MoveShown))) == (1, 2)


def test_a_guard_that_ripostes_deals_its_blow_and_opens_the_foe_too(road):
    road.innate(modifiers=[knack("ripostes")])
    face(road)
    road.take("guard", dice=[WIN])
    assert (hits(road), road.state.fight.opening) == ((0, 1), 0)


def test_one_who_presses_safely_deals_the_more_and_does_not_take_it(road):
    road.innate(modifiers=[knack("presses_safely")])
    face(road)
    for dice in (WIN, LOSE):
        road.take("press", dice=[dice])
    assert hits(road) == (1, 2)


@pytest.mark.parametrize(("stance", "after"), [("strike", (0, 1)), ("press", (2, 4))])
def test_a_bonus_for_a_stance_holds_only_in_it(road, stance, after):
    bonuses = [mod("bonus", to=to, amount=2, stance="press") for to in ("attack", "damage")]
    road.innate(modifiers=bonuses)
    face(road)
    road.take(stance, dice=[WIN])
    assert (attacks(road)[0], road.sector().wounds) == after


# Duels


@pytest.mark.rule("D12")
def test_the_defender_answers_a_stance_that_he_can_see_and_pays_for_his_own_guard(pair):
    duel(pair)
    pair.choose(TakeStance(0, "press"))
    assert (pair.topic, pair.decision.seats, pair.state.fight.stances) == (
        "defend",
        (1,),
        ("press",),
    )
    pair.choose(TakeStance(1, "guard"), dice=[LOSE])
    assert [sheet.spent for sheet in pair.sheets] == [0, GUARD_COST]
    pair.strike(dice=[WIN])
    assert attacks(pair) == (0, OPENING)


@pytest.mark.parametrize(
    ("stance", "answer", "dealt", "taken"),
    [
        ("strike", "press", 2, 2),
        ("press", "press", 3, 3),
        ("press", "guard", 1, 0),
        ("strike", "guard", 0, 0),
        ("guard", "press", 0, 1),
    ],
)
@pytest.mark.parametrize("dice", [WIN, LOSE])
def test_both_stances_count_in_a_duel(pair, stance, answer, dealt, taken, dice):
    duel(pair)
    pair.take(stance, answer, dice=[dice])
    assert [sheet.wounds for sheet in pair.sheets] == ([0, dealt] if dice == WIN else [taken, 0])


# Forcing a stance


@pytest.mark.rule("H22")
@pytest.mark.parametrize(
    ("taken", "forced", "dice", "after"),
    [
        ("strike", "press", LOSE, (2, 0)),
        ("strike", "guard", WIN, (0, 0)),
        ("press", "strike", WIN, (0, 1)),
    ],
)
def test_a_forced_stance_changes_the_hit_but_not_the_attack_and_costs_him_nothing(
    pair, taken, forced, dice, after
):
    pair.innate(modifiers=[mod("bonus", to="attack", amount=1, stance=taken)])
    pair.teach(do("force", stance=forced), seat=1)
    face(pair)
    pair.take(taken, dice=[dice])
    pair.use(0, by=1)
    assert (hits(pair), attacks(pair), pair.sheet.spent) == (after, (1, 0), 0)
    assert pair.state.fight.opening == (0 if forced == "guard" else None)


def test_no_stance_is_forced_on_a_monster_or_in_a_tie(pair):
    pair.teach(do("force", stance="press"), seat=1)
    face(pair)
    pair.strike(dice=[TIE, WIN])
    assert pair.aims(by=1) == [0]


# Moves


def test_the_monster_shows_one_of_its_moves_before_each_stance(road):
    road.monster(health=9, moves=["lunge", "ward"])
    road.go_to("s2", draws=["ward"])
    assert (road.topic, road.state.fight.move) == ("fight", "ward")
    road.strike(dice=[WIN], draws=["lunge"])
    assert road.state.fight.move == "lunge"


def test_a_monster_that_names_no_moves_has_those_of_its_first_type(road):
    road.monster(types=["undead", "beast"], moves=[])
    assert road.position.milestone("s2").repertoire == usual_moves(["undead"])
    assert usual_moves(["undead"]) != usual_moves(["beast"])


def test_a_power_that_he_uses_between_rounds_brings_no_other_move(road):
    road.teach(do("hex", amount=1))
    face(road, "lunge", "ward")
    road.use(0)
    assert road.events(MoveShown) == [MoveShown("lunge")]


@pytest.mark.parametrize("name", MOVES)
@pytest.mark.parametrize("stance", ["strike", "press", "guard"])
def test_a_move_changes_the_monsters_attack_by_the_stance_that_meets_it(road, name, stance):
    move = MOVES[name]
    face(road, name)
    road.take(stance, dice=[WIN])
    by_stance = {"strike": move.against_strike, "press": move.against_press, "guard": 0}
    assert attacks(road) == (0, by_stance[stance])


@pytest.mark.parametrize("name", MOVES)
def test_what_a_move_does_if_the_monster_wins(road, name):
    move = MOVES[name]
    face(road, name, wounds=5)
    road.strike(dice=[LOSE])
    assert (hits(road), road.sheet.spent) == ((1 + move.deals, 5 - move.mends), move.saps)
    assert rage_of(road.state.fight) == move.rage


@pytest.mark.parametrize("name", MOVES)
def test_what_a_move_does_if_the_hero_wins(road, name):
    face(road, name, wounds=5)
    road.strike(dice=[WIN])
    assert (hits(road), road.sheet.spent) == ((0, 6 + MOVES[name].takes), 0)
    assert rage_of(road.state.fight) == 0


def test_every_move_but_the_swipe_does_something_and_no_two_do_the_same():
    assert len(set(MOVES.values())) == len(MOVES)


def test_a_leech_mends_no_more_than_its_wounds(road):
    face(road, "leech")
    road.strike(dice=[LOSE])
    assert road.sector().wounds == 0


def test_rage_lasts_the_fight_up_to_its_limit_and_a_guard_does_not_stop_it(road):
    road.innate(health=20)
    face(road, "howl")
    road.take("guard", dice=[WIN])
    assert rage_of(road.state.fight) == MOVES["howl"].rage
    road.fight_on(*[LOSE] * (MOST_RAGE + 1))
    assert attacks(road) == (0, MOST_RAGE + MOVES["howl"].against_strike)


def test_a_wound_from_any_power_cuts_a_howl_short(pair):
    pair.teach(do("strike", amount=1), seat=1)
    face(pair, "howl")
    pair.use(MONSTER, by=1)
    assert pair.state.fight.move == "swipe"
    pair.strike(dice=[LOSE])
    assert rage_of(pair.state.fight) == 0


# Fighting it out


@pytest.mark.parametrize("attack", range(-2, 4))
def test_a_fight_can_be_fought_out_only_when_the_win_is_sure(road, attack):
    road.innate(attack=attack)
    face(road, health=5)
    is_sure = chance_to_win(road.position, road.state.fight) >= SURE_WIN
    assert (bool(road.options(FightItOut)), is_sure) == (attack > 0, attack > 0)


def test_nor_when_one_lost_round_would_fell_him_however_unlikely(road):
    road.innate(attack=4)
    face(road, health=1, damage=5)
    assert chance_to_win(road.position, road.state.fight) > SURE_WIN
    assert road.options(FightItOut) == []


def test_nor_a_duel(pair):
    pair.innate(attack=9)
    duel(pair)
    assert pair.options(FightItOut) == []


def test_the_rules_then_take_the_better_stance_against_each_move_until_it_is_won(road):
    road.innate(attack=3, health=9)
    face(road, "ward", "feint", health=4)
    road.choose(FightItOut, dice=[WIN, WIN, WIN], draws=["feint", "feint"])
    assert [each.stance for each in road.events(StanceTaken)] == ["press", "strike", "strike"]
    assert (road.sheet.experience, road.decision) == (2, None)


def test_they_stop_to_ask_when_it_has_gone_badly(road):
    road.innate(attack=1)
    face(road, health=5)
    road.choose(FightItOut, dice=[LOSE, LOSE])
    assert (road.topic, road.options(FightItOut)) == ("fight", [])


@pytest.mark.parametrize("meddles", [True, False])
def test_they_stop_to_ask_when_anybody_uses_a_power_though_the_win_is_as_sure(pair, meddles):
    pair.innate(attack=9)
    pair.teach(do("nudge", amount=1), seat=1)
    face(pair)
    pair.choose(FightItOut, dice=[WIN])
    if meddles:
        pair.use(0, by=1)
        assert (pair.topic, pair.options(FightItOut)) == ("fight", [FightItOut(0)])
    else:
        pair.all_pass(dice=[WIN])
        assert pair.stage == "clash"
