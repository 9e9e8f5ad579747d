"""What the town's tiles show agrees with what its objects tell the rules."""

import math
import os
import shutil
import subprocess
from functools import cache
from itertools import pairwise
from statistics import fmean

import pygame
import pytest

from game.boards import load_board, load_tiles
from game.folders import MAPS

TOWN = MAPS / "arkham.tmx"
PAVING = {"town_lanes", "town_streets", "town_bridges", "town_plazas"}
PLATE = (360, 60)
sheet = cache(pygame.image.load)


@pytest.fixture(scope="module")
def town():
    return load_board(TOWN)


@pytest.fixture(scope="module")
def tiles():
    return load_tiles(TOWN)


def picture(tile):
    piece = sheet(tile.image).subsurface(tile.source)
    if tile.flip_diagonal:
        piece = pygame.transform.flip(pygame.transform.rotate(piece, 90), False, True)
    return pygame.transform.flip(piece, tile.flip_x, tile.flip_y)


def paint(tiles, size):
    canvas = pygame.Surface(size, pygame.SRCALPHA)
    canvas.blits([(picture(tile), tile.at) for tile in tiles])
    return canvas


def footsteps(route):
    """Points along the route, a few pixels apart, each with the way that it is heading."""
    for start, end in pairwise(map(pygame.Vector2, route.points)):
        count = math.ceil(start.distance_to(end) / 8)
        for step in range(count):
            yield start.lerp(end, step / count), (end - start).normalize()


def read_arrow(tile):
    """An arrow's colour, its centre, and its solid pixels as offsets from that centre."""
    image = picture(tile)
    pixels = [(x, y) for x in range(image.width) for y in range(image.height)]
    solid = [pixel for pixel in pixels if image.get_at(pixel).a == 255]
    colour = "white" if fmean(image.get_at(pixel).g for pixel in solid) > 128 else "black"
    centre = pygame.Vector2([fmean(axis) for axis in zip(*solid, strict=True)])
    return colour, centre + tile.at, [pixel - centre for pixel in solid]


def test_the_painted_arrows_are_the_arrows_that_monsters_follow(town, tiles):
    streets = {name: space for name, space in town.spaces.items() if space.kind == "street"}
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
    expected = [(name, *arrow) for name, space in streets.items() for arrow in space.arrows]
    assert sorted(painted) == sorted(expected)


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
    places = [name for name, space in town.spaces.items() if space.kind != "street"]
    assert sorted(drawn) == sorted((name, town.spots[name].box[:2]) for name in places)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
def test_the_loaded_tiles_make_the_picture_that_tiled_makes(town, tiles, tmp_path):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", TOWN, tmp_path / "town.png"], env=environment, check=True)
    theirs, ours = pygame.image.load(tmp_path / "town.png"), paint(tiles, town.size)
    # Qt and SDL round differently at each translucent layer.
    alike = pygame.mask.from_threshold(ours, "black", (8, 8, 8, 255), theirs)
    assert alike.count() == math.prod(town.size)
