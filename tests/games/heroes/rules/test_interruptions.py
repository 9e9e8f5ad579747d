"""A death or a Leap at every kind of window.

The road itself checks, at the end of each turn, that no fight, roll or played card is left over.
"""

import pytest

from game.games.heroes import events as ev
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Agree, AskFee, AttackHero, Haggle, Retreat, Share
from tests.games.heroes.plain_cards import do, gain, hurt, on
from tests.games.heroes.staging import LOSE, TIE, WIN

pytestmark = pytest.mark.rule("D9")

MEDDLER = 2
LEAP = 2
WINDOWS = {
    "shots": ("volley", None),
    "before the first round": ("lull", None),
    "a won round": ("clash", WIN),
    "a lost round": ("clash", LOSE),
    "a tied round": ("clash", TIE),
    "between rounds": ("lull", LOSE),
    "retreat": ("retreat", LOSE),
}
every_window = pytest.mark.parametrize("window", WINDOWS)


@pytest.fixture
def road(trio):
    """The third seat can fell anyone, or make anyone leap. The others have 4 Experience."""
    trio.teach(do("strike", amount=9), do("leap"), seat=MEDDLER, uses=2, fee=True)
    trio.have(MEDDLER, level=2)
    trio.location(gain(1), card="spring", at="s1", permanent=True)
    for seat in (0, 1):
        trio.have(seat, experience=4)
    trio.innate(shot=1, triggers=[on("monster_defeated", do("draw", deck="curio"))])
    return trio


def hunt(road, window):
    road.monster(health=5, shot=1, loot=1)
    road.go_to("s2")
    come_to(road, window)


def duel(road, window):
    road.place("s2", seat=1)
    road.go_to("s2")
    road.all_pass()
    road.choose(AttackHero)
    come_to(road, window)


def come_to(road, window):
    stage, dice = WINDOWS[window]
    if stage != "volley":
        road.all_pass()
    if dice:
        road.all_pass(dice=[dice])
    if dice and stage != "clash":
        road.all_pass()
    if stage == "retreat":
        road.all_pass()
        road.choose(Retreat)
    assert (road.topic, road.stage) == ("react", stage)


def the_end(road):
    """How the one fight ended, and each seat's sector and Experience."""
    road.let_it_be()
    assert (road.decision, road.state.acting) == (None, 1)
    assert len(road.events(ev.ExchangeBegan)) == len(road.events(ev.ExchangeEnded))
    (ended,) = road.events(ev.FightEnded)
    return ended.how, [(sheet.space, sheet.experience) for sheet in road.sheets[:MEDDLER]]


@every_window
def test_the_monster_dies_and_pays_the_fighter_once_whoever_dealt_the_blow(road, window):
    hunt(road, window)
    health = road.health()
    road.use(MONSTER, by=MEDDLER)
    assert the_end(road) == ("won", [("s2", 6), ("start", 4)])
    assert (road.sheet.inventory, road.sector().card) == (("penny", "pearl"), None)
    assert (road.sheets[MEDDLER].experience, road.health()) == (0, health)


@every_window
def test_the_hero_falls_once_and_the_monster_keeps_its_wounds(road, window):
    hunt(road, window)
    road.use(0, by=MEDDLER)
    assert the_end(road) == ("lost", [("start", 2), ("start", 4)])
    assert (road.sheet.falls, road.health(), road.sector().card) == (1, 5, "wolf")
    assert road.sector().wounds == (2 if window == "a won round" else 1)


@every_window
def test_hero_and_monster_fall_together_and_nothing_is_paid(road, window):
    hunt(road, window)
    road.use(0, by=MEDDLER)
    road.use(MONSTER, by=MEDDLER)
    assert the_end(road) == ("both_fell", [("start", 2), ("start", 4)])
    assert (road.events(ev.ItemGained), road.sector().card) == ([], None)


@every_window
@pytest.mark.parametrize("doomed", [None, 0, MONSTER], ids=["nobody", "hero", "monster"])
def test_a_leap_undoes_all_that_was_about_to_land(road, window, doomed):
    hunt(road, window)
    before = (road.health(), road.sector().wounds)
    if doomed is not None:
        road.use(doomed, by=MEDDLER)
    road.use(0, by=MEDDLER, number=LEAP)
    assert the_end(road) == ("leap", [("s1", 5), ("start", 4)])
    assert (road.health(), road.sector().wounds, road.sheet.inventory) == (*before, ())


@every_window
@pytest.mark.parametrize(
    ("felled", "end"),
    [
        ([1], ("won", [("s2", 6), ("start", 2)])),
        ([0], ("lost", [("start", 2), ("s2", 6)])),
        ([0, 1], ("both_fell", [("start", 2), ("start", 2)])),
    ],
    ids=["defender", "attacker", "both"],
)
def test_a_duellist_falls_and_the_other_is_paid_once_if_he_stands(road, window, felled, end):
    duel(road, window)
    for seat in felled:
        road.use(seat, by=MEDDLER)
    assert the_end(road) == end
    assert [event.seat for event in road.events(ev.Fell)] == felled


@every_window
@pytest.mark.parametrize(
    ("leaper", "places"), [(0, [("s1", 5), ("s2", 4)]), (1, [("s2", 4), ("s1", 5)])]
)
def test_either_duellist_leaps_and_nobody_is_hurt_or_paid(road, window, leaper, places):
    duel(road, window)
    before = (road.health(0), road.health(1))
    road.use(1 - leaper, by=MEDDLER)
    road.use(leaper, by=MEDDLER, number=LEAP)
    assert the_end(road) == ("leap", places)
    assert (road.health(0), road.health(1)) == before


