"""What `check` says of a broken track, and of an image that is not the size that it was."""

import shutil
from xml.etree import ElementTree

import pygame
import pytest

from game.boards import Board, Space, load_board, track_faults
from game.folders import MAPS
from game.packs import install_pack
from game.packs.checks import check_content
from game.packs.starter import write_starter

LAP = {"start": "a", "a": "b", "b": "c", "c": "d", "d": "start"}
DEAD_END = "no way leads from sector {!r} back to Start: it is a dead end; draw a link from it"


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path / "home"))
    write_starter(tmp_path / "orchard")
    return tmp_path / "orchard"


def cut_link(path, place):
    route, tree = load_board(path).routes[place], ElementTree.parse(path)
    del tree.find("objectgroup[@name='links']")[place]
    tree.write(path)
    return route


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({}, []),
        ({"b": ""}, [DEAD_END.format("b") + ", perhaps to 'c'"]),
        ({"d": ""}, [DEAD_END.format("d")]),
        ({"a": "b spur", "spur": "pit", "pit": ""}, [DEAD_END.format("pit")]),
        ({"b": "", "c": "b d"}, [DEAD_END.format("b") + ", perhaps to 'c'"]),
        ({"a": "", "c": ""}, [DEAD_END.format("a"), DEAD_END.format("c")]),
        ({"start": ""}, ["Start is a dead end; draw a link from it, perhaps to 'a'"]),
        ({"d": "b"}, [DEAD_END.format("b").replace("a dead end", "on a ring with no way out")]),
        ({"x": "y", "y": "b"}, ["no way leads from Start to sector 'x'"]),
        ({"isle": ""}, ["no way leads from Start to sector 'isle'"]),
    ],
)
def test_each_break_in_a_lap_is_one_message(change, said):
    spaces = {
        name: Space(name, "sector", "lap", tuple(links.split()))
        for name, links in (LAP | change).items()
    }
    assert list(track_faults(Board("lap", (1, 1), spaces, {}, ()), "start", "start")) == said


@pytest.mark.parametrize("place", [2, -1])
@pytest.mark.parametrize("is_alone", [True, False])
def test_a_track_with_a_dead_end_has_one_problem_that_names_it(pack, place, is_alone):
    route = cut_link(track := pack / "maps/tracks/orchard__tale.tmx", place)
    [problem] = check_content(track if is_alone else pack).problems
    assert DEAD_END.format(route.start) in problem


def test_the_kingdom_alone_may_end_in_its_last_sector(tmp_path):
    kingdom = shutil.copytree(MAPS, tmp_path / "maps") / "tracks" / "kingdom.tmx"
    assert check_content(kingdom).problems == []
    route = cut_link(kingdom, 3)
    [problem] = check_content(kingdom).problems
    assert f"from sector {route.start!r} to the last one: it is a dead end" in problem


def test_an_image_larger_than_its_tileset_says_fails_check_and_the_pack_still_opens(pack):
    image = pack / "maps/tiles/worlds/leng.png"
    width, height = pygame.image.load(image).size
    pygame.image.save(pygame.Surface((1536, 1280)), image)
    for target in (pack, pack / "maps/worlds/orchard__world.tmx"):
        [problem] = check_content(target).problems
        assert "leng.png" in problem
        assert f"is 1536 by 1280 pixels, and its tileset says {width} by {height}" in problem
    assert install_pack(pack).id == "orchard"
