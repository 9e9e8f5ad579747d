"""Small maps as the window paints them, held against known pixels and Tiled's own rendering."""

import os
import subprocess

import pygame
import pytest

from game.boards import Board, BoardError, load_tiles
from game.ui.table.painting import map_painter
from tests.boards.painting import needs_tiled

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
WHITE = (255, 255, 255)
MAP = """<map orientation="orthogonal" width="4" height="4" tilewidth="32" tileheight="32">
 <tileset firstgid="1" name="paper" tilewidth="32" tileheight="32"><image source="paper.png"/>
 </tileset>
 <tileset firstgid="2" source="flag.tsx"/>
 <layer width="4" height="4"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
 {}
</map>"""
IMAGE = '<image source="flag.png" width="{0}" height="{0}"/>'
WHOLE = f'<tile id="0">{IMAGE.format(64)}</tile>'
TEMPLATE = """<template><tileset firstgid="1" source="flag.tsx"/>
<object gid="1" width="64" height="64" rotation="90"/></template>"""


def placed(attributes="", layer="", gid=2):
    return f'<objectgroup {layer}><object gid="{gid}" x="32" y="96" {attributes}/></objectgroup>'


def cells(*gids, layer=""):
    data = ",".join(map(str, [0] * 5 + [*gids[:2], 0, 0, *gids[2:]] + [0] * 5))
    return f'<layer width="4" height="4" {layer}><data encoding="csv">{data}</data></layer>'


def faded(colour, opacity):
    return tuple(round(255 + (part - 255) * opacity) for part in colour)


FLAG = [RED, GREEN, BLUE, YELLOW]
CASES = {
    "plain": (WHOLE, placed(), FLAG),
    "no stated size": ('<image source="flag.png"/>', cells(2, 3, 4, 5), FLAG),
    "a picture larger than stated": (
        f'<tile id="0">{IMAGE.format(32)}</tile>',
        placed('width="64" height="64"'),
        FLAG,
    ),
    "a sheet larger than stated": (IMAGE.format(32), cells(2, 3, 4, 5), FLAG),
    "stretched": (WHOLE, placed('width="128" height="64"'), [RED, RED, BLUE, BLUE]),
    "squashed": (WHOLE, placed('width="64" height="24"'), [WHITE, WHITE, RED, GREEN]),
    "turned": (WHOLE, placed('rotation="90"').replace("96", "32"), [BLUE, RED, YELLOW, GREEN]),
    "slanted": (WHOLE, placed('rotation="-30"'), [GREEN, WHITE, BLUE, WHITE]),
    "flipped, then turned": (
        WHOLE,
        placed('rotation="90"', gid=2 | 1 << 31).replace("96", "32"),
        [YELLOW, GREEN, BLUE, RED],
    ),
    "an offset, scaled": (
        f'<tileoffset x="64" y="0"/>{WHOLE}',
        placed('width="32" height="64"'),
        [WHITE, GREEN, WHITE, YELLOW],
    ),
    "a faint layer": (
        IMAGE.format(64),
        cells(2, 3, 4, 5, layer='opacity="0.5"'),
        [faded(each, 0.5) for each in FLAG],
    ),
    "a faint layer in a faint group": (
        WHOLE,
        '<group opacity="0.5">{}</group>'.format(placed(layer='opacity="0.5"')),
        [faded(each, 0.25) for each in FLAG],
    ),
    "a transparent colour": (
        '<image source="flag.png" trans="00ff00"/>',
        cells(2, 3, 4, 5),
        [RED, WHITE, BLUE, YELLOW],
    ),
    "animated": (
        IMAGE.format(64)
        + '<tile id="0"><animation><frame tileid="3" duration="9"/></animation></tile>',
        cells(2, 3, 4, 5),
        [YELLOW, GREEN, BLUE, YELLOW],
    ),
}
# Tiled 1.8's rasterizer reads no templates, and knows no parts of images.
NEWER = {
    "a template": (
        WHOLE,
        '<objectgroup><object template="flag.tx" x="32" y="32"/></objectgroup>',
        [BLUE, RED, YELLOW, GREEN],
    ),
    "a part of an image": (
        WHOLE.replace('id="0"', 'id="0" x="32" y="0" width="32" height="64"'),
        placed(),
        [GREEN, WHITE, YELLOW, WHITE],
    ),
}


@pytest.fixture
def write(tmp_path):
    def write(tileset, layers):
        flag = pygame.Surface((64, 64))
        for place, colour in enumerate(FLAG):
            flag.fill(colour, (place % 2 * 32, place // 2 * 32, 32, 32))
        pygame.image.save(flag, tmp_path / "flag.png")
        (paper := pygame.Surface((32, 32))).fill(WHITE)
        pygame.image.save(paper, tmp_path / "paper.png")
        (tmp_path / "flag.tx").write_text(TEMPLATE)
        (tmp_path / "flag.tsx").write_text(
            f'<tileset name="flag" tilewidth="32" tileheight="32">{tileset}</tileset>'
        )
        (tmp_path / "map.tmx").write_text(MAP.format(layers))
        return tmp_path / "map.tmx"

    return write


def painted(path):
    board = Board("map", (128, 128), {}, {}, (), path)
    return map_painter.request(board).result().subsurface(0, 0, 128, 128)


@pytest.mark.parametrize("name", CASES | NEWER)
def test_each_corner_has_its_colour(window, write, name):
    tileset, layers, expected = (CASES | NEWER)[name]
    picture = painted(write(tileset, layers))
    for (x, y), colour in zip([(40, 44), (84, 44), (40, 78), (84, 78)], expected, strict=True):
        assert picture.get_at((x, y))[:3] == pytest.approx(colour, abs=4)


@needs_tiled
@pytest.mark.parametrize("name", CASES)
def test_it_is_as_tiled_draws_it_but_for_the_edges(window, write, tmp_path, name):
    path = write(*CASES[name][:2])
    command = ["tmxrasterizer", path, tmp_path / "tiled.png"]
    subprocess.run(command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True)
    theirs = pygame.image.load(tmp_path / "tiled.png").convert()
    unlike = pygame.mask.from_threshold(painted(path), "black", (8, 8, 8, 255), theirs)
    unlike.invert()
    assert unlike.count() == 0 or name in ("stretched", "squashed", "slanted", "an offset, scaled")
    assert unlike.count() < 0.04 * 128 * 128


def test_thin_tiles_count_against_the_limit_by_the_room_that_they_take_when_turned(write):
    needle = placed('width="4096" height="1" rotation="45"')
    with pytest.raises(BoardError, match="pixels in the tiles that it places"):
        load_tiles(write(WHOLE, needle * 8))
