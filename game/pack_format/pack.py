"""A pack's entries, alone or joined with those of the packs that extend it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import Field, ValidationError, field_validator

from game.pack_format.files import File, names_to_read
from game.pack_format.mistakes import mistakes
from game.pack_format.model import OWNER_MARK, Id, Model, Text
from game.pack_format.problems import Problem

_M = TypeVar("_M", bound=Model)
FORMAT = 1
_RETIRED = "retired"


class Manifest(Model):
    """A pack's pack.toml."""

    format: Literal[1]
    id: Id
    """The name by which saves know the pack. It never changes."""
    version: int = Field(strict=True, ge=1, le=1_000_000)
    name: Text
    about: Text | None = None
    author: str = ""

    @field_validator("id")
    @classmethod
    def _check_id_is_a_usable_prefix(cls, name: str) -> str:
        if OWNER_MARK in name or name.endswith("_"):
            raise ValueError("cannot end in _, or have two of them in a row")
        return name


@dataclass(frozen=True)
class Pack:
    """The tables of all a pack's files, merged: section, then entry, then field.

    Two readings are equal until a file changes, so what is made from a pack can be cached.
    """

    folder: Path
    listing: tuple[File, ...] = field(repr=False)
    manifest: Manifest = field(compare=False)
    digest: str = field(compare=False)
    sections: dict[str, dict[str, Any]] = field(compare=False, repr=False)
    files: dict[tuple[str, str], str] = field(compare=False, repr=False)
    """The file of each (section, entry), including those too faulty to be in `sections`."""
    problems: tuple[Problem, ...] = field(compare=False)
    additions: tuple["Pack", ...] = ()
    """The packs whose entries have joined its own."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def file_names(self) -> list[str]:
        """Return the paths of the files that the game may read."""
        return names_to_read(self.listing)

    @property
    def retired(self) -> set[str]:
        """Return the cards that no new game is dealt. They stay for the saves that hold them."""
        entries = (each for section in self.sections.values() for each in section.items())
        return {name for name, entry in entries if _is_retired(entry)}

    def names(self, section: str) -> list[str]:
        return [name for within, name in self.files if within == section]

    def has_any(self, sections: Collection[str]) -> bool:
        return any(section in sections for section, _ in self.files)

    def fault_of_id(self, name: str) -> str | None:
        """Return what is wrong with an id that the pack adds. With no id of its own, nothing is."""
        prefix = self.id + OWNER_MARK
        if not self.id or name.startswith(prefix):
            return None
        rest = name.rpartition(OWNER_MARK)[2].removeprefix(f"{self.id}_")
        return f"must begin with the pack's id and two underscores: {prefix + rest!r}"

    def addition_with(self, section: str, name: str) -> "Pack | None":
        return next((each for each in self.additions if (section, name) in each.files), None)

    def extended(self, packs: Iterable["Pack"], wanted: Collection[str]) -> "Pack":
        """Return a copy with the `wanted` sections of these packs, each keeping to its own ids."""
        additions = tuple(pack for pack in packs if pack.has_any(wanted))
        sections = {section: dict(entries) for section, entries in self.sections.items()}
        files, problems = dict(self.files), list(self.problems)
        owners = {name: self.id for _, name in self.files}
        for pack in additions:
            problems += pack.problems
            own = {at: file for at, file in pack.files.items() if at[0] in wanted}
            for (section, name), file in own.items():
                fault = pack.fault_of_id(name)
                if fault or name in owners:
                    message = fault or f"the pack {owners[name]!r} is given twice"
                    problems.append(Problem(file, f"{section}.{name}", message))
                if name in owners:
                    continue
                files[section, name] = file
                if name in pack.sections.get(section, ()):
                    sections.setdefault(section, {})[name] = pack.sections[section][name]
            owners = {name: pack.id for _, name in own} | owners
        return replace(
            self, sections=sections, files=files, problems=tuple(problems), additions=additions
        )

    def editions(self, retirable: Collection[str]) -> Iterator["Pack"]:
        """Yield the versions to validate: the pack as new games know it, then as old saves do.

        Only in the `retirable` sections is the mark taken off, so elsewhere it is a faulty field.
        """
        if self.retired:
            current, whole, files = dict(self.sections), dict(self.sections), dict(self.files)
            for section in self.sections.keys() & retirable:
                entries = self.sections[section].items()
                current[section] = {name: it for name, it in entries if not _is_retired(it)}
                whole[section] = {name: _unmarked(it) for name, it in entries}
                for name in whole[section].keys() - current[section].keys():
                    del files[section, name]
            yield replace(self, sections=current, files=files)
            yield replace(self, sections=whole)
        else:
            yield self

    def validate_entries(
        self, model: type[_M], known: Mapping[str, Collection[str]]
    ) -> tuple[_M, list[Problem]]:
        """Validate the pack, and return the sound entries and the problems of the rest.

        A reference may name an entry of a section, or one of the `known` ids.
        """
        context = {section: set(self.names(section)) for section in model.model_fields} | {**known}
        try:
            return model.model_validate(self.sections, context=context), []
        except ValidationError as error:
            faults = list(mistakes(error, model, self.sections))
        faulty = {path[:2] for path, _ in faults}
        sound = {
            section: {name: it for name, it in entries.items() if (section, name) not in faulty}
            for section, entries in self.sections.items()
            if section in model.model_fields
        }
        return model.model_validate(sound), [self.problem(*fault) for fault in faults]

    def problem(self, field: Sequence[object], message: str) -> Problem:
        path = [str(part) for part in field]
        files = (file for at, file in self.files.items() if list(at[: len(path)]) == path[:2])
        return Problem(next(files, ""), ".".join(path), message)


def _is_retired(entry: Any) -> bool:
    return isinstance(entry, dict) and entry.get(_RETIRED) is True


def _unmarked(entry: Any) -> Any:
    if not _is_retired(entry):
        return entry
    return {key: each for key, each in entry.items() if key != _RETIRED}
