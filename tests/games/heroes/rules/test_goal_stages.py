"""A goal is earned in stages, each of which pays Glory to those who did the work."""

import pytest

from game.games.heroes.clash import fight_exchange, fight_in
from game.games.heroes.events import GloryChanged, GoalMarked, LockOpened, QuarryRan
from game.games.heroes.exchange import MONSTER
from game.games.heroes.odds import GOAL_FACES, chance_ahead, trial_to_open
from game.games.heroes.options import AttackHero, Catch, PickItem, PickLock, PickUp, Retreat
from tests.games.heroes.plain_cards import do, words
from tests.games.heroes.staging import LOSE, WIN

pytestmark = pytest.mark.rule("D22")


def paid(road):
    """The seats that have been credited in the latest step, each with his mark."""
    marks = [(each.seat, each.mark) for each in road.events(GoalMarked)]
    assert {seat for seat, _ in marks} <= {each.seat for each in road.events(GloryChanged)}
    return marks


def boss_attack(road, seat):
    fight = fight_in(road.position, road.sheets[seat], "lair")
    return fight_exchange(road.position, fight, "clash").sides[1].bonus


# Slay


@pytest.fixture
def band(pair):
    pair.goal("slay", monster="dragon", band="outlaw", band_size=2)
    for space in ("s1", "s2", "s3"):
        pair.monster(f"thug_{space}", space, types=["beast", "outlaw"])
    return pair


def test_the_boss_has_one_more_attack_for_each_henchman_that_this_hero_has_yet_to_beat(band):
    seen = []
    for space in ("s1", "s2", "s3"):
        band.go_to(space, dice=[WIN])
        seen.append((boss_attack(band, 0), boss_attack(band, 1), paid(band)))
    assert seen == [(1, 2, [(0, "band")]), (0, 2, [(0, "band")]), (0, 2, [])]


def test_a_monster_of_another_type_is_no_henchman(band):
    band.monster("wolf", "s4")
    band.go_to("s4", dice=[WIN])
    assert (boss_attack(band, 0), band.sheet.glory) == (2, 0)


def test_a_permanent_henchman_counts_once(band):
    band.monster("toll", "s4", types=["outlaw"], permanent=True)
    band.go_to("s4", dice=[WIN])
    band.place("s3")
    band.go_to("s4", dice=[WIN])
    assert boss_attack(band, 0) == 1


@pytest.mark.parametrize(
    ("card", "rounds", "left"), [("dragon", 4, 2), ("dragon", 1, 1), ("wolf", 4, 4)]
)
def test_a_boss_rallies_between_fights_to_half_its_health_and_no_other_does(
    road, card, rounds, left
):
    road.monster(card, health=5)
    road.go_to("s2")
    road.fight_on(*[WIN] * rounds)
    road.choose(Retreat)
    assert road.sector().wounds == left


@pytest.mark.parametrize(("dice", "marks"), [([LOSE, WIN], 1), ([WIN, WIN], 1), ([LOSE, LOSE], 0)])
def test_a_boss_pays_a_hero_once_for_wounding_it_in_a_fight(road, dice, marks):
    road.innate(health=20)
    road.monster("dragon", health=9)
    for each in dice:
        road.go_to("s2", dice=[each])
        road.choose(Retreat)
    assert len(road.state.marks) == marks == bool(road.sheet.glory)


@pytest.mark.parametrize(
    ("monster", "falls"), [({}, 0), ({"shot": 5}, 1), ({"shot": 5, "health": 2}, 1)]
)
def test_it_pays_for_the_wound_whoever_falls(road, monster, falls):
    road.innate(shot=1)
    road.monster("dragon", **monster)
    road.go_to("s2")
    assert (road.sheet.falls, paid(road)) == (falls, [(0, "blood")])


@pytest.mark.rule("D9")
def test_a_wound_that_an_onlooker_deals_counts_for_the_fighter_even_if_he_leaps(pair):
    pair.teach(do("strike", amount=4), do("leap"), seat=1)
    pair.have(1, level=2)
    pair.monster("dragon", health=5)
    pair.go_to("s2")
    pair.use(MONSTER, by=1)
    pair.all_pass()
    pair.all_pass()
    pair.use(0, by=1, number=2)
    assert (paid(pair), pair.sector().wounds) == ([(0, "blood")], 2)


# Gather


def test_each_trophy_that_the_goal_counts_pays_up_to_the_number_that_it_asks_for(road):
    road.goal("gather", type="spirit", count=2)
    for space, kind in (("s1", "beast"), ("s2", "spirit"), ("s3", "spirit"), ("s4", "spirit")):
        road.monster(f"prey_{space}", space, types=[kind], trophy=True)
    seen = []
    for space in ("s1", "s2", "s3", "s4"):
        road.go_to(space, dice=[WIN])
        seen.append(paid(road))
    assert seen == [[], [(0, "trophy")], [(0, "trophy")], []]


