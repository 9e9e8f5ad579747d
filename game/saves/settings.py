"""A player's preferences. None of them changes a game that has begun."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, ValidationError

from game import folders
from game.saves import disk
from game.saves.errors import Fault, SaveError, report_disk_errors
from game.saves.json_text import InvalidJson, as_utf8, parse_object
from game.saves.last_table import LastTable

SETTINGS_FORMAT = 1
MAX_SETTINGS = 2**20


class Settings(BaseModel):
    # Unknown keys are kept, for the newer version that wrote them.
    model_config = ConfigDict(extra="allow", strict=True, validate_assignment=True)

    format: int = Field(default=SETTINGS_FORMAT, ge=1)
    language: str | None = None
    """A language's code. None follows the system, as does one that is not installed."""
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    effects_volume: int = Field(default=70, ge=0, le=100)
    music_volume: int = Field(default=50, ge=0, le=100)
    fullscreen: bool = False
    text_size: int = Field(default=100, ge=100, le=200)
    reduced_motion: bool = False
    keys: dict[str, str] = Field(default_factory=dict)
    """The key of each command that does not have its usual one."""
    pause_before_rolls: bool = False
    pause_at_cards: bool = False
    ask_routine: bool = False
    """Whether to be asked even where one answer is the obvious one."""
    bot_turns: Literal["brief", "full"] = "brief"
    packs: list[str] = Field(default_factory=list)
    """The ids of the packs that new games are dealt with."""
    last_tables: dict[str, LastTable] = Field(default_factory=dict)
    """How each game was last set up."""

    _unsaved: dict[str, Any] = PrivateAttr(default_factory=dict)
    """Each key that has been set since the last load or save, with the value that it had then."""

    def model_post_init(self, _: Any, /) -> None:
        usual = type(self).model_fields
        self._unsaved = {
            key: usual[key].get_default(call_default_factory=True) if key in usual else None
            for key in self.model_fields_set
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.model_dump() == other.model_dump()

    def changed(self, **changes: Any) -> Self:
        """Return a copy with the changes, which `save_settings` will merge into the file."""
        changed = self.model_copy(update=changes)
        changed._unsaved = {key: getattr(self, key) for key in changes} | self._unsaved
        return changed


def load_settings() -> tuple[Settings, SaveError | None]:
    """Return the settings and what is wrong with their file. What cannot be used is left out."""
    path = folders.settings_file()
    try:
        sound, faults = _split_faults(_read(path))
    except SaveError as error:
        return Settings(), None if error.problem == "missing" else error
    names, reasons = ", ".join(faults), "; ".join(faults.values())
    notice = SaveError("bad_value", path, field=names, reason=reasons) if faults else None
    settings = Settings.model_validate(sound)
    settings._unsaved = {}
    return settings, notice


def save_settings(settings: Settings) -> None:
    """Merge what has been changed into the file, which another window may have changed too.

    Raises SaveError, and then the changes go with the next save.
    """
    path = folders.settings_file()
    with report_disk_errors("write_failed", path), disk.locked(path):
        try:
            found, is_lossy = _read(path), False
        except SaveError as error:
            if error.problem in ("unreadable", "not_a_file"):
                raise
            found, is_lossy = {}, error.problem != "missing"
        sound, _ = _split_faults(found)
        own = settings.model_dump()
        fields = own | found
        for key, before in settings._unsaved.items():
            fields[key] = _merged(sound.get(key, before), before, own[key])
            is_lossy |= key in found and (key not in sound or sound[key] != found[key])
        content = _serialised(path, fields)
        if is_lossy:
            disk.back_up(path)
        disk.replace(path, content)
    settings._unsaved = {}


def _read(path: Path) -> dict[str, Any]:
    text = as_utf8(disk.read(path, MAX_SETTINGS))
    if not text.strip():
        raise SaveError("empty", path)
    try:
        fields = parse_object(text, allow_inf_nan=True)  # such a value costs only itself
    except Fault as fault:
        raise fault.at(path, fault.line if isinstance(fault, InvalidJson) else None) from None
    for key, value in fields.items():
        if key in Settings.model_fields and isinstance(value, float) and value.is_integer():
            fields[key] = int(value)  # to JSON, and to tools that write it, 40.0 is 40
    version = fields.get("format")
    if isinstance(version, int) and version > SETTINGS_FORMAT:
        raise SaveError("newer_format", path, found=version, known=SETTINGS_FORMAT)
    return fields


def _split_faults(fields: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
    """Return the values that can be used, and the name of each other one with its fault."""
    try:
        Settings.model_validate(fields)
    except ValidationError as error:
        faults = {each["loc"][:2]: each["msg"] for each in error.errors()}
    else:
        return dict(fields), {}
    sound = {key: value for key, value in fields.items() if (key,) not in faults}
    for key, value in sound.items():
        if isinstance(value, dict):
            sound[key] = {name: each for name, each in value.items() if (key, name) not in faults}
        elif isinstance(value, list):
            sound[key] = [each for place, each in enumerate(value) if (key, place) not in faults]
    return sound, {".".join(map(str, place)): fault for place, fault in faults.items()}


def _merged(theirs: Any, before: Any, after: Any) -> Any:
    """Return the file's value with this window's change. Lists and tables merge by the member."""
    if isinstance(after, list):
        kept = [each for each in theirs if each in after or each not in before]
        return kept + [each for each in after if each not in before and each not in kept]
    if isinstance(after, dict):
        others = {key: each for key, each in theirs.items() if before.get(key) == after.get(key)}
        return others | {key: each for key, each in after.items() if before.get(key) != each}
    return after


def _serialised(path: Path, fields: Mapping[str, Any]) -> bytes:
    """Return the file's bytes. Raises SaveError for any that could not be read back."""
    content = (json.dumps(fields, indent=2) + "\n").encode()
    if len(content) > MAX_SETTINGS:
        raise SaveError("outgrown", path, limit=MAX_SETTINGS)
    return content
