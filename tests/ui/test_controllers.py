import ctypes
import re
import sys
from pathlib import Path

import pygame
import pytest

from game.engine import Seat, Setup
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.title import TitleScene
from tests.ui.driver import ControllerDriver
from tests.ui.legibility import faults_in
from tests.ui.playing import begin, play, sit_down_at
from tests.ui.test_heroes import ONE_ADVENTURE

A, B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B
DOWN = pygame.CONTROLLER_BUTTON_DPAD_DOWN
LEFT_X, LEFT_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
SHORT = {"arkham": (), "heroes": ONE_ADVENTURE, "saga": ()}


@pytest.fixture
def sofa(open_window):
    return open_window(driver=ControllerDriver)


def focus_of(window):
    return window.app.canvas.input_state.focused


@pytest.mark.parametrize("game", ["arkham", "heroes", "saga"])
def test_a_whole_game_is_played_by_one_controller_alone(sofa, game):
    begin(sofa, seed=19, people=1, seats=2, game=game, clicks=SHORT[game])
    assert sofa.session.seed == 19
    play(sofa, on_the_board=False)
    while not isinstance(sofa.scene, EndingScene):
        sofa.press_button(A, sofa.pad)
    assert sofa.session.table.outcome
    sofa.click("title")
    assert isinstance(sofa.scene, TitleScene)


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("ru", 200)])
def test_a_name_is_typed_in_either_alphabet(open_window, language, text_size):
    sofa = open_window(language=language, text_size=text_size, driver=ControllerDriver)
    sofa.click("arkham")
    sofa.click(("name", 0))
    assert list(faults_in(sofa.app.canvas)) == []
    sofa.type("Пётр Mc 2x")
    assert focus_of(sofa) == ("name", 0)
    sofa.press_button(A, sofa.pad)
    sofa.press_button(pygame.CONTROLLER_BUTTON_X, sofa.pad)
    sofa.press_button(B, sofa.pad)
    sofa.click("begin")
    assert sofa.session.setup.seats[0].name == "Пётр Mc 2"


def test_a_stick_steps_once_until_it_is_held_or_let_go(window):
    window.tilt(LEFT_Y, 0.3)
    assert focus_of(window) is None
    window.tilt(LEFT_Y, 0.6)
    first = focus_of(window)
    for trembling in (0.5, 0.6, 0.5, 0.9):
        window.tilt(LEFT_Y, trembling)
    window.tilt(LEFT_X, 0.7)
    assert focus_of(window) == first is not None
    window.wait(0.45)
    assert focus_of(window) != first
    window.tilt(LEFT_Y, 0)
    rested = focus_of(window)
    window.wait(2, frames=10)
    assert focus_of(window) == rested


@pytest.mark.parametrize("kind", [pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST])
def test_a_button_that_is_never_heard_to_come_up_does_not_repeat_for_ever(window, kind):
    window.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=DOWN)
    window.post(kind, instance_id=0)
    window.wait(0)
    focused = focus_of(window)
    window.wait(2, frames=10)
    assert focus_of(window) == focused is not None


def test_the_buttons_are_pictured_until_a_key_is_pressed(window):
    sit_down_at(window, "arkham", Setup((Seat(),)), lambda _: True)
    assert not {"A", "Y"} & set(window.texts)
    window.press_button(pygame.CONTROLLER_BUTTON_START)
    assert isinstance(window.scene, MenuScene)
    window.press_button(B)
    assert {"A", "Y"} <= set(window.texts)
    assert window.find("hint").tip().title == "Hint (Y)"
    assert list(faults_in(window.app.canvas)) == []
    window.press(pygame.KSCAN_TAB)
    assert not {"A", "Y"} & set(window.texts)


def test_a_controller_can_leave_the_wait_for_a_key(sofa):
    for key in ("settings", ("page", "keys"), ("key", "hint")):
        sofa.click(key)
    sofa.press_button(B, sofa.pad)
    assert isinstance(sofa.scene, SettingsScene)
    sofa.press_button(B, sofa.pad)
    assert isinstance(sofa.scene, TitleScene)
    assert sofa.app.settings.keys == {}


@pytest.mark.skipif(sys.platform != "linux", reason="it finds pygame's SDL in /proc")
def test_sdls_own_virtual_controller_is_plugged_in_pressed_and_pulled_out(window):
    maps = Path("/proc/self/maps").read_text()
    sdl = ctypes.CDLL(re.search(r"/\S*libSDL2-2\S*", maps)[0])
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a dummy window has no focus
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    window.wait(0, frames=2)
    assert not pygame.display.get_allow_screensaver()
    stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for is_down in (1, 0):
        sdl.SDL_JoystickSetVirtualButton(stick, DOWN, is_down)
        window.wait(0, frames=2)
    assert focus_of(window) is not None
    sdl.SDL_JoystickClose(stick)
    sdl.SDL_JoystickDetachVirtual(index)
    window.wait(0, frames=2)
    assert not window.app.controllers.known
    assert pygame.display.get_allow_screensaver()
