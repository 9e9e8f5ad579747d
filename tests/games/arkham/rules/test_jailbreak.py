"""Breaking prisoners out of Innsmouth's jail."""

import pytest

from game.games.arkham.events import MartialLawDeclared, Rule, TakenAway
from game.games.arkham.options import BreakJail
from tests.games.arkham.staging import HIT, MISS, Town

pytestmark = pytest.mark.rule("A14")
LANE = "sawbone_alley"


@pytest.fixture
def town():
    town = Town(seats=3, options=["innsmouth"])
    town.place(LANE)
    return town


def jail(town, seat, at="innsmouth_jail"):
    town.emit(TakenAway(seat, "jailed", at, 3, Rule.SETUP))


def try_the_bars(town, face):
    town.begin("movement")
    town.choose(BreakJail, dice=[(face, face)])


def test_success_frees_every_prisoner_into_the_lane_and_each_is_evidence(town):
    jail(town, 1)
    jail(town, 2)
    try_the_bars(town, HIT)
    assert [(each.space, each.absence) for each in town.sheets] == [(LANE, None)] * 3
    assert sum(town.state.raid.values()) == 2
    assert town.next_step == ("movement", 1)


def test_failure_puts_the_rescuer_in_the_next_cell(town):
    jail(town, 1)
    try_the_bars(town, MISS)
    assert [(each.space, each.absence) for each in town.sheets[:2]] == [
        ("innsmouth_jail", "jailed")
    ] * 2
    assert town.state.raid == {}


def test_under_martial_law_it_frees_a_townsman_and_takes_the_patrols_place(town):
    town.emit(MartialLawDeclared("innsmouth"))
    try_the_bars(town, HIT)
    assert sum(town.state.raid.values()) == 1
    assert [check.cause for check in town.checks] == [Rule.JAILBREAK]


def test_it_is_offered_at_the_end_of_a_walk(town):
    jail(town, 1)
    town.place("church_green")
    town.begin("movement")
    assert town.options(BreakJail) == []
    town.walk(LANE)
    assert town.options(BreakJail) == [BreakJail(0)]


def test_it_does_not_reach_arkhams_jail(town):
    jail(town, 1, at="jail")
    town.begin("movement")
    assert town.options(BreakJail) == []


def test_a_monster_in_the_lane_prevents_it(town):
    jail(town, 1)
    town.monster(at=LANE)
    town.begin("movement")
    assert town.options(BreakJail) == []
