"""Reading a pack's folder, and reporting everything that is wrong with it at once."""

import hashlib
import json
import tomllib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from game.content.model import Id, Model

_M = TypeVar("_M", bound=Model)
_MANIFEST = "pack.toml"
_RETIRED = "retired"


@dataclass(frozen=True)
class Problem:
    file: str
    field: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.field, self.message) if part)


class ContentError(Exception):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)


class _Manifest(Model):
    id: Id
    version: int


@dataclass(frozen=True)
class Pack:
    """The tables of all a pack's files, merged: section, then entry, then field."""

    id: str
    version: int
    sections: dict[str, dict[str, Any]]
    files: dict[tuple[str, str], str]
    """The file that each (section, entry) came from."""

    @property
    def digest(self) -> str:
        """Changes with what the pack says, and not with its layout or line endings."""
        text = json.dumps(self.sections, sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @property
    def retired(self) -> set[str]:
        """The cards that no new game is dealt. They stay for the saves that hold them."""
        entries = (each for section in self.sections.values() for each in section.items())
        return {name for name, entry in entries if _is_retired(entry)}

    def editions(self, retirable: Collection[str]) -> Iterator["Pack"]:
        """What must be sound: the pack as new games know it, and last as old saves do.

        Only in the `retirable` sections is the mark taken off, so elsewhere it is a faulty field.
        """
        if self.retired:
            current, whole = dict(self.sections), dict(self.sections)
            for section in self.sections.keys() & retirable:
                entries = self.sections[section].items()
                current[section] = {name: it for name, it in entries if not _is_retired(it)}
                whole[section] = {name: _unmarked(it) for name, it in entries}
            yield replace(self, sections=current)
            yield replace(self, sections=whole)
        else:
            yield self

    def validate(self, model: type[_M], known: Mapping[str, Collection[str]]) -> _M:
        """A reference may name an entry of a section, or one of the `known` ids."""
        ids = {section: self.sections.get(section, {}) for section in model.model_fields}
        try:
            return model.model_validate(self.sections, context={**ids, **known})
        except ValidationError as error:
            problems = [self.problem(each["loc"], each["msg"]) for each in error.errors()]
            raise ContentError(problems) from None

    def problem(self, field: Sequence[object], message: str) -> Problem:
        path = [str(part) for part in field]
        files = (file for at, file in self.files.items() if list(at[: len(path)]) == path[:2])
        return Problem(next(files, ""), ".".join(path), message.removeprefix("Value error, "))


def read_pack(folder: Path) -> Pack:
    problems: list[Problem] = []
    sections: dict[str, dict[str, Any]] = {}
    files: dict[tuple[str, str], str] = {}
    manifest = _read_manifest(folder)
    for path in sorted(set(folder.rglob("*.toml")) - {folder / _MANIFEST}):
        file = path.relative_to(folder).as_posix()
        try:
            tables = _read_toml(path, file)
        except ContentError as error:
            problems.extend(error.problems)
            continue
        for section, entries in tables.items():
            if not isinstance(entries, dict):
                problems.append(Problem(file, section, f"write entries as [{section}.ID]"))
                continue
            for name, entry in entries.items():
                first = files.setdefault((section, name), file)
                if first != file:
                    problems.append(Problem(file, f"{section}.{name}", f"is also in {first}"))
                sections.setdefault(section, {})[name] = entry
    if problems:
        raise ContentError(problems)
    return Pack(manifest.id, manifest.version, sections, files)


def _is_retired(entry: Any) -> bool:
    return isinstance(entry, dict) and entry.get(_RETIRED) is True


def _unmarked(entry: Any) -> Any:
    if not _is_retired(entry):
        return entry
    return {key: each for key, each in entry.items() if key != _RETIRED}


def _read_manifest(folder: Path) -> _Manifest:
    try:
        return _Manifest.model_validate(_read_toml(folder / _MANIFEST, _MANIFEST))
    except ValidationError as error:
        problems = [Problem(_MANIFEST, str(each["loc"][0]), each["msg"]) for each in error.errors()]
        raise ContentError(problems) from None


def _read_toml(path: Path, file: str) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise ContentError([Problem(file, "", "is not UTF-8; save it as UTF-8")]) from None
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise ContentError([Problem(file, "", str(error))]) from None
