"""The window on desktops of every size and density."""

import os

import pygame
import pytest

from game.engine import Seat, Setup
from game.session import Session
from game.ui import display
from game.ui.display import SMALLEST_WINDOW, WindowError, connect_to_desktop, opening_size
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table import TableScene

ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"


@pytest.fixture
def connect(monkeypatch):
    """Returns the hints as SDL finds them when it starts, and when it makes the window."""

    def connect(driver):
        at_the_start = {}
        monkeypatch.setattr(os, "environ", {})
        monkeypatch.setattr(pygame.display, "init", lambda: at_the_start.update(os.environ))
        monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
        connect_to_desktop()
        return at_the_start, dict(os.environ)

    pygame.display.init()
    return connect


@pytest.mark.parametrize(
    ("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None), ("windows", None)]
)
def test_only_x11_is_told_to_do_without_the_gpu(connect, driver, hint):
    assert connect(driver)[1].get(ACCELERATION) == hint


def test_windows_is_told_before_sdl_starts_not_to_stretch_the_picture(connect):
    assert connect("windows")[0]["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"


def test_the_screensaver_is_allowed(connect):
    pygame.display.set_allow_screensaver(False)
    connect("x11")
    assert pygame.display.get_allow_screensaver()


def test_a_window_that_the_system_refuses_is_explained(monkeypatch):
    def refuse(*_, **__):
        raise pygame.error("Window framebuffer support not available")

    monkeypatch.setattr(pygame, "Window", refuse)
    with pytest.raises(WindowError, match="cannot be opened: Window framebuffer"):
        display.Display((1280, 720))


@pytest.mark.parametrize(
    ("desktop", "scaling"),
    [
        ((1366, 768), 1),
        ((1280, 720), 1),
        ((1440, 900), 1),
        ((1600, 900), 1.25),
        ((1920, 1080), 1),
        ((1920, 1080), 1.5),
        ((1920, 1080), 2),
        ((3840, 2160), 3),
        ((5120, 1440), 1),
        ((1080, 1920), 1),
        ((1024, 600), 1),
    ],
)
def test_the_window_opens_within_the_work_area(desktop, scaling):
    """Centred, under Windows' title bar and over its taskbar, unless the system is to fit it."""
    (width, height), is_maximized = opening_size(desktop)
    assert width <= desktop[0]
    assert height <= desktop[1]
    assert is_maximized or (desktop[1] - height) / 2 >= 48 * scaling
    assert is_maximized == (desktop[0] < 1600)


def test_a_small_laptop_can_hold_the_smallest_window(open_window):
    assert open_window((1600, 900)).app.window.minimum_size == (1200, 640) == SMALLEST_WINDOW


class DenseWindow(pygame.Window):
    """As on a Retina screen, its own size is half that of its surface."""

    size = (1280, 720)


def test_on_a_dense_screen_a_click_lands_under_the_pointer(open_window, monkeypatch):
    monkeypatch.setattr(pygame, "Window", DenseWindow)
    window = open_window((2560, 1440))
    x, y = window.app.canvas.pixel_box(window.find("settings").box).center
    window.click_at((x // 2, y // 2))
    assert isinstance(window.scene, SettingsScene)


@pytest.mark.parametrize("size", [(1280, 30), (30, 720), (1, 1), (960, 1080), (640, 360)])
@pytest.mark.parametrize("game", ["arkham", "heroes"])
def test_a_table_survives_any_size_that_is_forced_on_it(open_window, game, size):
    window = open_window(text_size=200)
    window.app.push(TableScene(window.app, Session.start(game, Setup((Seat(),) * 4), 1)))
    window.app.window.minimum_size = (1, 1)
    window.resize(size)
    assert window.app.window.get_surface().size == size
    window.press(pygame.KSCAN_ESCAPE)
    assert isinstance(window.scene, MenuScene)
    window.resize((1280, 720))
    assert window.app.canvas.surface is window.app.window.get_surface()


@pytest.mark.parametrize("size", [(960, 1080), (600, 320), (1280, 200)])
def test_in_a_shrunken_window_a_click_lands_on_what_is_shown_there(window, size):
    window.app.window.minimum_size = (1, 1)
    window.resize(size)
    gold = pygame.mask.from_threshold(window.app.window.get_surface(), (220, 180, 95), (14, 14, 14))
    assert "confirm" in window.find("quick").keys
    window.click_at(gold.connected_component().centroid())
    assert type(window.scene).__name__ == "WhichGameScene"
