"""Conditions, modifiers and triggers."""

from typing import get_args

import pytest

from game.games.heroes.cards.traits import Moment
from game.games.heroes.options import AttackHero, PickLock, Retreat
from tests.games.heroes.plain_cards import do, gain, hurt, mod, on, when
from tests.games.heroes.staging import LOSE, WIN


def holds(road, condition):
    road.meet(do("branch", when=condition, then=[hurt(9)], otherwise=[do("dawdle")]))
    assert road.sheet.falls != road.sheet.dawdling
    return bool(road.sheet.falls)


@pytest.mark.parametrize(("classes", "truth"), [(["mage", "warrior"], True), (["mage"], False)])
def test_a_condition_may_name_classes(road, classes, truth):
    assert holds(road, when("class", of=classes)) == truth


@pytest.mark.parametrize(
    ("what", "count"),
    [("level", 2), ("health", 5), ("mana", 3), ("experience", 7), ("trophies", 1), ("artifact", 2)],
)
@pytest.mark.parametrize("more", [0, 1])
def test_a_condition_may_ask_for_at_least_so_much(road, what, count, more):
    road.have(level=2, health=5, mana=3, experience=7)
    road.trophy("fox", at="s5")
    road.wear("ring")
    road.give("penny", "crown")
    assert holds(road, when("has", what=what, at_least=count + more)) == (not more)


@pytest.mark.parametrize("has_one", [True, False])
def test_a_condition_may_ask_for_a_companion(road, has_one):
    if has_one:
        road.companion(wounds=2)
    assert holds(road, when("has", what="companion")) == has_one


@pytest.mark.parametrize(
    ("test", "health", "truth"),
    [
        ("wounded", 4, True),
        ("wounded", 5, False),
        ("unhurt", 5, True),
        ("unhurt", 4, False),
        ("at_last_gasp", 1, True),
        ("at_last_gasp", 2, False),
    ],
)
def test_a_condition_may_ask_how_he_feels(road, test, health, truth):
    road.have(health=health)
    assert holds(road, when(test)) == truth


@pytest.mark.parametrize(
    ("level", "experience", "place"),
    [(3, 0, "leading"), (2, 6, "leading"), (2, 5, None), (2, 1, None), (1, 9, "trailing")],
)
@pytest.mark.parametrize("test", ["leading", "trailing"])
def test_he_leads_or_trails_by_level_and_then_experience_and_not_in_a_tie(
    trio, test, level, experience, place
):
    trio.have(0, level=level, experience=experience)
    trio.have(1, level=2, experience=5)
    trio.have(2, level=2, experience=1)
    assert holds(trio, when(test)) == (test == place)


@pytest.mark.parametrize("test", ["leading", "trailing"])
def test_alone_he_neither_leads_nor_trails(road, test):
    assert not holds(road, when(test))


def test_a_bonus_on_a_condition_comes_and_goes_in_the_middle_of_a_fight(road):
    road.innate(modifiers=[mod("bonus", to="attack", amount=2, when=when("wounded"))])
    road.monster()
    road.go_to("s2", dice=[(2, 3)])
    road.strike(dice=[(2, 3)])
    assert (road.health(), road.sheet.experience) == (4, 2)


@pytest.mark.parametrize(
    ("card", "dice", "health"),
    [
        ({"kind": "location", "terrain": ["forest", "marsh"], "on_arrival": [hurt(2)]}, [], 5),
        ({"kind": "location", "terrain": ["forest"], "on_arrival": [hurt(2)]}, [], 3),
        ({"kind": "trap", "terrain": ["marsh"]}, [1], 3),
    ],
)
def test_locations_of_his_own_terrain_cost_him_no_health_but_its_traps_do(road, card, dice, health):
    road.innate(modifiers=[mod("at_home", terrain="marsh")])
    road.pin("mire", "s2", **card)
    road.go_to("s2", dice=dice)
    assert road.health() == health


def beat_a_monster(road):
    road.monster(experience=0)
    road.go_to("s2", dice=[WIN])


def come_home(road):
    road.place("s9")
    road.go_to("s1")


def pick_a_lock(die):
    def pick(road):
        road.lock(success=[])
        road.go_to("s2")
        road.choose(PickLock, dice=[die])

    return pick


def retreat(road):
    road.monster()
    road.go_to("s2", dice=[LOSE])
    road.choose(Retreat)


def leap(road):
    road.teach(do("leap"))
    road.monster()
    road.go_to("s2")
    road.use(0)


def duel(dice):
    def fight(road):
        road.place("s2", seat=1)
        for seat in (0, 1):
            road.have(seat, health=1)
        road.go_to("s2")
        road.choose(AttackHero, dice=[dice])

    return fight


TURNS = {
    "a walk": (lambda road: road.go_to("s1"), set()),
    "a lap": (come_home, {"came_home"}),
    "a monster beaten": (beat_a_monster, {"monster_defeated"}),
    "a lock opened": (pick_a_lock(4), {"lock_opened"}),
    "a lock failed": (pick_a_lock(3), {"trial_failed"}),
    "a duel won": (duel(WIN), {"duel_won", "rival_fell"}),
    "a duel lost": (duel(LOSE), {"fell"}),
    "a retreat": (retreat, {"retreated"}),
    "a leap": (leap, set()),
    "a fall": (lambda road: road.meet(hurt(5)), {"fell"}),
    "a way home": (lambda road: road.meet(do("go_home")), set()),
}
MOMENTS = get_args(Moment)


@pytest.mark.rule("H16")
@pytest.mark.parametrize("turn", TURNS)
def test_each_trigger_fires_once_at_its_own_moment_and_at_no_other(pair, turn):
    play, moments = TURNS[turn]
    for moment in MOMENTS:
        pair.write("items", moment, classes=["mage"])
    pair.innate(triggers=[on(moment, do("take", item=moment)) for moment in MOMENTS])
    play(pair)
    taken = [*pair.sheet.inventory, *pair.sector().items]
    assert sorted(taken) == sorted({"turn_began", *moments})


def test_a_trigger_waits_for_its_condition_and_works_only_on_what_is_equipped(road):
    road.wear("ring", triggers=[on("turn_began", gain(1), when=when("wounded"))])
    road.give("spare", triggers=[on("turn_began", gain(5))])
    road.companion(triggers=[on("turn_began", gain(2))])
    road.go_to("s1")
    assert road.sheet.experience == 2
    road.have(health=4)
    road.go_to("s2")
    assert road.sheet.experience == 5
