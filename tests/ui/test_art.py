"""Nothing in the box falls back on the art that stands in for a pack's."""

import re
from collections import Counter
from itertools import combinations
from statistics import mean

import pygame
import pytest

from game.boards import load_tiles
from game.games.arkham.cards import catalogue as arkham
from game.games.arkham.ui import art
from game.games.arkham.ui.maps import Maps
from game.games.heroes.cards import catalogue as heroes
from game.games.heroes.ui.card_art import kind_badge
from game.ui.drawing.figures import FigureInScene
from game.ui.drawing.pictures import Image, cover, painted
from game.ui.drawing.portraits import portrait_in
from game.ui.drawing.relief import Relief
from game.ui.drawing.sources import baked
from tools.contact_sheets import arkham_sheets, heroes_sheets

TOKEN = (28, 28)


@pytest.fixture(scope="module")
def sheets():
    return {name: it.pictures for name, it in (arkham_sheets() | heroes_sheets()).items()}


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


@pytest.mark.parametrize(
    "sheet",
    ["monsters", "items", "allies", "foes", "milestones", "loot", "companions", "perks", "twists"],
)
def test_every_creature_thing_and_milestone_is_drawn(sheets, sheet):
    assert sheets[sheet]
    assert [name for name, it in sheets[sheet].items() if type(it.figure) is not Image] == []


@pytest.mark.parametrize("sheet", ["spells", "mythos", "scars"])
def test_every_spell_skill_scar_and_mythos_card_has_a_picture_of_its_own(window, sheets, sheet):
    cards = sheets[sheet]
    assert cards
    assert cards == {name: Image(f"pictures/{name}") for name in cards}
    pixels = {pygame.image.tobytes(it.paint(TOKEN), "RGB") for it in cards.values()}
    assert len(pixels) == len(cards)


def test_no_card_escapes_the_checks_of_its_picture(sheets):
    town, road = arkham.open_box().catalogue, heroes.open_box().catalogue
    cards = {*town.cards, *town.monsters, *town.mythos, *road.entries}
    assert cards - {name for sheet in sheets.values() for name in sheet} == set()


@pytest.mark.parametrize("sheet", ["investigators", "ancient_ones", "heroes", "adventures"])
def test_everyone_has_a_portrait_that_is_told_apart_in_grey_at_the_size_of_a_token(
    window, sheets, sheet
):
    assert {type(portrait) for portrait in sheets[sheet].values()} == {Image}
    greys = {
        name: pygame.image.tobytes(pygame.transform.grayscale(painted(it, TOKEN)), "RGB")[::3]
        for name, it in sheets[sheet].items()
    }
    alike = [
        (one, other)
        for one, other in combinations(greys, 2)
        if mean(abs(a - b) for a, b in zip(greys[one], greys[other], strict=True)) < 20
    ]
    assert alike == []


def test_what_a_pack_leaves_undrawn_gets_an_emblem(window):
    card = art.monster("not_in_the_box", "skull", "beast")
    assert card == FigureInScene(Image("cards/scene_beast"), Relief("skull", card.figure.finish))
    assert type(portrait_in("heroes", "not_in_the_box")) is not Image
    for size in ((1, 1), TOKEN, (214, 132)):
        assert painted(card, size).size == size


def test_zooming_a_board_full_of_monsters_reads_no_drawing_again(window, sheets, monkeypatch):
    monsters = sheets["monsters"].values()
    for monster in monsters:
        monster.paint(TOKEN)
    read, load = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: read.append(path) or load(path))
    for monster in monsters:
        monster.paint((41, 41))
    assert [path.stem for path in read if path.parent.name == "figures"] == []


def test_every_location_and_world_has_a_picture_of_its_own():
    box = arkham.open_box()
    maps = Maps(box)
    for board in box.boards.values():
        places = {name for name, space in board.spaces.items() if space.kind == "location"}
        places |= {board.name} & set(box.catalogue.worlds)
        assert places, board.name
        assert places <= {tile.image.stem for tile in load_tiles(board.path)}
    assert all(map(maps.board_of, box.catalogue.worlds))


def test_every_adventure_has_a_landscape_of_its_own():
    for name, track in heroes.open_box().tracks.items():
        assert f"{name}_ground" in {tile.image.stem for tile in load_tiles(track.path)}


def test_a_kind_of_milestone_is_not_told_by_its_frame_alone():
    badges = [kind_badge(kind) for kind in ("location", "quest", "lock", "trap")]
    glyphs = [re.findall(r"mdi:[\w-]+", repr(badge)) for badge in badges]
    assert repeated(map(tuple, glyphs)) == []


def test_the_title_is_not_enlarged_for_a_4k_screen(window):
    size, middle = (3840, 2160), (1500, 900, 400, 400)

    def pixels(surface):
        return pygame.image.tobytes(surface.subsurface(middle), "RGB")

    assert pixels(Image("screens/title").paint(size)) != pixels(cover(baked("screens/title"), size))
