import errno
import json
import os
import subprocess
import sys

import pytest

from game.saves import SaveError, Settings, load_settings, save_settings
from game.text import language
from game.text.saves import explain

CHOICES = {"language": "ru", "speed": "fast", "effects_volume": 0, "pause_before_rolls": True}
CHOSEN = Settings(**CHOICES)
HAMMER = """
import sys
from game.saves import load_settings, save_settings

settings, _ = load_settings()
for number in range(25):
    settings = settings.changed(packs=[*settings.packs, f"{sys.argv[1]}{number}"])
    save_settings(settings)
"""


def files_in(folder):
    return [each for each in folder.iterdir() if each.suffix != ".lock"]


def change(settings, **changes):
    save_settings(changed := settings.changed(**changes))
    return changed


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path))
    return tmp_path / "settings.json"


def test_a_newcomer_gets_the_defaults_with_no_notice_and_no_file(file):
    assert load_settings() == (Settings(), None)
    assert not file.exists()


def test_settings_come_back_as_they_were_saved_even_to_a_new_folder(file, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(file.parent / "new" / "home"))
    save_settings(Settings())
    save_settings(Settings(**CHOICES))
    assert load_settings() == (CHOSEN, None)
    assert [each.name for each in files_in(file.parent / "new" / "home")] == [file.name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_read_the_same_after_an_editor(file, encoding):
    text = json.dumps(dict(reversed(CHOSEN.model_dump().items())), indent="\t")
    file.write_bytes(("\n" + text).replace("\n", "\r\n\r\n").encode(encoding))
    assert load_settings() == (CHOSEN, None)


def test_unknown_keys_survive_and_missing_ones_take_their_defaults(file):
    file.write_text('{"speed": "slow", "music": {"volume": 3}, "copy": null}')
    settings, error = load_settings()
    assert (settings.speed, settings.pause_before_rolls, error) == ("slow", False, None)
    for saved in (settings, Settings(**CHOICES)):
        save_settings(saved)
        written = json.loads(file.read_text())
        assert (written["music"], written["copy"]) == ({"volume": 3}, None)
        assert written["speed"] == saved.speed


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{\n"speed": "fast",\n}', "line 3: damaged"),
        (b"[]", "not a valid JSON object"),
        (b'{"language": "\xff"}', "line 1: damaged"),
        (b'{"format": 2, "speed": 1.5}', "format 2, newer"),
        (b'{"a":' * 1000, "nested deeper"),
        (b" " * 2**21, "larger than the limit"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_broken_settings_give_the_defaults_and_are_kept(file, content, cause):
    file.write_bytes(content)
    settings, error = load_settings()
    assert (settings, file.read_bytes()) == (Settings(), content)
    assert cause in str(error)
    save_settings(Settings(**CHOICES))
    assert load_settings() == (CHOSEN, None)
    assert [copy.read_bytes() for copy in file.parent.glob("*.bak")] == [content]


def test_a_second_broken_file_does_not_take_the_first_ones_place(file):
    for content in ("first", "second"):
        file.write_text(content)
        save_settings(Settings(**CHOICES))
    assert [copy.read_text() for copy in sorted(file.parent.glob("*.bak"))] == ["first", "second"]


@pytest.mark.parametrize("content", ['{"speed": "slow"}', "broken"])
def test_a_full_disk_leaves_the_old_file_and_nothing_else(file, monkeypatch, content):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file.write_text(content)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left"):
        save_settings(Settings(**CHOICES))
    assert [each.read_text() for each in files_in(file.parent)] == [content]


def test_a_folder_in_the_files_place_is_reported_and_left(file):
    file.mkdir()
    assert load_settings()[1].problem == "not_a_file"
    with pytest.raises(SaveError, match="a folder"):
        save_settings(Settings(**CHOICES))


def test_two_windows_keep_each_others_settings():
    change(Settings(), packs=["old", "both"], keys={"undo": "u", "hint": "j"})
    (one, _), (other, _) = load_settings(), load_settings()
    one = change(one, language="ru", packs=["both", "orchard"], keys={"undo": "u", "skip": "k"})
    change(other, speed="slow", packs=["old", "both", "meadow"], keys={"undo": "y", "hint": "j"})
    change(one, music_volume=5)
    assert load_settings()[0].model_dump(exclude_defaults=True) == {
        "language": "ru",
        "speed": "slow",
        "music_volume": 5,
        "packs": ["both", "orchard", "meadow"],
        "keys": {"undo": "y", "skip": "k"},
    }


def test_the_last_choice_stands_even_if_its_window_showed_that_value_already():
    one, other = Settings(), Settings()
    change(one, speed="fast")
    change(other, speed="normal")
    assert load_settings()[0].speed == "normal"


def test_processes_that_save_at_once_lose_nothing():
    windows = [subprocess.Popen([sys.executable, "-c", HAMMER, name]) for name in "abc"]
    assert [each.wait(60) for each in windows] == [0, 0, 0]
    assert len(set(load_settings()[0].packs)) == 75


@pytest.mark.parametrize(
    ("bad", "name", "rest"),
    [
        ({"language": 7}, "language", {}),
        ({"effects_volume": 101}, "effects_volume", {}),
        ({"effects_volume": True}, "effects_volume", {}),
        ({"effects_volume": float("inf")}, "effects_volume", {}),
        ({"effects_volume": 40.5}, "effects_volume", {}),
        ({"format": "one"}, "format", {}),
        ({"fullscreen": "no", "text_size": None}, "fullscreen, text_size", {}),
        ({"keys": ["undo"]}, "keys", {}),
        ({"keys": {"undo": 7, "hint": "j"}}, "keys.undo", {"keys": {"hint": "j"}}),
        ({"packs": ["orchard", None]}, "packs.1", {"packs": ["orchard"]}),
    ],
)
def test_a_bad_value_costs_only_itself_is_named_and_stays_in_the_file(file, bad, name, rest):
    file.write_text(json.dumps({"speed": "slow"} | bad))
    settings, error = load_settings()
    assert settings == Settings(speed="slow", **rest)
    assert f"“{name}”" in explain(language("en"), error)
    change(settings, music_volume=5)
    assert json.loads(file.read_text()).items() >= (bad | {"speed": "slow"}).items()
    assert files_in(file.parent) == [file]


def test_a_bad_value_is_copied_aside_when_the_player_chooses_another(file):
    file.write_text(content := '{"speed": "warp", "music_volume": 5}')
    change(load_settings()[0], speed="fast")
    assert load_settings() == (Settings(speed="fast", music_volume=5), None)
    assert [copy.read_text() for copy in file.parent.glob("*.bak")] == [content]


def test_a_change_that_could_not_be_saved_goes_with_the_next(file):
    change(Settings(), speed="slow")
    settings = load_settings()[0].changed(speed="fast")
    file.rename(away := file.with_name("away"))
    file.mkdir()
    with pytest.raises(SaveError):
        save_settings(settings)
    file.rmdir()
    away.rename(file)
    change(settings, music_volume=5)
    assert load_settings()[0] == Settings(speed="fast", music_volume=5)


def test_a_whole_number_may_be_written_with_a_point(file):
    file.write_text('{"format": 1.0, "music_volume": 5.0}')
    assert load_settings() == (Settings(music_volume=5), None)


def test_settings_that_would_be_too_large_to_read_back_are_not_written(file):
    file.write_text(content := json.dumps({"unknown": [0] * 300_000}))
    with pytest.raises(SaveError):
        change(load_settings()[0], music_volume=5)
    assert file.read_text() == content
