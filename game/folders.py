"""Where the game's own data lies, where a player's files are kept, and under what names."""

import os
import re
import unicodedata
from pathlib import Path

import platformdirs

_APP = "gates-and-heroes"
_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
MANUAL = _ROOT / "docs"
HOME_VARIABLE = "GATES_AND_HEROES_HOME"
_BARRED_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]|[. ](?=/|\Z)')
_IGNORED_ENDING = re.compile(r"[. ]*%2[0E](?=/|\Z)")
"""The dots and spaces that Windows drops from a name, once the last has been respelt."""
_DEVICE = re.compile(r"(^|/)(con|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?= *(?:[./]|\Z))", re.IGNORECASE)


def saves_folder() -> Path:
    return (_home() or platformdirs.user_data_path(_APP, appauthor=False)) / "saves"


def packs_folder() -> Path:
    return saves_folder().parent / "packs"


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "settings.json"


def portable_name(name: str) -> str:
    """Return a file's name or relative path, respelt where Windows could not hold it."""
    escaped = _BARRED_ON_WINDOWS.sub(lambda found: f"%{ord(found[0]):02X}", name)
    return _DEVICE.sub(r"\1\2_", escaped)


def name_key(name: str) -> str:
    """Return what is the same in all the spellings that some system takes for one file's name."""
    trimmed = _IGNORED_ENDING.sub("", portable_name(name))
    return unicodedata.normalize("NFC", trimmed).casefold()


def _home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() if home else None
