"""A small working pack for an author to start from."""

import errno
import json
import re
import shutil
import unicodedata
import zlib
from pathlib import Path
from xml.etree import ElementTree

from anyascii import anyascii

from game.folders import ASSETS, MAPS
from game.pack_format.problems import showable
from game.packs.card_sets import card_sets
from game.packs.schemas import write_schemas

_TEMPLATE = ASSETS / "starter"
_PLACEHOLDER = "my_pack"
_TITLE_PLACEHOLDER = '"My Pack"'
_LONGEST_ID = 30


def write_starter(folder: Path) -> str:
    """Write the starter pack and return its id, which begins its cards' ids too. Raises OSError."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FileExistsError(errno.EEXIST, "is not an empty folder; name a new one", str(folder))
    title = unicodedata.normalize("NFC", showable(folder.resolve().name)).strip()
    name = _id_like(title)
    quoted = json.dumps(title or name, ensure_ascii=False)  # which is a TOML string too
    for source in sorted(path for path in _TEMPLATE.rglob("*") if path.is_file()):
        place = source.relative_to(_TEMPLATE)
        target = folder / str(place).replace(_PLACEHOLDER, name)
        target.parent.mkdir(parents=True, exist_ok=True)
        text = source.read_text("utf-8").replace(_PLACEHOLDER, name)
        target.write_text(text.replace(_TITLE_PLACEHOLDER, quoted), "utf-8")
        if source.suffix == ".tmx":
            _copy_what_it_names(source, MAPS / place.parent.name, folder / "maps")
    write_schemas(folder / "schemas")
    return name


def _id_like(title: str) -> str:
    """Return the title in Latin letters; with a checksum, if they are too many or none."""
    latin = re.sub("['`]", "", anyascii(title).lower())
    words = re.findall("[a-z0-9]+", latin)
    name = "_".join(words if words and words[0][0].isalpha() else ["pack", *words])
    if not words or len(name) > _LONGEST_ID:
        checksum = f"_{zlib.crc32(title.encode()):08x}"[:7]
        return name[: _LONGEST_ID - len(checksum)].rstrip("_") + checksum
    return f"my_{name}" if name in card_sets() else name


def _copy_what_it_names(file: Path, beside: Path, maps: Path) -> None:
    """Copy the built-in tilesets and images that a map uses, keeping their relative paths."""
    for node in ElementTree.parse(file).iterfind(".//*[@source]"):
        source = (beside / node.attrib["source"]).resolve()
        target = maps / source.relative_to(MAPS)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        if source.suffix == ".tsx":
            _copy_what_it_names(source, source.parent, maps)
