"""The sounds that ship, as pygame decodes them, are kind to the ear."""

from array import array

import pygame
import pytest

from tools.make_sounds import EFFECTS, FOLDER, LOOPS

RATE = 44100
FULL_SCALE = 32767
CEREMONIES = ["fanfare.wav", "waking.wav"]

each_effect = pytest.mark.parametrize("file", EFFECTS)


@pytest.fixture(scope="module")
def heard():
    """Each file's left and right channels."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    both = {file: array("h", pygame.Sound(FOLDER / file).get_raw()) for file in EFFECTS + LOOPS}
    pygame.mixer.quit()
    return {file: (samples[::2], samples[1::2]) for file, samples in both.items()}


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def offset(samples):
    return abs(sum(samples) / len(samples)) / FULL_SCALE


@each_effect
def test_an_effect_is_audible_and_two_at_once_do_not_clip(file, heard):
    assert 0.1 < peak(heard[file][0]) < 0.5


@each_effect
def test_an_effect_rises_from_silence_and_dies_away(file, heard):
    samples = heard[file][0]
    assert samples[0] == samples[-1] == 0
    assert peak(samples[:6]) < 0.01
    assert peak(samples[-RATE // 200 :]) < 0.002


@each_effect
def test_an_effect_is_over_within_two_seconds_and_a_ceremony_within_four(file, heard):
    assert len(heard[file][0]) <= (4 if file in CEREMONIES else 2) * RATE


@pytest.mark.parametrize("file", EFFECTS + LOOPS)
def test_a_sound_is_centred_on_silence(file, heard):
    assert max(map(offset, heard[file])) < 0.0005


def test_no_two_takes_are_alike(heard):
    assert len({heard[file][0].tobytes() for file in EFFECTS}) == len(EFFECTS)
