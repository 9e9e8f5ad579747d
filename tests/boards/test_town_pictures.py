"""What each town's tiles show agrees with what its objects tell the rules."""

from itertools import combinations
from statistics import fmean

import pygame
import pytest

from game.boards import load_board, load_tiles
from game.folders import MAPS
from tests.boards.painting import area, footsteps, needs_tiled, paint, picture, pixels_unlike_tileds

PAVING = {"town_lanes", "town_streets", "town_bridges", "town_plazas"}
PAVING |= {"dunwich_roads", "dunwich_plazas", "innsmouth_roads", "innsmouth_plazas"}
PLATE = (360, 60)


@pytest.fixture(scope="module", params=["arkham", "dunwich", "innsmouth"])
def path(request):
    return MAPS / f"{request.param}.tmx"


@pytest.fixture(scope="module")
def town(path):
    return load_board(path)


@pytest.fixture(scope="module")
def tiles(path):
    return load_tiles(path)


def read_arrow(tile):
    """An arrow's colour, its centre, and its solid pixels as offsets from that centre."""
    image = picture(tile)
    pixels = [(x, y) for x in range(image.width) for y in range(image.height)]
    solid = [pixel for pixel in pixels if image.get_at(pixel).a == 255]
    colour = "white" if fmean(image.get_at(pixel).g for pixel in solid) > 128 else "black"
    centre = pygame.Vector2([fmean(axis) for axis in zip(*solid, strict=True)])
    return colour, centre + tile.at, [pixel - centre for pixel in solid]


def test_the_painted_arrows_are_the_arrows_that_monsters_follow(town, tiles):
    # A location with one way out needs no sign.
    signed = [each for each in town.spaces.values() if each.kind == "street" or len(each.links) > 1]
    steps = [(*step, route) for route in town.routes for step in footsteps(route)]
    painted = []
    for colour, centre, body in (read_arrow(t) for t in tiles if t.image.stem == "town_arrows"):
        point, along, route = min(steps, key=lambda step: step[0].distance_to(centre))
        assert point.distance_to(centre) < 32, f"the arrow at {centre} is off the road"
        widest = max(body, key=lambda offset: abs(offset.cross(along)))
        assert abs(widest.cross(along)) < 32, f"the arrow at {centre} lies across the road"
        # The barbs are an arrow's widest part, and they lie ahead of its centre.
        start, end = (route.start, route.end)[:: 1 if widest.dot(along) > 0 else -1]
        painted.append((start, colour, end))
    expected = [(space.id, *arrow) for space in signed for arrow in space.arrows]
    assert sorted(painted) == sorted(expected)


def test_name_plates_stay_on_the_map_and_clear_of_each_other(town):
    labels = {name: spot.anchors["label"] for name, spot in town.spots.items()}
    for name, centre in labels.items():
        for at, plate, size in zip(centre, PLATE, town.size, strict=True):
            assert plate / 2 <= at <= size - plate / 2, name
    for (one, a), (other, b) in combinations(labels.items(), 2):
        assert abs(a[0] - b[0]) >= PLATE[0] or abs(a[1] - b[1]) >= PLATE[1], (one, other)


def test_no_name_plate_covers_the_middle_of_an_arrow(town, tiles):
    plates = [
        pygame.Rect(spot.anchors["label"], (0, 0)).inflate(PLATE) for spot in town.spots.values()
    ]
    middles = [read_arrow(tile)[1] for tile in tiles if tile.image.stem == "town_arrows"]
    assert middles
    assert not [
        at for at in middles if pygame.Rect(at, (0, 0)).inflate(32, 32).collideobjects(plates)
    ]


def test_tokens_walk_on_paving_and_through_no_third_space(town, tiles):
    paving = paint([tile for tile in tiles if tile.image.stem in PAVING], town.size)
    boxes = {name: pygame.Rect(spot.box) for name, spot in town.spots.items()}
    for route in town.routes:
        for point, _ in footsteps(route):
            inside = {name for name, box in boxes.items() if box.collidepoint(point)}
            assert inside <= {route.start, route.end}, (route, point)
            assert inside or paving.get_at(point).a == 255, (route, point)


def test_each_building_stands_in_the_space_of_its_name(town, tiles):
    drawn = [(tile.image.stem, tile.at) for tile in tiles if tile.image.parent.name == "buildings"]
    places = [name for name, space in town.spaces.items() if space.kind not in {"street", "vortex"}]
    assert sorted(drawn) == sorted((name, town.spots[name].box[:2]) for name in places)


def test_a_whirl_is_painted_in_each_vortex_and_nowhere_else(town, tiles):
    whirls = [area(tile).center for tile in tiles if tile.image.stem == "town_vortex"]
    boxes = [town.spots[name].box for name, space in town.spaces.items() if space.kind == "vortex"]
    assert sorted(whirls) == sorted(pygame.Rect(box).center for box in boxes)


@needs_tiled
def test_the_loaded_tiles_make_the_picture_that_tiled_makes(path, tmp_path):
    assert pixels_unlike_tileds(path, tmp_path) == 0
