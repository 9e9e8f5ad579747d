"""The files in saves/ stand for those that players keep: every version must open them."""

import json
import shutil
from contextlib import closing

import pytest

from game.saves import FORMAT, load_settings, state_hash
from game.session import Session, read_game
from tests.session.make_samples import MOMENTS, PINS, SAMPLES
from tests.session.playing import lines_of, play

HASHES = json.loads(PINS.read_text("utf-8"))


def test_every_format_has_samples_and_every_sample_is_pinned():
    assert {each.relative_to(SAMPLES).as_posix() for each in SAMPLES.glob("*/*.jsonl")} == {*HASHES}
    formats = {lines_of(SAMPLES / name)[0]["format"] for name in HASHES}
    assert formats == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("name", HASHES)
def test_a_sample_folds_to_its_pinned_state_and_can_be_played_to_the_end(name, home):
    assert state_hash(read_game(SAMPLES / name).states) == HASHES[name]
    with closing(Session.open(shutil.copyfile(SAMPLES / name, home / "copy.jsonl"))) as session:
        play(session, 100_000)
    assert read_game(session.path).table.outcome


@pytest.mark.parametrize("name", MOMENTS)
def test_a_sample_of_todays_format_is_what_its_name_says(name):
    path = SAMPLES / f"format-{FORMAT}" / f"{name}.jsonl"
    _, is_there = MOMENTS[name]
    assert is_there(read_game(path).table)
    assert any("rewind" in line for line in lines_of(path)) == name.endswith("rewound")


def test_the_settings_of_format_1_are_read(home):
    shutil.copy(SAMPLES / "format-1" / "settings.json", home)
    settings, error = load_settings()
    assert (settings.language, settings.speed, settings.effects_volume) == ("ru", "fast", 40)
    assert error is None
