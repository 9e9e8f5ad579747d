"""Reading a pack's folder or zip, and noting everything that is wrong with its files at once."""

import hashlib
import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.file_names import name_key
from game.pack_format.archive import has_folder, unpacked
from game.pack_format.files import MANIFEST, File, is_hidden, list_files, names_to_read
from game.pack_format.limits import MAX_ENTRIES, MAX_TOML_BYTES, MEGABYTE
from game.pack_format.locales import LOCALE_FOLDER, LocaleFolder, locale_folders
from game.pack_format.mistakes import mistakes
from game.pack_format.pack import FORMAT, Manifest, Pack
from game.pack_format.problems import ContentError, Problem, refusal
from game.pack_format.toml_files import headings, limit_faults, parse, read_text

_BLANK_MANIFEST = Manifest.model_construct(format=FORMAT, id="", version=0, name=None)


def read_pack(path: Path) -> Pack:
    """Read a pack's folder or zip.

    Raises ContentError if it is no pack at all. Lesser faults are among its `problems`.
    """
    if not path.exists():
        raise refusal("", "there is no such file or folder")
    folder = unpacked(path) if path.is_file() else _unwrapped(path)
    if (manifest := _spelling(folder, MANIFEST)) is None:
        misnamed = _spelling(folder, f"{MANIFEST}.txt")
        raise refusal(MANIFEST, "is missing" + (f"; rename {misnamed}" if misnamed else ""))
    return _read(folder.resolve(), manifest, list_files(folder))


def read_locale_folders(path: Path) -> list[LocaleFolder]:
    """Return the language folders of a pack's folder or zip. Raises ContentError.

    No TOML is read, and a pack without such a folder is neither listed nor unpacked.
    """
    if path.is_file() and not has_folder(path, LOCALE_FOLDER):
        return []
    folder = unpacked(path) if path.is_file() else _unwrapped(path)
    if not (_spelling(folder, LOCALE_FOLDER) and _spelling(folder, MANIFEST)):
        return []
    return list(locale_folders(folder, list_files(folder)))


def _spelling(folder: Path, name: str) -> str | None:
    """Return the name as the folder has it, in whatever case. The exact one comes first."""
    try:
        return max((it.name for it in folder.iterdir() if name_key(it.name) == name), default=None)
    except OSError as error:
        raise refusal("", f"cannot be read: {error.strerror}") from None


def _unwrapped(folder: Path) -> Path:
    """Return the folder within lone folders, into which Windows unpacks a zipped one."""
    with suppress(OSError):
        inside = [each for each in folder.iterdir() if not is_hidden(each.name)]
        if len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink():
            return _unwrapped(inside[0])
    return folder


@lru_cache(maxsize=64)
def _read(folder: Path, manifest_file: str, listing: tuple[File, ...]) -> Pack:
    names = names_to_read(listing)
    tomls = [name for name in names if name.lower().endswith(".toml")]
    if sum(each.size for each in listing if each.name in tomls) > MAX_TOML_BYTES:
        raise refusal("", f"has more than {MAX_TOML_BYTES // MEGABYTE} MB of TOML")
    reader = _Reader(folder)
    manifest = reader.manifest(manifest_file)
    for name in tomls:
        if name != manifest_file:
            reader.take(name)
    if len(reader.files) > MAX_ENTRIES:
        raise refusal("", f"has more than {MAX_ENTRIES} entries")
    maps = [reader.bytes_of(name) for name in names if name.lower().endswith(".tmx")]
    digest = _digest(reader.sections, maps)
    return Pack(
        folder, listing, manifest, digest, reader.sections, reader.files, tuple(reader.problems)
    )


def _digest(sections: dict[str, dict[str, Any]], maps: list[bytes]) -> str:
    """Return a hash of what the cards and maps say, whatever their layout or line endings."""
    digest = hashlib.sha256(json.dumps(sections, sort_keys=True, default=str).encode())
    for content in maps:
        digest.update(b"".join(content.split()))
    return digest.hexdigest()[:16]


class _Reader:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.sections: dict[str, dict[str, Any]] = {}
        self.files: dict[tuple[str, str], str] = {}
        self.problems: list[Problem] = []

    def manifest(self, file: str) -> Manifest:
        try:
            fields = parse(read_text(self._folder / file, MANIFEST), MANIFEST)
        except ContentError as error:
            self.problems += error.problems
            return _BLANK_MANIFEST
        if isinstance(found := fields.get("format"), int) and found > FORMAT:
            raise refusal(MANIFEST, f"is in format {found}; update the game, which reads {FORMAT}")
        try:
            if not (faults := list(limit_faults(fields))):
                return Manifest.model_validate(fields)
        except ValidationError as error:
            faults = list(mistakes(error, Manifest, fields))
        self.problems += [Problem(MANIFEST, ".".join(map(str, at)), why) for at, why in faults]
        return _BLANK_MANIFEST

    def take(self, file: str) -> None:
        text = ""
        try:
            tables = parse(text := read_text(self._folder / file, file), file)
        except ContentError as error:
            self.problems += error.problems
            # Other files may rightly name its entries, whose ids are the same in any code page.
            with suppress(OSError):
                text = text or (self._folder / file).read_text("latin-1")
            self.files = dict.fromkeys(headings(text), file) | self.files
            return
        for section, entries in tables.items():
            if not isinstance(entries, dict):
                self.problems.append(Problem(file, section, f"write entries as [{section}.ID]"))
                continue
            for name, entry in entries.items():
                self._enter(file, section, name, entry)

    def bytes_of(self, file: str) -> bytes:
        try:
            return (self._folder / file).read_bytes()
        except OSError as error:
            raise refusal(file, f"cannot be read: {error.strerror}") from None

    def _enter(self, file: str, section: str, name: str, entry: Any) -> None:
        first = self.files.setdefault((section, name), file)
        faults = list(limit_faults(entry)) if first == file else [((), f"is also in {first}")]
        for path, message in faults:
            self.problems.append(Problem(file, ".".join(map(str, (section, name, *path))), message))
        if not faults:
            self.sections.setdefault(section, {})[name] = entry
