"""The sounds that ship, as pygame decodes them, are kind to the ear."""

from array import array
from math import hypot

import pygame
import pytest

from tools.make_sounds import EFFECTS, FOLDER, LOOPS

RATE = 44100
FULL_SCALE = 32767
CEREMONIES = ["fanfare.wav", "waking.wav"]

each_effect = pytest.mark.parametrize("file", EFFECTS)
each_loop = pytest.mark.parametrize("file", LOOPS)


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


def loudness(samples):
    return hypot(*samples) / len(samples) ** 0.5 / FULL_SCALE


def seam_of(samples, reach):
    return samples[-reach:] + samples[:reach]


def clicks_at_seam(samples):
    """Whether the wave bends far more sharply there than in the 20 ms to each side."""
    reach = RATE // 50
    wave = seam_of(samples, reach)
    bends = [abs(a - 2 * b + c) for a, b, c in zip(wave, wave[1:], wave[2:], strict=False)]
    return max(bends[reach - 8 : reach + 8]) > 2 * max(bends[: reach - 8] + bends[reach + 8 :])


def drops_out_at_seam(samples):
    usual = loudness(seam_of(samples, RATE // 10))
    return min(loudness(samples[-RATE // 100 :]), loudness(samples[: RATE // 100])) < usual / 4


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


@each_loop
def test_a_loop_lasts_from_a_minute_to_a_minute_and_a_half(file, heard):
    assert 60 <= len(heard[file][0]) / RATE <= 90


@each_loop
def test_a_loop_is_audible_and_does_not_clip_under_the_two_loudest_effects(file, heard):
    loudest = sorted(peak(heard[effect][0]) for effect in EFFECTS)[-2:]
    assert 0.1 < max(map(peak, heard[file])) < 1 - sum(loudest)


@each_loop
def test_a_loop_has_no_click_or_gap_at_its_seam(file, heard):
    for samples in heard[file]:
        assert not clicks_at_seam(samples)
        assert not drops_out_at_seam(samples)


@each_loop
def test_a_loop_cut_short_or_padded_would_be_noticed(file, heard):
    """The real seam lies in a rest, so this one is moved to where the music plays."""
    left = heard[file][0]
    turned = left[len(left) // 2 :] + left[: len(left) // 2]
    assert not clicks_at_seam(turned)
    assert clicks_at_seam(turned[: -RATE // 10])
    assert drops_out_at_seam(turned + array("h", [0] * 512))


def test_the_loops_take_two_megabytes_at_most():
    assert sum((FOLDER / file).stat().st_size for file in LOOPS) <= 2_000_000
