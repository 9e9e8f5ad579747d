"""A player's preferences. None of them changes a game that has begun."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game import folders
from game.storage import disk
from game.storage.errors import Fault, SaveError, blame_the_disk
from game.storage.json_text import Garbled, as_utf8, parse_object

SETTINGS_FORMAT = 1
MAX_SETTINGS = 2**20


class Settings(BaseModel):
    # Unknown keys are kept, for the newer version that wrote them.
    model_config = ConfigDict(extra="allow", strict=True, validate_assignment=True)

    format: int = Field(default=SETTINGS_FORMAT, ge=1)
    language: Literal["en", "ru"] | None = None
    """None follows the system."""
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    effects_volume: int = Field(default=70, ge=0, le=100)
    music_volume: int = Field(default=50, ge=0, le=100)
    fullscreen: bool = False
    text_size: int = Field(default=100, ge=100, le=200)
    reduced_motion: bool = False
    keys: dict[str, str] = Field(default_factory=dict)
    """The key of each command that does not have its usual one."""
    pause_before_rolls: bool = True
    packs: list[str] = Field(default_factory=list)
    """The ids of those that new games are dealt with."""


def load_settings() -> tuple[Settings, SaveError | None]:
    """A broken file gives the defaults, and what is wrong with it."""
    try:
        return _read(folders.settings_file()), None
    except SaveError as error:
        return Settings(), None if error.problem == "missing" else error


def save_settings(settings: Settings) -> None:
    """Raises SaveError. A broken file is first copied aside."""
    path = folders.settings_file()
    before, broken = load_settings()
    fields = settings.model_dump()
    fields |= {key: each for key, each in (before.model_extra or {}).items() if key not in fields}
    with blame_the_disk("write_failed", path):
        if broken and path.is_file():
            disk.keep_aside(path)
        elif broken and path.exists():
            raise broken
        disk.replace(path, (json.dumps(fields, indent=2) + "\n").encode())


def _read(path: Path) -> Settings:
    text = as_utf8(disk.read(path, MAX_SETTINGS))
    if not text.strip():
        raise SaveError("empty", path)
    try:
        fields = parse_object(text)
        version = fields.get("format")
        if isinstance(version, int) and version > SETTINGS_FORMAT:
            raise Fault("newer_format", found=version, known=SETTINGS_FORMAT)
        return Settings.model_validate(fields)
    except ValidationError as error:
        raise Fault.of_value(error).at(path) from None
    except Fault as fault:
        raise fault.at(path, fault.line if isinstance(fault, Garbled) else None) from None
