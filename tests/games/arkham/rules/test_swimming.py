"""Aquatic monsters, between the landings."""

import pytest

from game.games.arkham.events import SlidersSet
from tests.games.arkham.staging import Town

pytestmark = pytest.mark.rule("A11")


def where_it_goes(town, start, family="aquatic", movement="normal", symbol="crescent"):
    monster = town.monster("swimmer", at=start, family=family, movement=movement)
    town.mythos(white=[symbol])
    return town.state.monsters[monster].space


@pytest.fixture
def town():
    town = Town(seats=2, options=["innsmouth"])
    town.place("docks")
    return town


@pytest.mark.parametrize("start", ["devil_reef", "isle"])
@pytest.mark.parametrize("movement", ["normal", "fast"])
def test_it_swims_to_an_investigator_at_another_landing(town, start, movement):
    assert where_it_goes(town, start, movement=movement) == "docks"


@pytest.mark.parametrize(
    ("change", "space"),
    [
        ({"family": "beast"}, "merchant"),
        ({"movement": "stationary"}, "isle"),
        ({"symbol": "plus"}, "isle"),
    ],
)
def test_only_an_aquatic_monster_that_would_move_swims(town, change, space):
    assert where_it_goes(town, "isle", **change) == space


def test_with_nobody_to_swim_to_it_follows_the_arrows(town):
    town.place("library")
    assert where_it_goes(town, "isle") == "merchant"


def test_it_does_not_swim_from_dry_land(town):
    assert where_it_goes(town, "hotel") == "factory_district"


def test_it_stays_with_an_investigator_at_its_own_landing(town):
    town.place("isle", seat=1)
    assert where_it_goes(town, "isle") == "isle"


def test_it_picks_the_worse_sneak(town):
    town.place("isle", seat=1)
    town.emit(SlidersSet(1, (3, 0, 0)))
    assert where_it_goes(town, "devil_reef") == "isle"


def test_one_that_would_overfill_arkham_goes_to_the_outskirts(town):
    for _ in range(town.position.monster_limit):
        town.monster("gug", at="woods", movement="stationary")
    assert where_it_goes(town, "devil_reef") == "outskirts"


def test_without_innsmouth_nothing_swims():
    town = Town(options=["dunwich"])
    town.place("docks")
    assert where_it_goes(town, "isle") == "merchant"
