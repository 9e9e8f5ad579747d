import errno
import json
import os

import pytest

from game.storage import SaveError, Settings, load_settings, save_settings

CHOSEN = Settings(
    language="ru", speed="fast", effects_volume=0, fullscreen=True, pause_before_rolls=False
)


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
    save_settings(CHOSEN)
    assert load_settings() == (CHOSEN, None)
    assert [each.name for each in (file.parent / "new" / "home").iterdir()] == [file.name]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_settings_read_the_same_after_an_editor(file, encoding):
    text = json.dumps(dict(reversed(CHOSEN.model_dump().items())), indent="\t")
    file.write_bytes(("\n" + text).replace("\n", "\r\n\r\n").encode(encoding))
    assert load_settings() == (CHOSEN, None)


def test_unknown_keys_survive_and_missing_ones_take_their_defaults(file):
    file.write_text('{"speed": "slow", "music": {"volume": 3}, "copy": null}')
    settings, error = load_settings()
    assert (settings.speed, settings.pause_before_rolls, error) == ("slow", True, None)
    for saved in (settings, CHOSEN):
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
        (b'{"language": "fr"}', "wrong value for language"),
        (b'{"effects_volume": 101}', "wrong value for effects_volume"),
        (b'{"effects_volume": true}', "wrong value for effects_volume"),
        (b'{"fullscreen": "no"}', "wrong value for fullscreen"),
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
    save_settings(CHOSEN)
    assert load_settings() == (CHOSEN, None)
    assert [copy.read_bytes() for copy in file.parent.glob("*.bak")] == [content]


def test_a_second_broken_file_does_not_take_the_first_ones_place(file):
    for content in ("first", "second"):
        file.write_text(content)
        save_settings(CHOSEN)
    assert [copy.read_text() for copy in sorted(file.parent.glob("*.bak"))] == ["first", "second"]


@pytest.mark.parametrize("content", ['{"speed": "slow"}', "broken"])
def test_a_full_disk_leaves_the_old_file_and_nothing_else(file, monkeypatch, content):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file.write_text(content)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left"):
        save_settings(CHOSEN)
    assert [each.read_text() for each in file.parent.iterdir()] == [content]


def test_a_folder_in_the_files_place_is_reported_and_left(file):
    file.mkdir()
    assert load_settings()[1].problem == "not_a_file"
    with pytest.raises(SaveError, match="a folder"):
        save_settings(CHOSEN)
