"""The town's map against the base board of the rules."""

import pytest

from game.boards import load_board, load_layout
from game.folders import MAPS

TOWN = MAPS / "arkham.tmx"
# A street: where white leads, where black leads, its other streets, its locations (* unstable).
STREETS = {
    "northside": ("downtown", "merchant", "", "train_station newspaper curio_shop"),
    "downtown": ("easttown", "northside", "merchant", "bank asylum square*"),
    "easttown": ("rivertown", "downtown", "", "roadhouse* diner police_station"),
    "rivertown": ("french_hill", "easttown", "merchant", "graveyard* cave* general_store"),
    "french_hill": ("southside", "rivertown", "university", "witch_house* lodge*"),
    "southside": ("uptown", "french_hill", "", "boarding_house church historical_society*"),
    "uptown": ("university", "southside", "", "hospital magic_shop woods*"),
    "university": ("merchant", "uptown", "french_hill", "science_building* administration library"),
    "merchant": ("northside", "university", "downtown rivertown", "isle* docks unnamable*"),
}
LOCATIONS = [(name, street) for street, row in STREETS.items() for name in row[3].split()]
TRANSPORT = {"train_station": ["depot"], "docks": ["aquatic"], "isle": ["aquatic"]}
HOLDING = ["sky", "outskirts", "lost", "jail"]
WORLDS = ["dreamlands", "another_dimension", "great_race_city", "celaeno"]
WORLDS += ["leng", "yuggoth", "abyss", "rlyeh"]


@pytest.fixture(scope="module")
def town():
    return load_board(TOWN)


@pytest.mark.parametrize("street", STREETS)
def test_a_street_has_its_arrows_and_links(town, street):
    white, black, others, locations = STREETS[street]
    space = town.spaces[street]
    assert (space.kind, space.flags) == ("street", ())
    assert space.arrows == (("black", black), ("white", white))
    assert set(space.links) == {white, black, *others.split(), *locations.replace("*", "").split()}


@pytest.mark.parametrize(("name", "street"), LOCATIONS)
def test_a_location_leads_only_to_its_street(town, name, street):
    space = town.spaces[name.rstrip("*")]
    assert (space.kind, space.links) == ("location", (street,))
    assert space.arrows == (("black", street), ("white", street))
    unstable = ("unstable",) if name.endswith("*") else ()
    assert space.flags == (*TRANSPORT.get(space.id, ()), *unstable)


@pytest.mark.parametrize("name", HOLDING)
def test_a_holding_space_has_no_links(town, name):
    space = town.spaces[name]
    assert (space.kind, space.links, space.arrows) == ("holding", (), ())


def test_the_town_has_no_other_spaces(town):
    assert len(town.spaces) == 9 + 26 + 4
    assert sum("unstable" in space.flags for space in town.spaces.values()) == 11


def test_the_other_worlds_lie_in_a_row_beneath_the_town(town):
    row = {MAPS / "worlds" / f"{name}.tmx": (384 * i, 1920) for i, name in enumerate(WORLDS)}
    layout = load_layout(MAPS / "arkham.world")
    in_its_width = {path: at for path, at in layout.items() if 0 <= at[0] < town.size[0]}
    assert in_its_width == {TOWN: (0, 0), **row}
    assert town.size == (3072, 1920)
