"""The five ways to win an adventure, and that none can be shut."""

import pytest

from game.games.heroes.events import LockOpened, QuarryMissed, QuarryRan, RoundBegan
from game.games.heroes.odds import GOAL_FACES
from game.games.heroes.options import (
    Accept,
    AskFee,
    Catch,
    Equip,
    Haggle,
    Pass,
    PickLock,
    PickUp,
    Retreat,
    RollDie,
    Use,
)
from tests.games.heroes.plain_cards import do, gain, hurt, offer, words
from tests.games.heroes.staging import LOSE, WIN


def fall_together(road, card, **monster):
    road.innate(shot=1)
    road.monster(card, shot=5, **monster)
    road.go_to("s2")
    assert (road.sheet.falls, road.sheet.experience, road.won) == (1, 0, None)


@pytest.mark.rule("H6")
def test_slaying_the_goal_pays_its_experience_and_stops_play_at_once(pair):
    pair.monster("dragon", on_defeat=[hurt(9)])
    pair.place("s2", seat=1)
    pair.go_to("s2", dice=[WIN])
    assert (pair.won, pair.decision, pair.state.phase) == ((0, "slay"), None, "closing")
    assert (pair.sheet.experience, pair.health()) == (2, 5)


def test_slaying_another_monster_wins_nothing(road):
    road.monster("wolf")
    road.go_to("s2", dice=[WIN])
    assert road.won is None


@pytest.mark.rule("D7")
def test_the_monster_to_be_slain_stays_whole_if_it_falls_with_the_hero(road):
    fall_together(road, "dragon")
    assert (road.sector().card, road.sector().wounds, road.sheet.beaten) == ("dragon", 0, ())


# Gather


@pytest.fixture
def gatherer(road):
    road.goal("gather", type="spirit", count=2)
    road.trophy("imp", at="s3", types=["spirit"])
    return road


@pytest.mark.rule("H6")
@pytest.mark.parametrize(("second", "won"), [("spirit", (0, "gather")), ("beast", None)])
def test_passing_start_with_enough_trophies_of_the_type_wins_there(gatherer, second, won):
    gatherer.trophy("other", at="s4", types=[second])
    gatherer.place("s9")
    gatherer.go_to("s2")
    assert (gatherer.won, gatherer.sheet.space) == (won, "start" if won else "s2")


@pytest.mark.parametrize("way_home", [hurt(5), do("go_home")])
def test_a_fall_or_a_card_that_sends_him_home_wins_no_goal(gatherer, way_home):
    gatherer.trophy("bogle", at="s4", types=["spirit"])
    gatherer.meet(way_home)
    assert (gatherer.sheet.space, gatherer.won) == ("start", None)
    assert gatherer.sheet.trophies == ("imp", "bogle")


@pytest.mark.rule("D14")
def test_his_latest_trophy_that_the_goal_counts_escapes_into_the_deck_when_he_falls(road):
    road.goal("gather", type="spirit", count=3)
    road.deck("hare", 1, kind="monster")
    for card, space, kind in (("imp", 3, "spirit"), ("bogle", 4, "spirit"), ("wolf", 5, "beast")):
        road.monster(card, f"s{space}", types=[kind], trophy=True)
    road.location(hurt(9), at="s6")
    for space in ("s3", "s4", "s5"):
        road.go_to(space, dice=[WIN])
    road.go_to("s6")
    assert road.sheet.trophies == ("imp", "wolf")
    assert "bogle" in road.state.piles["milestones"]


@pytest.mark.rule("D7")
def test_no_quest_takes_a_trophy_that_the_goal_counts(gatherer):
    gatherer.location(offers=[offer("Give", gain(3), cost={"trophy": "any"}), offer("Chat")])
    gatherer.go_to("s2")
    assert gatherer.why_not(Accept, "Give") == "trophy"


@pytest.mark.rule("D7")
@pytest.mark.parametrize(
    ("kind", "trophy", "left"),
    [("spirit", True, "bogle"), ("beast", True, None), ("spirit", False, None)],
)
def test_only_a_trophy_that_the_goal_counts_outlives_a_double_fall(gatherer, kind, trophy, left):
    fall_together(gatherer, "bogle", types=[kind], trophy=trophy)
    assert (gatherer.sector().card, gatherer.sheet.trophies) == (left, ("imp",))


