"""Freezing the game, its data and Python into one folder, with PyInstaller."""

import shutil
import sys
import tomllib
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
NAME = "gates-and-heroes"
ICON = ROOT / "assets" / "art" / "screens" / "icon.webp"
_READ_AS_FILES = ("anyascii", "font_source_sans_pro", "font_source_serif_pro", "fonticon_mdi7")
_NOT_USED = (
    "tkinter",
    "tkinter_icons",
    "PIL",
    "numpy",
    "hypothesis",
    "mypy",
    "pytest",
    "setuptools",
)
_THE_SYSTEMS_OWN = ("libstdc++.so*", "libgcc_s.so*")
"""An older copy than the system's would keep its graphics driver from loading."""


def build(folder: Path) -> Path:
    """Return the path of what a player double-clicks."""
    with TemporaryDirectory() as scratch:
        places = [f"--distpath={folder}", f"--workpath={scratch}", f"--specpath={scratch}"]
        PyInstaller.__main__.run([str(HERE / "entry.py"), *places, *_options()])
    built = folder / NAME
    shutil.copy(ROOT / "LICENSE", built / "LICENSE.txt")
    if sys.platform == "darwin":
        return folder / f"{NAME}.app"
    if sys.platform == "win32":
        return built / f"{NAME}.exe"
    Image.open(ICON).save(built / "icon.png")
    shutil.copy(HERE / "add-to-menu.sh", built)
    for pattern in _THE_SYSTEMS_OWN:
        for library in (built / "_internal").glob(pattern):
            library.unlink()
    return built / NAME


def _options() -> list[str]:
    return [
        f"--name={NAME}",
        "--noconfirm",
        "--log-level=WARN",
        "--windowed",
        *([] if sys.platform == "linux" else [f"--icon={ICON}"]),
        f"--paths={ROOT}",
        "--collect-submodules=game",
        f"--recursive-copy-metadata={NAME}",  # the version, and the dependencies' licences
        *(f"--add-data={source}:{target}" for source, target in _data()),
        *(f"--collect-all={package}" for package in _READ_AS_FILES),
        "--collect-data=tkinter_icons_rpga",
        "--hidden-import=tkinter_icons_rpga",
        *(f"--exclude-module={module}" for module in _NOT_USED),
    ]


def _data() -> list[tuple[Path, PurePosixPath]]:
    """Return what a wheel carries beside the code, each with the folder that it goes into."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    carried = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    places = {ROOT / source: PurePosixPath(target) for source, target in carried.items()}
    return [(source, to if source.is_dir() else to.parent) for source, to in places.items()]
