"""A small working pack for an author to start from."""

import errno
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from game.audit.packs import BUILT_IN_PACKS
from game.folders import ASSETS, MAPS
from game.packs.schemas import write_schemas

_TEMPLATE = ASSETS / "starter"
_PLACEHOLDER = "my_pack"
_LONGEST_ID = 30


def write_starter(folder: Path) -> str:
    """Returns the pack's id, which begins its cards' ids too. Raises OSError."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FileExistsError(errno.EEXIST, "is not an empty folder; name a new one", str(folder))
    name = _id_like(folder.resolve().name)
    for source in sorted(path for path in _TEMPLATE.rglob("*") if path.is_file()):
        place = source.relative_to(_TEMPLATE)
        target = folder / str(place).replace(_PLACEHOLDER, name)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(source.read_text("utf-8").replace(_PLACEHOLDER, name), "utf-8")
        if source.suffix == ".tmx":
            _copy_what_it_names(source, MAPS / place.parent.name, folder / "maps")
    write_schemas(folder / "schemas")
    return name


def _id_like(name: str) -> str:
    words = re.search(r"[a-z].*", "_".join(re.findall(r"[a-z0-9]+", name.lower())))
    found = words[0][:_LONGEST_ID].rstrip("_") if words else _PLACEHOLDER
    return f"my_{found}" if found in BUILT_IN_PACKS else found


def _copy_what_it_names(file: Path, beside: Path, maps: Path) -> None:
    """The game's own tilesets and their images, laid out as they are among its maps."""
    for node in ElementTree.parse(file).iterfind(".//*[@source]"):
        source = (beside / node.attrib["source"]).resolve()
        target = maps / source.relative_to(MAPS)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        if source.suffix == ".tsx":
            _copy_what_it_names(source, source.parent, maps)
