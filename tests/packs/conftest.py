import shutil
from pathlib import Path

import pytest

from game.packs.checks import check_content
from game.packs.starter import write_starter


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("GATES_AND_HEROES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


class Draft:
    """The starter pack, as an author edits it."""

    cards = "heroes/adventure.toml"

    def __init__(self, folder: Path):
        self.folder = folder
        self.track = f"maps/tracks/{write_starter(folder)}__tale.tmx"

    def edit(self, file, old, new):
        text = (self.folder / file).read_text("utf-8")
        assert old in text
        self.write(file, text.replace(old, new, 1))

    def write(self, file, content):
        (self.folder / file).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / file).write_bytes(content.encode() if isinstance(content, str) else content)

    def zipped(self):
        folder = self.folder
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))

    @property
    def problems(self):
        return [
            each.removeprefix(f"{self.folder}: ") for each in check_content(self.folder).problems
        ]


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path / "orchard")


@pytest.fixture
def other(tmp_path):
    return Draft(tmp_path / "meadow")
