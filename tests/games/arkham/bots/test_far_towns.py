"""The normal bot on the extra boards."""

import pytest

from game.games.arkham.bots import NormalBot
from game.games.arkham.events import BossRose, Carried, MartialLawDeclared, SlidersSet, TakenAway
from game.games.arkham.options import Accept, BreakJail, Fight, GiveEvidence, Pass, Walk
from tests.games.arkham.plain_cards import do, offer, weapon
from tests.games.arkham.stage import STAGED
from tests.games.arkham.staging import Town


@pytest.fixture
def town():
    return Town(seats=2, options=["dunwich", "innsmouth"])


def travel(town, advise, moves):
    """Where each of his next moves takes him, if nothing else happens."""
    stops = []
    for _ in range(moves):
        option = advise(town).option
        if isinstance(option, Walk):
            town.emit(Carried(0, option.space, STAGED))
            town.have(money=town.sheet.money - option.fare)
        stops.append(town.sheet.space)
    return stops


def test_it_takes_the_train_to_a_gate_in_another_town(town, advise):
    town.open_gate("dreamlands", "hopyard")
    town.have(clues=5, money=2)
    assert "hopyard" in travel(town, advise, 3)
    assert town.sheet.money == 1


@pytest.mark.parametrize(("money", "expected"), [(1, None), (2, "dunwich")])
def test_it_boards_no_train_without_the_fare_home(town, advise, money, expected):
    town.place("train_station")
    town.drop_clues(3, "carnival")
    town.have(money=money)
    assert town.position.town_of(*travel(town, advise, 1)) == expected


@pytest.mark.parametrize(("space", "pays"), [("library", True), ("carnival", False)])
def test_far_from_home_it_does_not_spend_its_last_dollar(town, advise, space, pays):
    town.place(space)
    town.have(money=1)
    tip = offer("Pay", do("gain", clues=1), cost={"money": 1})
    town.encounter(do("choose", options=[tip, offer("Leave")]))
    assert advise(town).option == Accept(0, "Pay" if pays else "Leave")


def test_it_takes_a_train_and_a_boat_to_a_gate_beyond_the_reef(town, advise):
    town.place("train_station")
    town.open_gate("dreamlands", "yhanthlei")
    town.have(clues=5, money=4)
    assert travel(town, advise, 2) == ["devil_reef", "yhanthlei"]


def test_it_finds_its_way_home_from_beyond_the_reef(town, advise):
    town.place("yhanthlei")
    town.open_gate("dreamlands", "square")
    town.have(clues=5, money=1)
    stops = travel(town, advise, 5)
    assert stops[:2] == ["devil_reef", "falcon_point"]
    assert "square" in stops


@pytest.mark.parametrize(("level", "expected"), [(0, "newspaper"), (5, "bus_stop")])
def test_it_guards_a_vortex_when_the_track_is_high(town, advise, level, expected):
    town.place("train_station")
    town.give("rifle", weapon=weapon(5, hands=2))
    town.have(money=2)
    town.drop_clues(4, "newspaper")
    town.monster(at="bus_stop")
    town.track("innsmouth", level)
    assert advise(town).option.space == expected


@pytest.mark.parametrize(("level", "gives"), [(1, False), (4, True)])
def test_it_gives_evidence_once_the_uprising_is_near(town, advise, level, gives):
    town.place("hotel")
    town.have(clues=3)
    town.track("innsmouth", level)
    town.begin("upkeep")
    assert isinstance(advise(town).option, GiveEvidence) == gives


@pytest.mark.parametrize(("level", "expected"), [(0, None), (5, "innsmouth")])
def test_it_travels_to_give_evidence(town, advise, level, expected):
    town.place("train_station")
    town.have(clues=3, money=2)
    town.drop_clues(1, "newspaper")
    town.track("innsmouth", level)
    assert town.position.town_of(*travel(town, advise, 1)) == expected


def test_under_martial_law_it_stops_where_it_will_not_be_jailed(town, advise):
    town.place("factory_district")
    town.drop_clues(2, "esoteric_order")
    town.drop_clues(1, "falcon_point")
    assert advise(town).option.space == "esoteric_order"
    town.emit(MartialLawDeclared("innsmouth"))
    assert advise(town).option.space == "falcon_point"


@pytest.mark.parametrize(("bonus", "hunts"), [(1, False), (14, True)])
def test_it_takes_on_the_boss_only_when_well_armed(town, advise, bonus, hunts):
    boss = town.box.catalogue.towns["dunwich"].boss
    town.give("relic", weapon=weapon(bonus, damage="magical"))
    town.emit(BossRose(town.state.monsters_drawn, boss.monster, boss.at))
    town.track("dunwich", 3)
    town.place("commons")
    town.drop_clues(1, "carnival")
    assert (advise(town).option.space == boss.at) == hunts
    town.place(boss.at)
    town.begin("movement")
    town.choose(Pass)
    assert isinstance(advise(town).option, Fight) == hunts


def test_it_does_not_travel_to_give_evidence_that_another_is_there_to_give(town, advise):
    town.place("train_station")
    town.have(clues=3, money=2)
    town.track("innsmouth", 5)
    district = town.position.street_of(advise(town).option.space)
    town.place(district, seat=1)
    town.have(seat=1, clues=2)
    assert town.position.street_of(advise(town).option.space) != district


@pytest.mark.parametrize(("level", "dreads"), [(0, False), (5, True)])
def test_it_expects_the_battle_when_the_uprising_is_near(town, level, dreads):
    town.seal("isle", "cave", "square")
    town.track("innsmouth", level)
    assert bool(NormalBot(0).appraise(town.table("movement"), 0).outlook.battle_certainty) == dreads


@pytest.mark.parametrize(("statuses", "spins"), [((), False), (("blessed",), True)])
def test_it_spins_the_wheel_only_when_luck_is_with_it(town, advise, statuses, spins):
    town.place("carnival")
    town.have(money=4)
    town.make(*statuses)
    town.begin("encounters")
    assert (advise(town).score > 0.01) == spins


def test_it_gives_a_trophy_to_the_raid_before_a_clue(town, advise):
    town.place("hotel")
    town.have(clues=3)
    town.monster_trophy()
    town.track("innsmouth", 4)
    town.begin("upkeep")
    assert advise(town).option == GiveEvidence(0, "ghoul")


@pytest.mark.parametrize(("sliders", "tries"), [((0, 0, 0), True), ((3, 0, 0), False)])
def test_it_breaks_a_friend_out_of_jail_if_it_is_sneaky_enough(town, advise, sliders, tries):
    town.emit(TakenAway(1, "jailed", "innsmouth_jail", 3, STAGED), SlidersSet(0, sliders))
    town.place("sawbone_alley")
    assert isinstance(advise(town).option, BreakJail) == tries


@pytest.mark.parametrize(("level", "hunts"), [(3, False), (0, True)])
def test_it_finishes_off_a_boss_that_has_been_worn_down(town, advise, level, hunts):
    boss = town.box.catalogue.towns["dunwich"].boss
    town.give("relic", weapon=weapon(5, damage="magical"))
    town.emit(BossRose(town.state.monsters_drawn, boss.monster, boss.at))
    town.track("dunwich", level)
    town.place("commons")
    town.drop_clues(1, "carnival")
    assert (advise(town).option.space == boss.at) == hunts
