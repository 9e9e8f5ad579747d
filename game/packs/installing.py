"""Copying a pack into the player's folder."""

import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from game import folders
from game.content import MANIFEST, Pack, refusal
from game.packs.library import glance, open_pack

REPLACED = ".replaced"


def install_pack(path: Path) -> Pack:
    """From a folder, its manifest or a zip. Raises ContentError, and then nothing has changed.

    An earlier edition is kept in the folder `REPLACED`.
    """
    source = path.parent if path.name == MANIFEST else path
    pack, home = open_pack(source), folders.packs_folder()
    if source.resolve().parent == home.resolve():
        return pack
    try:
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=home) as staging:
            copy = Path(staging) / pack.id
            for file in pack.listing:
                (copy / file.name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(pack.folder / file.name, copy / file.name)
            _put_aside(pack.id, home)
            names = (home / (f"{pack.id}-{each}" if each > 1 else pack.id) for each in count(1))
            target = copy.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise refusal("", f"cannot be copied to {home}: {error.strerror}") from None
    return open_pack(target)


def _put_aside(name: str, home: Path) -> None:
    for each in glance():
        if (each.pack.id if each.pack else each.path.name) == name:
            (home / REPLACED).mkdir(exist_ok=True)
            each.path.rename(Path(mkdtemp(prefix=f"{name}-", dir=home / REPLACED)) / each.path.name)
