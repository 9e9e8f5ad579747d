"""The maps of Dunwich, Innsmouth and the optional worlds against the rules' extra boards."""

from functools import cache

import pytest

from game.boards import Space, load_board, load_tiles
from game.folders import MAPS
from tests.boards.painting import needs_tiled, pixels_unlike_tileds

# A street: where white leads, where black leads, its other streets, its locations.
DUNWICH = {
    "backwoods": (
        "commons",
        "backwoods_vortex",
        "blasted_heath sentinel_hill",
        "wizards_hill whateley_farm cold_spring_glen",
    ),
    "blasted_heath": (
        "heath_vortex",
        "commons",
        "backwoods sentinel_hill",
        "gardner_place hopyard hermit_shack",
    ),
    "commons": (
        "commons_vortex",
        "commons_vortex",
        "backwoods blasted_heath sentinel_hill",
        "brook_bridge carnival dunwich_village",
    ),
    "sentinel_hill": ("commons", "commons", "backwoods blasted_heath", ""),
}
INNSMOUTH = {
    "church_green": (
        "factory_district",
        "bus_stop",
        "sawbone_alley",
        "esoteric_order innsmouth_jail",
    ),
    "factory_district": ("innsmouth_shore", "church_green", "", "marsh_refinery grocery hotel"),
    "innsmouth_shore": ("bus_stop", "factory_district", "", "falcon_point"),
    "bus_stop": ("bus_vortex", "bus_vortex", "church_green innsmouth_shore", ""),
    "sawbone_alley": ("church_green", "church_green", "", ""),
}
TOWNS = {"dunwich": DUNWICH, "innsmouth": INNSMOUTH}
STREETS = [(town, street) for town, rows in TOWNS.items() for street in rows]
LOCATIONS = [(town, at, name) for town, at in STREETS for name in TOWNS[town][at][3].split()]
# A place at sea: the only other one, and its vortex.
OFFSHORE = {"devil_reef": ("yhanthlei", "reef_vortex"), "yhanthlei": ("devil_reef", "deep_vortex")}
VORTICES = {
    "dunwich": ["backwoods_vortex", "heath_vortex", "commons_vortex"],
    "innsmouth": ["bus_vortex", "reef_vortex", "deep_vortex"],
}
FLAGS = {
    "dunwich": {
        "unstable": "wizards_hill whateley_farm cold_spring_glen gardner_place hopyard",
        "depot": "brook_bridge",
    },
    "innsmouth": {
        "unstable": "esoteric_order marsh_refinery devil_reef yhanthlei",
        "depot": "bus_stop",
        "aquatic": "devil_reef",
        "offshore": "devil_reef yhanthlei",
    },
}
every_town = pytest.mark.parametrize("town", TOWNS)
every_world = pytest.mark.parametrize("world", ["another_time", "carcosa", "kingdom"])


@cache
def board(name):
    return load_board(MAPS / f"{name}.tmx")


@pytest.mark.parametrize(("town", "street"), STREETS)
def test_a_street_has_its_arrows_and_links(town, street):
    white, black, others, locations = TOWNS[town][street]
    space = board(town).spaces[street]
    assert (space.kind, space.board) == ("street", town)
    assert space.arrows == (("black", black), ("white", white))
    assert set(space.links) == {white, black, *others.split(), *locations.split()}


@pytest.mark.parametrize(("town", "street", "name"), LOCATIONS)
def test_a_location_leads_only_to_its_street(town, street, name):
    space = board(town).spaces[name]
    assert (space.kind, space.links) == ("location", (street,))
    assert space.arrows == (("black", street), ("white", street))


@pytest.mark.parametrize("name", OFFSHORE)
def test_a_place_at_sea_leads_only_to_the_other_and_into_its_own_vortex(name):
    other, vortex = OFFSHORE[name]
    space = board("innsmouth").spaces[name]
    assert (space.kind, set(space.links)) == ("location", {other, vortex})
    assert space.arrows == (("black", vortex), ("white", vortex))


@every_town
def test_nothing_leads_out_of_a_vortex(town):
    for name in VORTICES[town]:
        assert board(town).spaces[name] == Space(name, "vortex", town)


@every_town
def test_a_town_has_its_flags_and_no_others(town):
    found = {(flag, space.id) for space in board(town).spaces.values() for flag in space.flags}
    assert found == {(flag, name) for flag, names in FLAGS[town].items() for name in names.split()}


@pytest.mark.parametrize(("town", "count"), [("dunwich", 4 + 9 + 3), ("innsmouth", 5 + 8 + 3)])
def test_a_town_has_no_other_spaces(town, count):
    assert len(board(town).spaces) == count
    assert board(town).size == (2304, 1408)


@every_world
def test_a_world_is_two_areas_with_no_way_back(world):
    first, second = f"{world}_1", f"{world}_2"
    found = board(f"worlds/{world}")
    assert found.size == (384, 320)
    assert found.spaces == {
        first: Space(first, "area", world, (second,)),
        second: Space(second, "area", world),
    }


@every_world
def test_a_world_is_painted_from_its_own_sheet(world):
    assert {tile.image.stem for tile in load_tiles(MAPS / "worlds" / f"{world}.tmx")} == {world}


@every_world
@needs_tiled
def test_a_worlds_loaded_tiles_make_the_picture_that_tiled_makes(world, tmp_path):
    assert pixels_unlike_tileds(MAPS / "worlds" / f"{world}.tmx", tmp_path) == 0