@every_window
def test_a_leap_that_is_bought_is_paid_for_once(road, window):
    hunt(road, window)
    road.choose(Haggle(MEDDLER, "smith", LEAP, 0, 0))
    road.choose(AskFee, 3)
    road.choose(Agree)
    assert the_end(road) == ("leap", [("s1", 2), ("start", 4)])
    assert road.sheets[MEDDLER].experience == 3


@pytest.mark.parametrize(
    ("feat", "target", "end"),
    [
        (do("strike", amount=9), MONSTER, ("won", [("s2", 2), ("start", 0)])),
        (do("leap"), 0, ("leap", [("s1", 0), ("start", 0)])),
    ],
)
def test_the_fighter_ends_it_himself_at_his_decision_between_rounds(pair, feat, target, end):
    pair.teach(feat)
    pair.monster(health=5)
    pair.go_to("s2")
    assert pair.topic == "fight"
    pair.use(target)
    assert the_end(pair) == end


def test_both_duellists_share_their_wounds_before_either_falls(road):
    for seat, card in enumerate(("dog", "cat")):
        road.companion(card, seat=seat, health=5)
    road.place("s2", seat=1)
    road.go_to("s2")
    road.all_pass()
    road.choose(AttackHero)
    for seat in (0, 1):
        road.use(seat, by=MEDDLER)
    road.all_pass()
    road.choose(Share(0, 0))
    assert (road.topic, road.decision.seats, road.sheet.falls) == ("share_damage", (1,), 0)
    road.choose(Share(1, 5))
    assert the_end(road) == ("both_fell", [("start", 2), ("start", 2)])


def test_a_leap_onto_what_fells_him_ends_in_one_fall(road):
    road.location(hurt(9), card="spring", at="s1")
    hunt(road, "a lost round")
    road.use(0, by=MEDDLER, number=LEAP)
    assert the_end(road) == ("leap", [("start", 2), ("start", 4)])


def test_a_defender_who_leaps_home_with_the_goal_wins_on_the_attackers_turn(pair):
    pair.give("cage", seat=1)
    pair.goal("carry", item="cage")
    pair.teach(do("leap"), seat=1)
    pair.place("s1", seat=1)
    pair.go_to("s1")
    pair.choose(AttackHero)
    pair.use(1, by=1)
    assert (pair.won, pair.decision) == ((1, "carry"), None)


# Outside a fight

DIE = do("roll", bands=[{"up_to": 3, "then": [hurt(5), gain(3)]}, {"up_to": 6, "then": [gain(1)]}])
TRIAL = do("trial", stat="speed", difficulty=4, success=[gain(1)], failure=[hurt(5), gain(3)])


def test_outside_a_fight_nobody_leaps_and_nobody_is_struck_while_a_roll_or_hit_is_pending(road):
    road.wear("charm", seat=MEDDLER, power={"feat": do("mana", amount=-1)})
    road.lock(at="s3")
    road.litter("penny", at="s3")
    road.location(DIE, TRIAL, hurt(1), do("move", steps=1))
    road.begin()
    stages = []
    for dice, onward in (([4], None), ([], "s2"), ([4], None), ([], None), ([], None), ([], None)):
        stages.append(road.stage)
        assert road.aims(by=MEDDLER, number=LEAP) == []
        assert road.aims(by=MEDDLER) == ([0] if len(stages) == 6 else [])
        road.all_pass(dice=dice)
        if onward:
            road.walk(onward, dice=[4])
    assert (stages, road.topic) == ([None, "move", "roll", "trial", "harm", None], "act")


@pytest.mark.parametrize(("danger", "stage"), [(DIE, "roll"), (TRIAL, "trial")])
def test_a_die_turned_against_him_fells_him_once_and_pays_nothing(pair, danger, stage):
    pair.teach(do("flip"), seat=1)
    pair.have(experience=4)
    pair.meet(danger, dice=[6])
    assert pair.stage == stage
    pair.use(0, by=1)
    assert (pair.sheet.falls, pair.sheet.experience, pair.decision) == (1, 2, None)


def test_a_move_cut_short_onto_what_fells_him_ends_in_one_fall(pair):
    pair.teach(do("flip"), seat=1)
    pair.location(hurt(5), at="s1")
    pair.begin(dice=[6])
    pair.use(0, by=1)
    assert (pair.sheet.falls, pair.decision) == (1, None)


@pytest.mark.parametrize(("damage", "after"), [(5, (0, 5)), (6, (1, 2))])
def test_a_harm_that_is_softened_fells_him_or_lets_the_card_go_on(pair, damage, after):
    pair.teach(do("shield", amount=1), seat=1)
    pair.have(experience=4)
    pair.meet(hurt(damage), gain(1))
    pair.use(0, by=1)
    assert (pair.sheet.falls, pair.sheet.experience, pair.decision) == (*after, None)


def test_a_hero_who_pays_with_his_health_in_a_window_may_fall_to_what_was_harmless(pair):
    pair.teach(do("nudge", amount=1), health=1)
    pair.have(health=2)
    pair.monster()
    pair.go_to("s2", dice=[LOSE])
    pair.use(0)
    assert the_end(pair) == ("lost", [("start", 0), ("start", 0)])
