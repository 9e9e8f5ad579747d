"""Copying a pack into the player's folder, and keeping what it replaces."""

import shutil
from contextlib import ExitStack, suppress
from datetime import date
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game import folders
from game.file_names import portable_name
from game.pack_format import Pack, refusal
from game.pack_format.files import is_hidden
from game.packs.library import Installed, open_pack, read_installed

_REPLACED = ".replaced"


def displaced_by(pack: Pack) -> Installed | None:
    """Return what saves use under the pack's id now, unless it has the very same files."""
    found = next(iter(_with_id(pack.id)), None)
    return None if found and _same_files(found.pack, pack) else found


def install_pack(path: Path) -> Pack:
    """Install a folder, its manifest or a zip. Raises ContentError, and then nothing has changed.

    Whatever has the same id is moved to `.replaced`, so first ask about `displaced_by`.
    """
    pack, home = open_pack(path), folders.packs_folder()
    rivals = _with_id(pack.id)
    if rivals and _same_files(rivals[0].pack, pack):
        return open_pack(rivals[0].path)
    try:
        home.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=home) as staging, ExitStack() as undo:
            copy = _copy(pack, Path(staging) / portable_name(pack.id))
            open_pack(copy)  # A map that names a file by its whole path breaks when it is moved.
            for each in rivals:
                (kept := _unused(home / _REPLACED, f"{pack.id}-{date.today()}")).mkdir(parents=True)
                undo.callback(each.path.rename(kept / each.path.name).rename, each.path)
            target = copy.rename(_unused(home, copy.name))
            undo.pop_all()
    except OSError as error:
        raise refusal("", f"cannot be copied to {home}: {error.strerror}") from None
    return open_pack(target)


def last_replaced(name: str) -> Path | None:
    """Return the folder or zip that was last replaced by a pack with this id."""
    with suppress(OSError):
        found = folders.packs_folder().glob(f"{_REPLACED}/{name}-*/*")
        kept = (it for it in found if not is_hidden(it.name))
        return max(kept, key=lambda it: (it.parent.stat().st_mtime_ns, it), default=None)
    return None


def _with_id(name: str) -> list[Installed]:
    """Return them with the one that games use first."""
    return [each for each in read_installed() if each.id == name]


def _same_files(one: Pack | None, other: Pack) -> bool:
    def sizes(pack: Pack) -> list[tuple[str, int]]:
        return [(each.name, each.size) for each in pack.listing]

    if one is None or sizes(one) != sizes(other):
        return False
    try:
        names = (each.name for each in one.listing)
        return all(
            (one.folder / it).read_bytes() == (other.folder / it).read_bytes() for it in names
        )
    except OSError:
        return False


def _copy(pack: Pack, folder: Path) -> Path:
    for file in pack.listing:
        (target := folder / file.name).parent.mkdir(parents=True, exist_ok=True)
        with (pack.folder / file.name).open("rb") as source, target.open("xb") as copy:
            shutil.copyfileobj(source, copy)
    return folder


def _unused(folder: Path, name: str) -> Path:
    paths = (folder / (f"{name}-{each}" if each > 1 else name) for each in count(1))
    return next(path for path in paths if not path.exists())
