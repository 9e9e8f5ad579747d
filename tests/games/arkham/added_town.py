"""A player's pack that adds a small town."""

import shutil
from pathlib import Path

from game.folders import MAPS

TOWN = "fens__eelmouth"
CARDS = "eelmouth.toml"
MAP = f"maps/towns/{TOWN}.tmx"


def write_fens(parent):
    """Copy the pack into a folder, with the tileset that it borrows, and return where it is."""
    folder = shutil.copytree(Path(__file__).with_name("fens"), parent / "fens")
    (folder / "maps" / "tiles").mkdir()
    for file in ("town_ground.tsx", "tiles/town_ground.png"):
        shutil.copyfile(MAPS / file, folder / "maps" / file)
    return folder
