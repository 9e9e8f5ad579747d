"""A dialog with more in it than the window can hold."""

from functools import partial

import pygame
import pytest

from game.ui.app import Scene
from game.ui.drawing.layout import cut_top
from game.ui.widgets.buttons import Button, button
from game.ui.widgets.panels import Dialog

ROWS = range(20)


class Crowded(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.dialog, self.pressed = Dialog(), []

    def draw(self, canvas):
        self.dialog.draw(canvas, "Crowd", 900, self.rows, [Button("back", "Back", self.app.pop)])

    def rows(self, canvas, room):
        for row in ROWS:
            press = partial(self.pressed.append, row)
            button(canvas, row, cut_top(room, 40, gap=6), f"Row {row}", press)


@pytest.fixture
def crowded(open_window):
    window = open_window(text_size=200)
    window.app.push(Crowded(window.app))
    window.wait(0)
    return window


@pytest.mark.parametrize("key", [pygame.KSCAN_TAB, pygame.KSCAN_DOWN])
def test_the_keyboard_reaches_each_row_and_brings_it_into_sight(crowded, key):
    back = crowded.find("back").box
    for row in ROWS:
        crowded.press(key)
        crowded.press(pygame.KSCAN_RETURN)
        assert crowded.find(row).box.height == pytest.approx(40)
    assert crowded.scene.pressed == list(ROWS)
    assert "Crowd" in crowded.texts
    assert crowded.find("back").box == back
    assert crowded.app.canvas.box.contains(back)


def test_nothing_moves_while_the_focus_is_in_sight(crowded):
    first = crowded.find(0).box
    for _ in range(5):
        crowded.press(pygame.KSCAN_TAB)
        crowded.wait(0)
    assert crowded.app.canvas.input_state.focused == 4
    assert crowded.find(0).box == first


def test_the_mouse_cannot_press_a_row_that_is_out_of_sight(crowded):
    scene = crowded.scene
    crowded.click_at(crowded.pixel_of(6))
    assert scene.pressed == []
