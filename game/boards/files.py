"""Finding the files that a map names, in the same way on every system."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.boards.errors import BoardError
from game.file_names import name_key, portable_name


def locate(folder: Path, source: str, within: Path | None) -> Path:
    """Return the file that a `source` attribute names, which must lie `within` that folder."""
    written = Path(source.replace("\\", "/"))
    # As it is written, Windows would take aux.png for a device.
    parts = (it if it in ("..", written.anchor) else portable_name(it) for it in written.parts)
    path = find_file(folder.joinpath(*parts).resolve()).resolve()
    if within and not path.is_relative_to(within):
        raise BoardError(f'"{source}" is outside the pack; copy it in, and use the copy')
    return path


def find_file(path: Path) -> Path:
    """Return the path as it is spelt on the disk, or unchanged if no spelling of it is there."""
    return next(_spellings(path), path)


def _spellings(path: Path) -> Iterator[Path]:
    with suppress(OSError):  # Windows will not even look for some names
        if path.exists():
            yield path
    key = name_key(path.name)
    for folder in _spellings(path.parent) if path.name else ():
        with suppress(OSError):
            yield from sorted(each for each in folder.iterdir() if name_key(each.name) == key)
