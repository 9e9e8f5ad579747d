"""The sounds that ship are the script's own, and are kind to the ear."""

import wave
from array import array

import pytest

from tools.make_sounds import FOLDER, write_sounds

NAMES = ["blow", "card", "click", "clue", "dice", "doom", "gate", "seal", "step"]
RATE = 22050
FULL_SCALE = 32767

each_sound = pytest.mark.parametrize("name", NAMES)


def read(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def peak(samples):
    return max(map(abs, samples)) / FULL_SCALE


@pytest.fixture(scope="module")
def remade(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    write_sounds(folder)
    return folder


def test_the_script_makes_every_sound_and_no_other(remade):
    for folder in (FOLDER, remade):
        assert sorted(path.stem for path in folder.glob("*.wav")) == NAMES


@each_sound
def test_a_sound_is_what_the_script_makes(name, remade):
    pairs = zip(read(name), read(name, remade), strict=True)
    # Maths libraries differ in their last digit, which can tip a sample's rounding.
    assert max(abs(old - new) for old, new in pairs) <= 1, "run: python tools/make_sounds.py"


@each_sound
def test_a_sound_is_audible_and_two_at_once_do_not_clip(name):
    assert 0.1 < peak(read(name)) < 0.5


@each_sound
def test_a_sound_rises_from_silence_and_dies_away(name):
    samples = read(name)
    assert samples[0] == samples[-1] == 0
    assert peak(samples[:3]) < 0.01
    assert peak(samples[-RATE // 200 :]) < 0.002


@each_sound
def test_a_sound_is_centred_on_silence(name):
    samples = read(name)
    assert abs(sum(samples) / len(samples)) / FULL_SCALE < 0.002


@each_sound
def test_a_sound_is_over_within_two_seconds(name):
    assert len(read(name)) <= 2 * RATE
