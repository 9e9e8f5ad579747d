"""Damage that a power deals outside a fight."""

import pytest

from game.games.heroes.events import Dawdled, TidingsCame
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Pass, PickLock, RollDie, Use
from tests.games.heroes.plain_cards import do, gain, knack, on
from tests.games.heroes.staging import Road

pytestmark = pytest.mark.rule("D25")


def archer(amount=2, seat=0, at="s5", seats=2):
    """He can strike twice, and has something to drop, so that he is asked even when he cannot."""
    road = Road(seats)
    road.teach(do("strike", amount=amount), seat=seat, uses=2)
    road.give("penny")
    road.place(at, seat)
    return road


def shoot(road, space="s2", by=0, **luck):
    road.choose(Use(by, road.sheets[by].who, 1, MONSTER, space), **luck)


def sectors_aimed_at(road):
    return [use.space for use in road.options(Use) if use.target == MONSTER]


@pytest.mark.parametrize(
    ("modifiers", "reached"),
    [([], ["s2", "s5", "s8", "s9"]), ([knack("reaches_far")], ["s1", "s2", "s5", "s8", "s9"])],
)
def test_a_strike_reaches_face_up_monsters_within_three_sectors_either_way(modifiers, reached):
    road = archer()
    road.innate(modifiers=modifiers)
    road.deck("hidden", 12, kind="monster")
    road.lock(at="s4")
    for space in ("s1", "s2", "s5", "s8", "s9"):
        road.monster(f"wolf_{space}", space)
    road.begin()
    assert sorted(sectors_aimed_at(road)) == reached


@pytest.mark.parametrize(("space", "aims"), [("s2", [1]), ("s5", [1]), ("s6", []), ("start", [])])
def test_it_reaches_a_rival_as_far_but_never_on_start(space, aims):
    road = archer(at="s2")
    if space != "start":
        road.place(space, seat=1)
    road.begin()
    assert road.aims() == aims


def test_a_selfish_strike_reaches_nobody_outside_a_fight():
    road = archer()
    road.teach(do("strike", amount=1), selfish=True)
    road.monster()
    road.place("s4", seat=1)
    road.begin()
    assert road.aims() == []


@pytest.mark.parametrize(("dawdles", "aimed"), [(False, []), (True, ["s2"])])
def test_nothing_is_struck_while_a_roll_is_pending(dawdles, aimed):
    road = archer()
    road.monster()
    road.emit(Dawdled(0, dawdles, "first"))
    road.begin()
    road.choose(RollDie, dice=[] if dawdles else [2])
    assert (road.topic, sectors_aimed_at(road)) == ("move", aimed)


@pytest.mark.parametrize(("hide", "wounds"), [(0, 2), (1, 1), (5, 1)])
def test_a_monster_keeps_the_wound_less_its_hide_and_does_not_hit_back(hide, wounds):
    road = archer()
    road.monster(health=3, hide=hide, shot=4)
    road.begin()
    shoot(road)
    assert (road.sector().wounds, road.health(), road.sheet.experience) == (wounds, 5, 0)


def test_a_monster_killed_so_pays_the_killer_its_experience_and_leaves_its_loot_where_it_lay():
    road = archer(seat=1)
    road.innate(1, triggers=[on("monster_defeated", gain(1))])
    road.monster(experience=3, loot=2, trophy=True, on_defeat=[gain(1)])
    road.begin()
    shoot(road, by=1)
    road.choose(RollDie, dice=[1])
    road.walk("s1")
    killer = road.sheets[1]
    assert (killer.experience, killer.inventory, killer.trophies) == (3, (), ())
    assert (road.sector().card, road.sector().items) == (None, ("penny", "penny"))


@pytest.mark.rule("D24")
def test_loot_that_the_deck_lacks_is_paid_to_him_in_experience():
    road = archer()
    left = len(road.state.piles["loot"])
    road.monster(experience=0, loot=left + 2)
    road.begin()
    shoot(road)
    assert (len(road.sector().items), road.sheet.experience) == (left, 2)


@pytest.mark.rule("D17")
def test_it_pays_its_glory_if_it_was_tidings():
    road = archer()
    road.write("milestones", "news", kind="monster", copies=1, follows="dragon", danger=2)
    road.emit(TidingsCame("s2", "news", "box", 4))
    road.begin()
    shoot(road)
    assert (road.sheet.glory, sectors_aimed_at(road)) == (2, [])


@pytest.mark.rule("H45")
def test_a_permanent_monster_killed_so_stays_whole_and_pays_him_once():
    road = archer()
    road.monster(permanent=True, loot=1)
    road.begin()
    shoot(road)
    shoot(road)
    assert (road.sheet.experience, len(road.sector().items), road.sector().wounds) == (2, 1, 0)


@pytest.mark.rule("D22")
@pytest.mark.parametrize(
    ("goal", "left"),
    [
        ({"kind": "slay", "monster": "wolf"}, 3),
        ({"kind": "gather", "type": "beast", "count": 1}, 1),
    ],
)
def test_a_boss_keeps_half_its_health_and_any_other_that_the_goal_needs_its_last(goal, left):
    road = archer(amount=9)
    road.monster(health=5, trophy=True)
    road.goal(**goal)
    road.begin()
    shoot(road)
    assert (5 - road.sector().wounds, sectors_aimed_at(road), road.sheet.glory) == (left, [], 0)


@pytest.mark.rule("D22")
def test_a_henchman_killed_so_does_not_weaken_the_boss():
    road = archer()
    road.goal("slay", monster="dragon", band="beast")
    road.monster()
    road.begin()
    shoot(road)
    assert (road.sheet.experience, road.state.marks) == (2, ())


def test_a_hero_who_is_struck_may_shield_himself():
    road = archer()
    road.teach(do("shield", amount=1), seat=1)
    road.place("s4", seat=1)
    road.begin()
    road.use(1)
    road.use(1, by=1)
    assert (road.health(1), road.topic) == (4, "start")


@pytest.mark.rule("H42")
def test_a_rival_who_is_felled_falls_where_he_stood_and_pays_nothing_and_the_turn_goes_on():
    road = archer(amount=5)
    road.give("pearl", seat=1)
    road.have(1, experience=3)
    road.place("s4", seat=1)
    road.begin()
    road.use(1)
    assert [(each.space, each.experience) for each in road.sheets] == [("s5", 0), ("start", 1)]
    assert (road.sector("s4").items, road.topic) == (("pearl",), "start")


@pytest.mark.rule("H3")
@pytest.mark.parametrize("moment", ["start", "act", "end"])
def test_a_hero_who_is_struck_down_at_any_of_his_decisions_falls_once_and_his_turn_is_over(moment):
    road = archer(amount=5, seat=1)
    road.teach(do("strike", amount=5), seat=1, then=[gain(1)])
    road.lock(at="s3")
    road.litter("pearl", at="s3")
    road.place("s2")
    road.begin()
    if moment != "start":
        road.choose(Pass)
        road.choose(RollDie, dice=[1])
        road.walk("s3")
    if moment == "end":
        road.choose(Pass)
        road.choose(PickLock, dice=[1])
    road.use(0, by=1)
    assert (road.sheet.falls, road.sheet.space, road.sheets[1].experience) == (1, "start", 1)
    assert (road.decision, road.state.acting) == (None, 1)
