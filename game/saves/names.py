"""The names of saves' files."""

import re
from pathlib import Path

from game.file_names import is_a_device

SUFFIX = ".jsonl"

_LONGEST_STEM = 120
"""In bytes. File systems allow 255, and suffixes are added to it."""
_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_FORKED = " (forked)"
_FORK_ENDING = re.compile(re.escape(_FORKED) + r"(-\d+)?$")
_ADDED_BY_THE_GAME = re.compile(r"-\d+\b")


def safe_stem(name: str) -> str:
    """Return the nearest file name, without a suffix, that is legal and visible on every system."""
    short = _UNFIT.sub("_", name).encode()[:_LONGEST_STEM].decode(errors="ignore")
    stem = short.strip(". ") or "save"
    return f"_{stem}" if is_a_device(stem) else stem


def forked_stem(path: Path) -> str:
    """Return the stem under which a game goes on when another program has taken its file."""
    return _first_stem(path) + _FORKED


def is_named_after(name: str, path: Path) -> bool:
    """Say whether a file of this name may be another version of the save.

    Sync tools each mark a conflict in their own way and language, but all add to the old stem.
    The NAME-2 that the game gives to a player's own copy is not such a version.
    """
    stem, other = _first_stem(path).casefold(), safe_stem(Path(name).stem).casefold()
    added = other.removeprefix(stem)
    return other.startswith(stem) and not (added[:1].isalnum() or _ADDED_BY_THE_GAME.match(added))


def _first_stem(path: Path) -> str:
    return safe_stem(_FORK_ENDING.sub("", path.stem))
