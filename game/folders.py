"""Where the game's own data lies, and where a player's files are kept."""

import os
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


def saves_folder() -> Path:
    return (_home() or platformdirs.user_data_path(_APP, appauthor=False)) / "saves"


def packs_folder() -> Path:
    return saves_folder().parent / "packs"


def settings_file() -> Path:
    return (_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "settings.json"


def _home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() if home else None
