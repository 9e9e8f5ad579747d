"""Late in a game, and on the fullest space there can be, nothing on a board covers anything."""

import pygame
import pytest

from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.ui import names, placing
from game.games.heroes.ui import placing as road_placing
from game.ui.drawing.layout import around
from game.ui.drawing.theme import CREAM, Style
from tests.games.arkham.staging import Town, arkhams_own
from tests.ui.coverage_of_pieces import boxes_drawn, strokes_of_a_frame, things_hidden
from tests.ui.late_positions import sit_down_in, sit_down_late

EVERYTHING = ("dunwich", "innsmouth", "lurker", "bursts", "kingdom")
OPTIONS = ((), EVERYTHING, ("lurker", "bursts"), ("dunwich", "printed-rules"), ("innsmouth",))
SEATS = (8, 4, 2, 6, 1, 5, 8)
GAMES = [
    ("arkham", SEATS[seed % 7], OPTIONS[seed % 5], seed, "random" if seed % 6 else "easy")
    for seed in range(32)
] + [("heroes", (6, 4, 2, 6, 5, 3)[seed % 6], (), seed, "random") for seed in range(18)]
LEAST = {"token": 20, "monster": 24, "gate": 30}
"""The smallest that a piece may be in a real game, in pixels at 1280x720."""


def town_pieces(state):
    found = {("token", sheet.seat): sheet.space for sheet in state.sheets}
    found |= {("monster", number): each.space for number, each in state.monsters.items()}
    for kind, spaces in (("gate", state.gates), ("seal", state.seals), ("clues", state.clues)):
        found |= {(kind, space): space for space in spaces}
    places = (space.id for space in state.spaces.values() if space.kind != "area")
    return found | {("name", space): space for space in places}


def road_pieces(state):
    found = {("token", sheet.seat): sheet.space for sheet in state.present()}
    for space, sector in state.sectors.items():
        if sector.face_down or sector.card:
            found["back" if sector.face_down else "card", space] = space
        if sector.items:
            found["items", space] = space
    return found | ({("quarry", None): state.quarry} if state.quarry else {})


def faults_on_the_board(window, monkeypatch, pieces, least=LEAST):
    strokes = strokes_of_a_frame(window, monkeypatch)
    yield from things_hidden(strokes)
    drawn, canvas = boxes_drawn(strokes), window.app.canvas
    spots = (spot for spot in canvas.hotspots if isinstance(spot.key, tuple))
    spaces = {it.key[1]: canvas.pixel_box(it.box) for it in spots if it.key[0] == "space"}
    assert spaces
    for piece, space in pieces.items():
        if space in spaces and piece not in drawn:
            yield f"{piece} is not drawn"
        elif space in spaces:
            if drawn[piece].width < least.get(piece[0], 0):
                yield f"{piece} is {drawn[piece].width} wide"
            for other, box in spaces.items():
                if other != space and drawn[piece].colliderect(box.inflate(-2, -2)):
                    yield f"{piece} runs into {other}"


def faults_at_the_table(window, monkeypatch, game, table, least=LEAST):
    """On every town's board, and in Arkham also with the forecast."""
    if game == "heroes":
        return set(faults_on_the_board(window, monkeypatch, road_pieces(table.states["heroes"])))
    faults, state = set(), table.states["arkham"]
    for town in [each for each in ("dunwich", "innsmouth") if each in state.options] + ["arkham"]:
        if window.find(("board", town)):
            window.click(("board", town))
        for sizes in (least, {}):
            window.wait(5)
            faults.update(faults_on_the_board(window, monkeypatch, town_pieces(state), sizes))
            window.press(pygame.KSCAN_F)
    return faults


@pytest.mark.sample
@pytest.mark.parametrize("language", ["en", "ru"])
def test_late_in_fifty_games_no_piece_hides_another_or_a_name(open_window, monkeypatch, language):
    window, faults = open_window((1280, 720), language), {}
    for game in GAMES[language == "ru" :: 2]:
        table = sit_down_late(window, *game)
        assert table.states[game[0]].round >= 2
        if found := faults_at_the_table(window, monkeypatch, game[0], table):
            faults[game] = found
    assert faults == {}


@pytest.fixture
def pile_up():
    """All that a place can hold, next door to full Outskirts."""
    box = open_box()
    town = Town(seats=arkhams_own(box)[:8], options=("lurker",), box=box)
    town.open_gate(max(town.state.piles["gates"], key=len), "witch_house")
    for seat in range(8):
        town.place("witch_house", seat)
    for number, kind in enumerate(list(town.state.piles["cup"])[:13]):
        town.monster(kind, "witch_house" if number < 6 else "outskirts")
    town.drop_clues(3, "witch_house")
    return town


@pytest.mark.parametrize("size", [(1200, 640), (1280, 720), (1600, 1200), (3840, 2160)])
def test_the_fullest_place_keeps_to_its_own_cell(open_window, monkeypatch, pile_up, size):
    window = open_window(size, "ru")
    table = sit_down_in(window, pile_up)
    least = dict.fromkeys(LEAST, 13)
    assert faults_at_the_table(window, monkeypatch, "arkham", table, least) == set()


def in_a_heap(room, extents, centre):
    return [around(centre, *extent).move(30 * place, 0) for place, extent in enumerate(extents)]


@pytest.mark.parametrize(
    ("module", "name", "broken", "fault"),
    [
        (placing, "arrange", in_a_heap, "hides ('monster'"),
        (names, "_beside", lambda cell, plate: cell, "hides ('name', 'witch_house')"),
        (placing, "_pieces", lambda *_: (), "('gate', 'witch_house') is not drawn"),
        (placing, "arrange", in_a_heap, "runs into outskirts"),
    ],
)
def test_a_broken_layout_is_found_out(window, monkeypatch, pile_up, module, name, broken, fault):
    monkeypatch.setattr(module, name, broken)
    table = sit_down_in(window, pile_up)
    assert any(fault in each for each in faults_at_the_table(window, monkeypatch, "arkham", table))


def test_a_broken_layout_of_a_track_is_found_out(window, monkeypatch):
    monkeypatch.setattr(road_placing, "arrange", in_a_heap)
    tables = (sit_down_late(window, "heroes", 6, (), seed) for seed in range(8))
    assert any(
        "hides ('card'" in fault
        for table in tables
        for fault in faults_at_the_table(window, monkeypatch, "heroes", table)
    )


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_worlds_name_is_whole_under_its_gate_and_on_its_tile(open_window, language):
    window, box = open_window((1280, 720), language), open_box()
    plain = Town(seats=("aviator", "heiress"), box=box).state.piles["gates"]
    for world, marker in {box.catalogue.gates[each].world: each for each in plain}.items():
        town = Town(seats=("aviator", "heiress"), box=box)
        town.open_gate(marker, "woods")
        town.place(next(it for it in town.state.spaces if town.state.world_of(it) == world), 1)
        sit_down_in(window, town)
        canvas, name = window.app.canvas, box.catalogue.worlds[world].name(language)
        written = [each for each in canvas.writings if each.text in (name, f"→ {name}")]
        assert len(written) == 2
        for each in written:
            style = Style(each.face, each.size, CREAM)
            assert canvas.measure(each.text, style, each.box.width + 2).y <= each.box.height + 1
