"""The sounds that ship were made from the recipes as they now stand."""

import shutil
import subprocess
import sys

import pytest

from tools import make_sounds
from tools.make_sounds import EFFECTS, FOLDER, LOOPS, RECIPES, ROOT, stale_files


@pytest.fixture
def copied(tmp_path, monkeypatch):
    """The real recipes and files, in a folder where a test may spoil them."""
    monkeypatch.setattr(make_sounds, "FOLDER", shutil.copytree(FOLDER, tmp_path / "files"))
    monkeypatch.setattr(make_sounds, "RECIPES", shutil.copytree(RECIPES, tmp_path / "recipes"))
    return tmp_path


def test_every_sound_is_fresh():
    assert stale_files() == [], "run: python tools/make_sounds.py"


def test_no_file_has_outlived_its_recipe():
    assert {path.name for path in FOLDER.iterdir()} == {*EFFECTS, *LOOPS}


@pytest.mark.parametrize(
    ("recipe", "stale"),
    [
        ("effects", EFFECTS),
        ("arkham", ["arkham.ogg"]),
        ("score", LOOPS),
        ("instruments", EFFECTS + LOOPS),
        ("signals", EFFECTS + LOOPS),
    ],
)
def test_an_edited_recipe_makes_its_own_files_stale(copied, recipe, stale):
    with (copied / "recipes" / f"{recipe}.py").open("a") as source:
        source.write("RATE = 8000\n")
    assert stale_files() == stale


def test_a_replaced_or_missing_file_is_stale(copied):
    (copied / "files" / "dice.wav").replace(copied / "files" / "doom.wav")
    assert sorted(stale_files()) == ["dice.wav", "doom.wav"]


def test_a_checkout_with_windows_line_endings_is_not_stale(copied):
    source = copied / "recipes" / "signals.py"
    source.write_text(source.read_text("utf-8"), "utf-8", newline="\r\n")
    assert stale_files() == []


def test_looking_for_stale_sounds_needs_neither_numpy_nor_soundfile():
    script = (
        "import sys; sys.modules.update(numpy=None, soundfile=None);"
        "from tools.make_sounds import stale_files; print(stale_files())"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout.strip() == "[]", run.stderr