def test_a_trophy_is_no_boss_and_keeps_its_wounds(road):
    road.goal("gather", type="beast", count=1)
    road.monster(trophy=True, health=3)
    road.go_to("s2")
    road.fight_on(WIN, WIN)
    road.choose(Retreat)
    assert (road.sector().wounds, road.sheet.glory) == (2, 0)


# Carry


@pytest.fixture
def cage(pair):
    pair.write("items", "cage", copies=1)
    pair.monster("warden", at="s5", health=4, on_defeat=[do("take", item="cage")])
    pair.goal("carry", item="cage")
    return pair


def test_the_keeper_of_the_item_is_a_boss(cage):
    cage.go_to("s5")
    cage.fight_on(WIN, WIN, WIN)
    cage.choose(Retreat)
    assert (cage.sector("s5").wounds, paid(cage)) == (2, [(0, "blood")])


def test_the_item_pays_each_holder_once_and_the_first_the_most(cage):
    cage.give("cage")
    cage.have(health=1)
    cage.go_to("s1")
    first = cage.sheet.glory
    cage.go_to("s2")
    assert (paid(cage), first > 0) == ([], True)
    cage.go_to("s2", seat=1)
    cage.choose(AttackHero, dice=[WIN])
    cage.choose(PickUp)
    cage.let_it_be()
    assert (paid(cage), 0 < cage.sheets[1].glory < first) == ([(1, "item")], True)


def test_a_defender_who_takes_it_is_paid_in_that_turn_since_his_next_may_end_the_adventure(cage):
    cage.give("cage")
    cage.have(health=1)
    cage.place("s2", seat=1)
    cage.go_to("s2")
    cage.choose(AttackHero, dice=[LOSE])
    cage.choose(PickItem, "cage")
    assert paid(cage) == [(1, "item")]


# Locks


@pytest.fixture
def locks(pair):
    for card, space in (("chest", "s1"), ("hare", "s2"), ("egg", "s3")):
        pair.lock(card, space, difficulty=6)
    pair.goal("locks", locks=["chest", "hare", "egg"])
    return pair


def test_an_early_lock_pays_and_eases_the_last_for_him_who_opened_it(locks):
    locks.go_to("s1")
    locks.choose(PickLock, dice=[6])
    assert paid(locks) == [(0, "lock")]
    needed = {
        card: [trial_to_open(locks.position, sheet, card).difficulty for sheet in locks.sheets]
        for card in ("hare", "egg")
    }
    assert needed["hare"] == [6, 6]
    assert needed["egg"][0] < needed["egg"][1] == 6


@pytest.mark.parametrize(("safety", "face"), [(9, GOAL_FACES[0]), (2, 4), (-9, GOAL_FACES[1])])
@pytest.mark.parametrize("short", [0, 1])
def test_a_goals_lock_is_never_sure_and_never_hopeless(locks, safety, face, short):
    locks.innate(safety=safety)
    locks.go_to("s1")
    locks.choose(PickLock, dice=[face - short])
    assert len(locks.events(LockOpened)) == 1 - short


@pytest.mark.parametrize(("difficulty", "chance"), [(1, 1), (7, 0)])
def test_any_other_lock_may_be_either(locks, difficulty, chance):
    locks.lock("shed", "s4", difficulty=difficulty)
    locks.go_to("s4")
    assert chance_ahead(locks.position, locks.question, PickLock(0)) == chance


# Chase


@pytest.fixture
def chase(pair):
    loaf = {"name": words("Loaf"), "story": words("Round"), "emblem": "key"}
    pair.goal("chase", head_start=1, pace=2, difficulty=40, grabs=2, **loaf)
    return pair


def test_the_quarry_wriggles_free_until_one_hero_has_grabbed_it_so_many_times(chase):
    for seat, space in ((0, "s1"), (1, "s3")):
        chase.go_to(space, seat)
        chase.choose(Catch, dice=[GOAL_FACES[1]])
        assert (paid(chase), chase.won, chase.state.misses) == ([(seat, "grab")], None, 0)
    chase.emit(QuarryRan("s4"))
    chase.go_to("s4")
    chase.choose(Catch, dice=[GOAL_FACES[1]])
    assert chase.won == (0, "chase")


def test_the_next_adventure_forgets_the_stages(band):
    band.go_to("s1", dice=[WIN])
    band.open_the_next()
    assert band.state.marks == ()
