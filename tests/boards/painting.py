"""Draws a map's tiles and walks its links, so that tests can hold the one against the other."""

import math
import os
import shutil
import subprocess
from functools import cache
from itertools import pairwise

import pygame
import pytest

from game.boards import load_board, load_tiles

sheet = cache(pygame.image.load)
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def picture(tile):
    piece = sheet(tile.image).subsurface(tile.source)
    if tile.flip_diagonal:
        piece = pygame.transform.flip(pygame.transform.rotate(piece, 90), False, True)
    return pygame.transform.flip(piece, tile.flip_x, tile.flip_y)


def paint(tiles, size):
    canvas = pygame.Surface(size, pygame.SRCALPHA)
    canvas.blits([(picture(tile), tile.at) for tile in tiles])
    return canvas


def area(tile):
    return pygame.Rect(tile.at, tile.source[2:])


def footsteps(route):
    """Points along the route, a few pixels apart, each with the way that it is heading."""
    for start, end in pairwise(map(pygame.Vector2, route.points)):
        count = math.ceil(start.distance_to(end) / 8)
        for step in range(count):
            yield start.lerp(end, step / count), (end - start).normalize()


def pixels_unlike_tileds(path, folder):
    """How many pixels of the loaded map differ from Tiled's own rendering, made in the folder."""
    command = ["tmxrasterizer", path, folder / "map.bmp"]
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True)
    size = load_board(path).size
    ours, theirs = paint(load_tiles(path), size), pygame.Surface(size)
    theirs.blit(pygame.image.load(folder / "map.bmp"))
    # Qt and SDL round differently at each translucent layer.
    alike = pygame.mask.from_threshold(ours, "black", (8, 8, 8, 255), theirs)
    return math.prod(size) - alike.count()
