from itertools import combinations, pairwise

import pygame
import pytest

from game.engine import Seat, Setup
from tests.ui.legibility import faults_in
from tests.ui.playing import says, sit_down_at


def sit_down(window, game, seats=4):
    setup = Setup((Seat(), *(Seat(bot="normal") for _ in range(seats - 1))))
    sit_down_at(window, game, setup, lambda table: len(table.records) > 900)


def area(box):
    return box.width * box.height


@pytest.mark.parametrize("size", [(1280, 720), (1200, 640), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize(("game", "seats"), [("arkham", 4), ("arkham", 8), ("heroes", 6)])
def test_the_board_has_two_thirds_of_the_window_beside_every_seat(open_window, size, game, seats):
    window = open_window(size)
    sit_down(window, game, seats)
    regions = window.scene.regions
    assert area(regions.board) >= area(window.app.canvas.box) * 2 / 3
    for seat in range(seats):
        assert regions.seats.contains(box := window.find(("seat", seat)).box)
        assert box.height >= 24
    assert list(faults_in(window.app.canvas)) == []


@pytest.mark.parametrize(("game", "seats"), [("arkham", 5), ("arkham", 8), ("heroes", 6)])
def test_every_seat_of_a_crowded_table_has_its_whole_name(open_window, game, seats):
    window = open_window(language="ru")
    sit_down(window, game, seats)
    for seat, character in enumerate(window.scene.view.characters()):
        row = window.find(("seat", seat)).box
        written = [it.text for it in window.app.canvas.writings if row.collidepoint(it.box.center)]
        assert character.title in written
    assert list(faults_in(window.app.canvas)) == []


@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_a_folded_panel_gives_its_room_to_the_other(window, game):
    sit_down(window, game)
    log, sheet = window.find("log").box, window.scene.regions.sheet
    window.click(("fold", "sheet"))
    assert not window.find("sheet")
    assert window.find("log").box.height > log.height + 150
    window.click(("fold", "sheet"))
    window.click(("fold", "log"))
    assert not window.find("log")
    assert window.scene.regions.sheet.height > sheet.height + 40
    assert list(faults_in(window.app.canvas)) == []
    window.click(("fold", "log"))
    assert (window.find("log").box, window.scene.regions.sheet) == (log, sheet)


@pytest.mark.parametrize(("game", "vital"), [("arkham", "stamina"), ("heroes", "health")])
def test_with_the_column_folded_the_board_is_as_wide_as_the_window(window, game, vital):
    sit_down(window, game)
    window.press(pygame.KSCAN_V)
    assert window.scene.regions.board.width == 1280
    assert window.find((vital, 0)).box.top > window.scene.regions.board.centery, "it is in the bar"
    assert list(faults_in(window.app.canvas)) == []
    window.click("column")
    assert window.find(("seat", 3))


def test_both_victories_by_the_gates_are_tracked(window):
    sit_down(window, "arkham")
    position = window.scene.view.position
    assert f"{len(position.state.seals)}/6" in window.texts
    assert f"{len(position.state.gates)}→0" in window.texts
    window.point_at("closing")
    window.wait(0.5, frames=2)
    assert says(window, "Victory by closing every gate")
    assert window.texts.count(f"{position.gate_trophies}/4") >= 2


@pytest.mark.parametrize("size", [(1280, 720), (1200, 640), (1366, 768)])
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_no_row_of_pixels_is_left_unpainted_between_the_panels(open_window, size, seats):
    window = open_window(size)
    sit_down(window, "heroes", seats)
    regions, heading = window.scene.regions, window.find(("fold", "log")).box
    boxes = map(window.app.canvas.pixel_box, (regions.seats, regions.sheet, heading))
    for upper, lower in pairwise(boxes):
        assert upper.bottom == lower.top


def test_the_tricks_of_a_low_seat_cover_neither_each_other_nor_his_hand(window):
    setup = Setup((Seat(), *(Seat(bot="normal") for _ in range(5))))
    sit_down_at(window, "heroes", setup, lambda it: len(it.states["heroes"].sheets[0].tricks) > 2)
    row, tricks = window.find(("seat", 0)).box, window.scene.view.state.sheets[0].tricks
    keys = [("reactions", 0), *(("trick", each) for each in tricks)]
    marks = [window.find(key).box.inflate(-0.1, -0.1) for key in keys]
    assert all(map(row.contains, marks))
    assert not any(one.colliderect(other) for one, other in combinations(marks, 2))
