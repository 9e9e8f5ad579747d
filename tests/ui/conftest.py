import os

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def open_window():
    """Opening another closes the one before, as quitting would."""
    opened = []

    def open_window(*arguments, **options):
        while opened:
            opened.pop().close()
        opened.append(Driver(*arguments, **options))
        return opened[-1]

    yield open_window
    while opened:
        opened.pop().close()


@pytest.fixture
def window(open_window):
    return open_window()
