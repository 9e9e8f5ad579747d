"""The tabletop game's own examples, played with the built-in heroes."""

import pytest

from game.games.heroes.events import MonsterWounded
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import Agree, AskFee, Haggle, Pass, PickLock, Use
from tests.games.heroes.staging import LOSE, WIN, Road


def with_built_in(road, card, at):
    road.borrow(card)
    road.pin(card, at)


@pytest.mark.rule("H23")
@pytest.mark.rule("H19")
@pytest.mark.rule("H50")
@pytest.mark.parametrize(("leaps", "after"), [(True, ("s1", 1, 1, 0)), (False, ("start", 3, 2, 1))])
def test_the_huntsman_leaps_from_a_lost_roll_onto_the_bog(leaps, after):
    road = Road(["huntsman"])
    with_built_in(road, "bog", at="s1")
    road.monster(health=5, damage=3)
    road.have(health=3)
    road.go_to("s2")
    road.all_pass()
    road.strike(dice=[LOSE])
    road.choose(Use if leaps else Pass)
    assert (road.sheet.space, road.health(), road.mana(), road.sheet.falls) == after
    assert (road.sector("s1").card, road.decision) == ("bog", None)


@pytest.mark.rule("H24")
@pytest.mark.rule("H20")
@pytest.mark.parametrize("rolls", [True, False])
def test_the_sorcerers_two_arrows_are_one_hit_of_two_with_or_without_a_roll(rolls):
    road = Road(["sorcerer"])
    road.monster(health=3)
    road.have(health=1)
    road.go_to("s2")
    road.all_pass()
    assert road.position.endurance_of(MONSTER) == 2
    if rolls:
        road.strike(dice=[LOSE])
    road.use(MONSTER)
    assert (road.sector().wounds, road.mana()) == (1, 3)
    road.use(MONSTER)
    assert road.events(MonsterWounded)[-1] == MonsterWounded("s2", "wolf", 2)
    assert (road.health(), road.sheet.experience, road.decision) == (1, 2, None)


@pytest.mark.rule("H25")
@pytest.mark.rule("H21")
def test_the_nomads_third_mighty_blow_is_refused():
    road = Road(["nomad"])
    road.monster(health=9)
    road.wear("charm", power={"feat": {"do": "reroll"}})
    road.go_to("s2", dice=[WIN])
    road.use(0)
    road.use(0)
    assert (road.why_not(Use, "nomad"), road.mana()) == ("uses", 1)
    road.all_pass()
    assert road.sector().wounds == 5


@pytest.mark.rule("H25")
@pytest.mark.rule("H22")
def test_the_nomad_lends_his_blow_to_another():
    road = Road(["miller", "nomad"])
    road.monster(health=3)
    road.go_to("s2", dice=[WIN])
    road.use(0, by=1)
    road.all_pass()
    assert [sheet.experience for sheet in road.sheets] == [2, 0]


@pytest.mark.rule("H26")
@pytest.mark.rule("H22")
@pytest.mark.parametrize(("heals", "experience"), [(True, 0), (False, 2)])
def test_the_priest_heals_a_rivals_monster_before_the_last_blow(heals, experience):
    road = Road(["miller", "priest"])
    road.monster(health=2, wounds=1)
    road.go_to("s2")
    road.all_pass(dice=[WIN])
    road.choose(Use if heals else Pass)
    assert (road.sheet.experience, road.sector().wounds) == (experience, int(heals))


@pytest.mark.rule("H26")
def test_the_priest_heals_any_hero_anywhere():
    road = Road(["miller", "priest", "smith"])
    road.place("s7", seat=2)
    for seat in (1, 2):
        road.have(seat, health=1)
    road.begin()
    assert road.aims(by=1) == [1, 2]
    road.use(2, by=1)
    assert road.health(2) == 2


@pytest.mark.rule("H27")
@pytest.mark.rule("D10")
@pytest.mark.parametrize(("target", "face"), [(0, 6), (MONSTER, 1)])
def test_the_highwayman_rerolls_either_die_for_a_fee(target, face):
    road = Road(["miller", "highwayman"])
    road.monster(experience=4)
    road.have(experience=3)
    before = road.mana(1)
    road.go_to("s2", dice=[(2, 5)])
    road.choose(Haggle(1, "highwayman", 1, target, payer=0))
    road.choose(AskFee, 2)
    road.choose(Agree, dice=[face])
    road.let_it_be()
    assert [sheet.experience for sheet in road.sheets] == [3 - 2 + 4, 2]
    assert (road.health(), road.mana(1)) == (5, before)


@pytest.mark.rule("H27")
def test_the_highwayman_of_the_example_has_its_figures_at_level_two():
    road = Road(["highwayman"])
    road.have(level=2)
    figures = [road.position.stat(road.sheet, stat) for stat in ("safety", "attack")]
    assert (road.health(), road.mana(), *figures) == (5, 3, 2, 1)


@pytest.mark.rule("H49")
def test_the_locked_house_stays_until_it_is_picked():
    road = Road(["miller", "highwayman"])
    with_built_in(road, "locked_house", at="s2")
    road.have(1, mana=0)
    needed = road.position.milestone("s2").difficulty
    road.go_to("s2")
    road.choose(PickLock, dice=[1])
    assert road.sector().card == "locked_house"
    road.go_to("s2", seat=1)
    road.choose(PickLock, dice=[needed - road.position.stat(road.sheets[1], "safety")])
    road.let_it_be()
    assert road.sector().card is None
