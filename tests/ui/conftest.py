import os
from itertools import count

import pygame
import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from game.games.arkham.ui import team
from game.ui.display import Display
from game.ui.scenes import table
from tests.ui.driver import Driver


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def pixel_format():
    """A map is painted in the format of the first window, even by a test that opens none."""
    pygame.display.init()
    Display((64, 64)).window.destroy()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """A bot's move takes the same time on any machine, and so a test sees the same frames."""
    monkeypatch.setattr(table, "perf_counter", count(step=0.0007).__next__)
    monkeypatch.setattr(team, "perf_counter", count(step=0.0002).__next__)


@pytest.fixture
def open_window():
    """Opening another closes the one before, as quitting would."""
    opened = []

    def open_window(*arguments, driver=Driver, **options):
        while opened:
            opened.pop().close()
        opened.append(driver(*arguments, **options))
        return opened[-1]

    yield open_window
    while opened:
        opened.pop().close()


@pytest.fixture
def window(open_window):
    return open_window()