@pytest.mark.rule("D16")
@pytest.mark.parametrize(
    ("shy", "fields", "hides"),
    [
        (True, {}, True),
        (False, {}, False),
        (True, {"types": ["beast"]}, False),
        (True, {"trophy": False}, False),
    ],
)
def test_only_shy_prey_goes_back_into_the_deck_when_he_retreats_from_it(road, shy, fields, hides):
    road.goal("gather", type="spirit", count=2, shy=shy)
    road.monster("bogle", "s2", **{"types": ["spirit"], "trophy": True, "health": 3, **fields})
    road.go_to("s2", dice=[WIN])
    road.choose(Retreat)
    sector = road.state.sectors["s2"]
    assert ("bogle" in road.state.piles["milestones"], sector.face_down) == (hides, hides)
    assert (sector.card, sector.wounds) == ((None, 0) if hides else ("bogle", 1))


@pytest.mark.rule("D7")
def test_shy_prey_that_falls_with_its_hunter_is_not_lost_to_the_game(road):
    road.goal("gather", type="spirit", count=2, shy=True)
    fall_together(road, "bogle", types=["spirit"], trophy=True)
    assert "bogle" in road.state.piles["milestones"]


@pytest.mark.rule("D22")
@pytest.mark.parametrize(("round_", "won"), [(4, None), (5, (0, "gather"))])
def test_one_trophy_fewer_wins_from_the_round_that_the_goal_names(road, round_, won):
    road.goal("gather", type="spirit", count=2, eased_from=5)
    road.trophy("imp", at="s3", types=["spirit"])
    road.emit(RoundBegan(round_))
    road.place("s9")
    road.go_to("s2")
    assert road.won == won


# Carry


@pytest.fixture
def cage(pair):
    pair.write("items", "cage", copies=1)
    pair.monster("warden", at="s5", on_defeat=[do("take", item="cage")])
    pair.goal("carry", item="cage")
    return pair


@pytest.mark.rule("H6")
def test_the_item_is_won_from_its_keeper_and_wins_when_it_is_carried_home(cage):
    cage.go_to("s5", dice=[WIN])
    assert (cage.sheet.inventory, cage.decision) == (("cage",), None)
    cage.go_to("s9")
    cage.place("s8", seat=1)
    cage.go_to("s1", seat=1)
    assert cage.won is None
    cage.go_to("start")
    assert cage.won == (0, "carry")
    cage.go_on()
    assert cage.sheet.inventory == ("crown",)


@pytest.mark.rule("D7")
@pytest.mark.parametrize(("way_home", "kept"), [(hurt(5), ()), (do("go_home"), ("penny",))])
def test_the_item_stays_for_anyone_where_its_bearer_fell_or_was_sent_home(cage, way_home, kept):
    cage.give("cage", "penny")
    cage.meet(way_home)
    assert (cage.sheet.inventory, cage.won) == (kept, None)
    cage.go_to("s2", seat=1)
    cage.choose(PickUp, "cage")
    assert cage.sheets[1].inventory == ("cage",)


@pytest.mark.rule("D7")
def test_the_item_cannot_be_equipped_used_up_or_discarded(cage):
    cage.give("cage", power={"feat": do("invoke", then=[gain(5)]), "discard": True})
    cage.location(do("discard", otherwise=[gain(1)]))
    cage.begin()
    assert (cage.why_not(Equip, "cage"), cage.options(Use)) == ("not_equipment", [])
    cage.choose(RollDie, dice=[2])
    cage.walk("s2")
    assert (cage.sheet.inventory, cage.sheet.experience) == (("cage",), 1)


@pytest.mark.rule("D7")
def test_the_item_cannot_be_asked_as_a_fee(cage):
    cage.give("cage", "penny", "pearl")
    cage.teach(do("reroll"), seat=1, fee=True)
    cage.trap()
    cage.go_to("s2", dice=[1])
    cage.choose(Haggle(1, "cooper", 1, 0, 0))
    assert [fee.item for fee in cage.options(AskFee)] == ["penny", "pearl"]


@pytest.mark.rule("D7")
@pytest.mark.parametrize(("gift", "left"), [("cage", "keeper"), ("crown", None)])
def test_the_keeper_of_the_item_outlives_a_double_fall(cage, gift, left):
    fall_together(cage, "keeper", on_defeat=[do("take", item=gift)])
    assert (cage.sector().card, cage.sheet.inventory) == (left, ())


# Locks


@pytest.fixture
def locks(pair):
    for card, space in (("chest", "s1"), ("hare", "s2"), ("egg", "s3")):
        pair.lock(card, space)
    pair.goal("locks", locks=["chest", "hare", "egg"])
    return pair


