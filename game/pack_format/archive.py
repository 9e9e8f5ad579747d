"""A zipped pack, unpacked into a folder that lasts as long as the process."""

import atexit
import html
import os
import re
import shutil
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo, is_zipfile

from game.file_names import name_key, portable_name
from game.pack_format.files import MANIFEST, SET_ASIDE, is_hidden, is_junk, require_within_limits
from game.pack_format.problems import ArchiveProblem, ContentError, refusal
from game.pack_format.zip_names import member_names

_ENCRYPTED = 0x1
_DOS_FOLDER = 0x10
_METHODS = {9: "Deflate64", 12: "BZip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
_OTHER_ARCHIVES = {b"Rar!": "RAR", b"7z\xbc\xaf": "7z", b"\x1f\x8b": "gzip"}

_Members = dict[PurePosixPath, ZipInfo]


def unpacked(path: Path) -> Path:
    """Return a folder with all that the zip holds, but for junk files. Raises ContentError."""
    with _opening(path) as about:
        return _unpack(path.resolve(), about.st_size, about.st_mtime_ns)


def has_folder(path: Path, name: str) -> bool:
    """Return whether the zip has a folder of this name, at any depth. Raises ContentError."""
    with _opening(path), ZipFile(path) as archive:
        return any(name in re.split(r"[/\\]", each.lower())[:-1] for each in archive.namelist())


@contextmanager
def _opening(path: Path) -> Iterator[os.stat_result]:
    """Refuse what is no zip or too large, and turn the errors of reading it into ContentError."""
    try:
        about = path.stat()
        require_within_limits(0, about.st_size)
        _require_a_zip(path)
        yield about
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise refusal("", f"is not a sound zip file: {error}") from None
    except OSError as error:
        raise refusal("", f"cannot be unpacked: {error.strerror}") from None


def _require_a_zip(path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(4)
    for signature, kind in _OTHER_ARCHIVES.items():
        if start.startswith(signature):
            raise _cannot_unpack(
                "", f"is a {kind} archive, not a zip; unpack it, and use the folder"
            )
    if start == b"PK\3\4" and not is_zipfile(path):
        raise refusal("", "is cut short; download or copy it again")


@cache
def _unpack(path: Path, size: int, modified: int) -> Path:
    """Unpack the zip into a new folder. `size` and `modified` only serve as the cache's key."""
    with ZipFile(path) as archive:
        files = [each for each in archive.infolist() if _is_content(each)]
        # No member gives more than it declares, so the declarations are what to count.
        require_within_limits(len(files), sum(each.file_size for each in files))
        members = _by_name(files, member_names(files, _references(archive, files)))
        root = _root(members)
        folder = Path(mkdtemp(prefix="gates-and-heroes-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for name, member in members.items():
            _extract(archive, member, str(name), folder / _place_of(name, root))
    return folder


def _is_content(member: ZipInfo) -> bool:
    name, mode = member.filename.replace("\\", "/"), member.external_attr >> 16
    is_marked = stat.S_ISDIR(mode) or member.external_attr & _DOS_FOLDER
    is_folder = name.endswith("/") or (is_marked and not member.file_size)
    return not (is_folder or is_junk(name) or (stat.S_ISLNK(mode) and is_hidden(name)))


def _references(archive: ZipFile, files: list[ZipInfo]) -> set[str]:
    """Return the paths that the maps, tilesets and templates name."""
    found: set[bytes] = set()
    for each in files:
        if each.filename.lower().endswith((".tmx", ".tsx", ".tx")) and not _obstacle(each):
            with archive.open(each) as source:
                content = source.read(each.file_size)
            found.update(re.findall(rb'(?:source|template)="([^"]*)"', content))
    return {html.unescape(path.decode(errors="replace")) for path in found}


def _obstacle(member: ZipInfo) -> str | None:
    """Return why the member cannot be unpacked, if it cannot."""
    if stat.S_ISLNK(member.external_attr >> 16):
        return "is a link; put the file itself in the pack"
    if member.flag_bits & _ENCRYPTED:
        return "has a password; unpack the zip and use the folder, or zip it without one"
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        method = _METHODS.get(member.compress_type, "an unusual method")
        return f"is compressed with {method}; unpack the zip and use the folder, or choose Deflate"
    return None


def _by_name(files: list[ZipInfo], names: list[str]) -> _Members:
    members: _Members = {}
    for member, written in zip(files, names, strict=True):
        name = PurePosixPath(written)
        if re.match("/|[A-Za-z]:/", written) or ".." in name.parts:
            raise _cannot_unpack(written, "would be unpacked outside the pack")
        if obstacle := _obstacle(member):
            raise _cannot_unpack(written, obstacle)
        if members.setdefault(name, member) is not member:
            raise _cannot_unpack(written, "is in the zip twice")
    return members


def _root(members: _Members) -> PurePosixPath:
    """Return the pack's folder: people zip its files, itself, or a folder that holds it."""
    names = [name for name in members if not is_hidden(str(name))]
    found = [name for name in names if name.name == MANIFEST]
    found = found or [name for name in names if name_key(name.name) == MANIFEST]
    if len(found) == 1:
        return found[0].parent
    if found:
        raise refusal("", f"has {len(found)} files named {MANIFEST}; zip one pack at a time")
    for name in names:
        if name_key(name.name) == f"{MANIFEST}.txt":
            raise refusal(MANIFEST, f"is missing; rename {name.name}")
        if name.suffix.lower() == ".zip":
            raise _cannot_unpack(
                "", f"has no {MANIFEST}, but holds {name}; unpack it, and use that zip"
            )
    raise refusal("", f"has no {MANIFEST}, so it is not a pack")


def _place_of(name: PurePosixPath, root: PurePosixPath) -> str:
    """Return where in the pack a member goes. One that is no part of it is kept too, and shown."""
    if name.is_relative_to(root) and not is_hidden(str(name)):
        return portable_name(str(name.relative_to(root)))
    return portable_name(f"{SET_ASIDE}/{name}".replace("/.", "/%2E"))


def _extract(archive: ZipFile, member: ZipInfo, name: str, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as source, target.open("xb") as copy:
            shutil.copyfileobj(source, copy)
    except FileExistsError:
        raise _cannot_unpack(
            name, "this system takes it for another of the zip's; rename it"
        ) from None
    except OSError as error:
        raise _cannot_unpack(name, f"cannot be unpacked: {error.strerror}") from None


def _cannot_unpack(file: str, message: str) -> ContentError:
    return ContentError([ArchiveProblem(file, "", message)])
