import os
import subprocess
import sys
from itertools import count, pairwise

import pygame
import pytest
from pygame.mixer import music

from game.ui import audio as speaker_module
from game.ui.audio import AudioPlayer

SECOND = 60


@pytest.fixture
def speaker(monkeypatch):
    """With the device closed, and a clock that moves by a frame each time it is read."""
    monkeypatch.setattr(speaker_module, "monotonic", count(step=1 / SECOND).__next__)
    pygame.mixer.quit()
    yield AudioPlayer()
    pygame.mixer.quit()


@pytest.fixture
def loaded(monkeypatch):
    names, load = [], music.load

    def noting(path):
        names.append(path.stem)
        load(path)

    monkeypatch.setattr(music, "load", noting)
    return names


def listen(speaker, name, volume, frames=2 * SECOND):
    """How loud the music is after each frame."""
    levels = []
    for _ in range(frames):
        speaker.play_music(name, volume)
        levels.append(music.get_volume() if pygame.mixer.get_init() and music.get_busy() else 0)
    return levels


def is_smooth(levels):
    return max(abs(after - before) for before, after in pairwise(levels)) < 0.04


def test_the_device_is_opened_only_after_the_first_frame(speaker):
    speaker.play_music("arkham", 50)
    assert not pygame.mixer.get_init()
    speaker.play_music("arkham", 50)
    assert music.get_busy()


def test_silence_never_opens_the_device(speaker):
    listen(speaker, "arkham", 0)
    listen(speaker, None, 50)
    speaker.play("dice", 0)
    assert not pygame.mixer.get_init()


def test_a_loop_is_loaded_once_and_fades_in(speaker, loaded):
    levels = listen(speaker, "arkham", 50)
    assert (levels[1], levels[-1], loaded) == (0, 0.5, ["arkham"])
    assert is_smooth(levels)


def test_one_loop_fades_out_before_the_next_fades_in(speaker, loaded):
    levels = listen(speaker, "arkham", 100) + listen(speaker, "heroes", 100, SECOND)
    assert loaded == ["arkham"]
    levels += listen(speaker, "heroes", 100)
    assert (levels[-1], loaded) == (1, ["arkham", "heroes"])
    assert is_smooth(levels)


def test_a_loop_wanted_again_while_it_fades_does_not_start_over(speaker, loaded):
    listen(speaker, "arkham", 100)
    levels = listen(speaker, None, 100, SECOND // 2) + listen(speaker, "arkham", 100)
    assert (levels[-1], loaded) == (1, ["arkham"])
    assert is_smooth(levels)


def test_with_no_loop_wanted_the_music_fades_and_stops(speaker):
    assert is_smooth(listen(speaker, "heroes", 100) + listen(speaker, None, 100))
    assert not music.get_busy()


def test_the_volume_is_followed_at_once(speaker):
    listen(speaker, "heroes", 100)
    assert listen(speaker, "heroes", 25, frames=1) == [0.25]
    speaker.play_music("heroes", 0)
    assert not music.get_busy()
    assert listen(speaker, "heroes", 75)[-1] == 0.75


@pytest.mark.parametrize("files", [[], ["arkham.ogg"]], ids=["missing", "damaged"])
def test_an_unplayable_loop_is_silent_and_tried_once(speaker, loaded, files, tmp_path, monkeypatch):
    monkeypatch.setattr(speaker_module, "_FOLDER", tmp_path)
    for file in files:
        (tmp_path / file).write_text("not music")
    assert not any(listen(speaker, "arkham", 50))
    assert loaded == ["arkham"]


def test_a_repeated_effect_uses_all_its_takes_and_none_twice_running(speaker):
    heard = []
    for _ in range(200):
        speaker.play("step", 70)
        heard.append(pygame.Channel(0).get_sound())
        pygame.mixer.stop()
    assert len(set(heard)) == 5
    assert all(before is not after for before, after in pairwise(heard))


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_with_no_sound_card_the_terminal_stays_clean_and_usable():
    script = (
        "import sys; from game.ui.audio import AudioPlayer; speaker = AudioPlayer();"
        "[speaker.play_music('arkham', 50) for _ in range(3)]; speaker.play('dice', 50);"
        "sys.stderr.write('still here')"
    )
    no_card = os.environ | {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-card"}
    run = subprocess.run(
        [sys.executable, "-c", script], env=no_card, capture_output=True, text=True, timeout=60
    )
    assert run.stderr == "still here"


def test_the_window_plays_the_loop_of_the_game_on_the_screen(speaker, loaded, open_window):
    open_window(music_volume=40).wait(0, frames=3)
    assert loaded == ["arkham"]
