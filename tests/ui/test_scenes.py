import os
import subprocess
import sys

import pygame
import pytest

from game.session import list_saves
from game.ui.scenes.title import TitleScene
from tests.ui.playing import about, begin, play


@pytest.mark.sample
def test_the_setup_screen_starts_the_game_that_was_asked_for(window):
    name = "{Ann}/..\\Анна 🎲\0"
    window.click("arkham")
    window.click(("remove", 3))
    window.click(("name", 0))
    window.type(f"{name}!")
    window.press(pygame.KSCAN_BACKSPACE)
    window.click(("seat", 1))
    window.click(("portrait", "boxer"))
    window.click(("seat", 2))
    assert window.find(("portrait", "boxer")).click is None
    window.click("chance")
    window.click("table pick")
    window.click(("portrait", "yig"))
    window.click("printed-rules")
    window.click("seed")
    window.type("4x2")
    window.click("begin")
    session, state = window.session, window.session.table.states["arkham"]
    seats = [(seat.name, seat.bot) for seat in session.setup.seats]
    assert seats == [(name, None), ("", "normal"), ("", "normal")]
    assert (session.seed, state.ancient_one) == (42, "yig")
    assert state.options == ("epic-battle", "printed-rules", "scars", "stories")
    assert state.sheets[1].who == "boxer"
    assert name in window.texts


def test_seats_run_from_one_to_eight(window):
    window.click("arkham")
    for _ in range(4):
        window.click("add seat")
    assert window.find(("seat", 7))
    assert not window.find("add seat")
    for _ in range(8):
        window.click(("remove", 0))
    assert window.find(("seat", 0))
    assert not window.find(("seat", 1))


def test_settings_are_there_next_time(open_window):
    window = open_window(language=None)
    window.click("settings")
    window.click(("language", "ru"))
    window.click(("volume", 0))
    window = open_window(language=None)
    assert "Загрузить" in window.texts
    assert window.app.settings.effects_volume == 0


def test_any_save_opens_from_the_load_screen(window):
    for seed in (1, 2):
        begin(window, seed)
        window.click("menu")
        window.click("title")
    window.click("load")
    window.click(list_saves()[-1].path)
    assert window.session.seed == 1


def test_a_damaged_save_is_named_and_left_as_it_is(open_window):
    window = open_window()
    begin(window, seed=11)
    play(window, until=about("move"))
    path = window.session.path
    window = open_window()
    lines = path.read_bytes().splitlines(keepends=True)
    damaged = b"".join([*lines[:5], b"rubbish\n", *lines[6:]])
    path.write_bytes(damaged)
    window.click("continue")
    assert any(path.name in text and "line 6" in text.lower() for text in window.texts)
    window.click("back")
    assert isinstance(window.scene, TitleScene)
    assert path.read_bytes() == damaged


def test_a_card_too_long_for_the_window_is_scrolled_while_its_portrait_keeps_the_focus(open_window):
    window = open_window(language="ru", text_size=200)
    for key in ("arkham", ("page", "game"), "epic-battle", "table pick"):
        window.click(key)
    window.press(pygame.KSCAN_TAB)
    assert not any(text.startswith("Атака") for text in window.texts)
    for _ in range(3):
        window.press(pygame.KSCAN_PAGEDOWN)
    assert any(text.startswith("Атака") for text in window.texts)
    assert window.find(("portrait", "yig")).box.height == 48


def test_tab_and_enter_press_buttons(window):
    window.press(pygame.KSCAN_TAB, pygame.KMOD_SHIFT)
    for _ in ("English", "quit", "settings"):
        window.press(pygame.KSCAN_TAB, pygame.KMOD_SHIFT)
    window.press(pygame.KSCAN_RETURN)
    assert window.find(("speed", "fast"))
    window.press(pygame.KSCAN_ESCAPE)
    assert isinstance(window.scene, TitleScene)


def test_with_no_sound_device_the_game_plays_silently(open_window, monkeypatch):
    def no_device():
        raise pygame.error("no such audio device")

    monkeypatch.setattr(pygame.mixer, "init", no_device)
    monkeypatch.setattr(pygame.mixer, "Sound", None)
    window = open_window()
    begin(window, seed=11, speed="normal")
    assert play(window, until=about("move"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in unset}
    ran = subprocess.run(
        [sys.executable, "-m", "game"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert ran.returncode == 1
    assert "no display" in ran.stderr
    assert "Traceback" not in ran.stderr