def test_the_last_lock_waits_until_all_the_others_are_open(locks):
    locks.emit(LockOpened(0, "hare"))
    locks.place("s3", seat=1)
    locks.go_to("s3")
    assert locks.why_not(PickLock) == "other_locks"


@pytest.mark.rule("H6")
def test_whoever_opens_the_last_lock_wins_whoever_opened_the_others_in_whatever_order(locks):
    for seat, space in ((0, "s2"), (1, "s1")):
        locks.go_to(space, seat)
        locks.choose(PickLock, dice=[4])
        assert locks.won is None
    locks.go_to("s3", seat=1)
    locks.choose(PickLock, dice=[4])
    assert (locks.won, locks.sheets[1].experience) == ((1, "locks"), 1)


@pytest.mark.rule("D7")
def test_a_lock_of_the_goal_stays_though_it_fells_the_hero_who_fails_it(locks):
    locks.lock("chest", "s1", failure=[hurt(5)])
    locks.go_to("s1")
    locks.choose(PickLock, dice=[3])
    assert (locks.sheet.falls, locks.sector("s1").card, locks.state.opened) == (1, "chest", ())


# Chase


@pytest.fixture
def chase(pair):
    loaf = {"name": words("Loaf"), "accusative": "it", "story": words("Round"), "emblem": "key"}
    pair.goal("chase", head_start=3, pace=2, difficulty=7, failure=[gain(1)], **loaf)
    pair.innate(speed=2)
    return pair


@pytest.mark.rule("H6")
def test_a_trial_of_speed_in_the_quarrys_sector_catches_it(chase):
    chase.go_to("s2", seat=0)
    assert (chase.state.quarry, chase.decision) == ("s3", None)
    chase.go_to("s3")
    chase.choose(Catch, dice=[5])
    assert chase.won == (0, "chase")


def test_after_a_miss_the_quarry_runs_on_and_is_easier_for_everyone(chase):
    chase.go_to("s3")
    chase.choose(Catch, dice=[4])
    assert (chase.state.quarry, chase.sheet.experience, chase.won) == ("s5", 1, None)
    chase.go_to("s5", seat=1)
    chase.choose(Catch, dice=[6])
    assert chase.won == (1, "chase")


def test_a_hero_tries_to_catch_it_once_a_turn(chase):
    chase.location(offers=[offer("Run", do("move", steps=2))], at="s3")
    chase.go_to("s3")
    chase.choose(Catch, dice=[1])
    chase.choose(Accept)
    chase.walk("s5")
    assert (chase.state.quarry, chase.decision) == ("s5", None)


@pytest.mark.parametrize(("way", "reached"), [("byway", "s9"), ("s7", "s8")])
def test_the_quarry_runs_each_round_and_takes_either_way_at_a_fork(chase, way, reached):
    chase.emit(QuarryRan("s6"))
    chase.go_to("s1")
    assert chase.state.quarry == "s6"
    chase.go_to("s2", seat=1, draws=[way])
    assert chase.state.quarry == reached


@pytest.mark.rule("D7")
def test_the_quarry_never_rests_on_start(chase):
    chase.emit(QuarryRan("s8"))
    chase.go_to("s2", seat=1)
    assert chase.state.quarry == "s1"


@pytest.mark.rule("D7")
def test_enough_misses_bring_the_quarry_within_anyones_reach(chase):
    chase.emit(*[QuarryMissed(0)] * 9)
    chase.go_to("s3", seat=1)
    chase.choose(Catch, dice=[GOAL_FACES[0]])
    assert chase.won == (1, "chase")


def test_a_monster_in_the_quarrys_sector_comes_first(chase):
    chase.monster(at="s3")
    chase.go_to("s3", dice=[LOSE])
    assert (chase.topic, chase.options(Catch)) == ("fight", [])
    chase.strike(dice=[WIN])
    assert chase.decision.options == (Catch(0), Pass(0))


def test_the_next_adventure_forgets_the_locks_and_the_misses(chase):
    chase.emit(QuarryMissed(0), LockOpened(0, "chest"), RoundBegan(7))
    chase.end_adventure()
    while chase.state.phase != "turn":
        chase.go_on()
        chase.let_it_be()
    state = chase.state
    assert (state.misses, state.opened, state.quarry, state.results[0].rounds) == (0, (), None, 7)
