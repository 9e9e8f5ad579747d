"""A zipped pack, unpacked into a folder that lasts as long as the process."""

import atexit
import shutil
import stat
import zlib
from functools import cache
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.files import MANIFEST, is_litter, require_modest
from game.content.problems import refusal

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


def unpacked(path: Path) -> Path:
    """Raises ContentError."""
    try:
        about = path.stat()
        require_modest(0, about.st_size)
        return _unpack(path.resolve(), about.st_size, about.st_mtime_ns)
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise refusal("", f"is not a sound zip file: {error}") from None
    except OSError as error:
        raise refusal("", f"cannot be unpacked: {error.strerror}") from None


@cache
def _unpack(path: Path, size: int, modified: int) -> Path:
    """The size and the time tell one edition of the file from another."""
    with ZipFile(path) as archive:
        # No member gives more than it declares, so the declarations are what to count.
        require_modest(len(archive.infolist()), sum(each.file_size for each in archive.infolist()))
        members = _members(archive)
        root = _root(members)
        folder = Path(mkdtemp(prefix="gates-and-heroes-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        for name, member in members.items():
            if name.is_relative_to(root):
                target = folder / name.relative_to(root)
                target.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as source, target.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
    return folder


def _members(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    members: dict[PurePosixPath, ZipInfo] = {}
    for member in archive.infolist():
        written = _name_of(member)
        name = PurePosixPath(written)
        if name.is_absolute() or ".." in name.parts or ":" in written:
            raise refusal(written, "would be unpacked outside the pack")
        if written.endswith("/") or is_litter(str(name)):
            continue
        if stat.S_ISLNK(member.external_attr >> 16):
            raise refusal(written, "is a link; put the file itself in the pack")
        if member.flag_bits & _ENCRYPTED:
            raise refusal(written, "has a password; zip the pack without one")
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise refusal(written, "is compressed in an unusual way; zip the pack with Deflate")
        if members.setdefault(name, member) is not member:
            raise refusal(written, "is in the zip twice")
    return members


def _name_of(member: ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 without saying so, and a Russian Windows its DOS code page.
        raw = name.encode("cp437")
        try:
            name = raw.decode()
        except UnicodeDecodeError:
            name = raw.decode("cp866")
    return name.replace("\\", "/")


def _root(members: dict[PurePosixPath, ZipInfo]) -> PurePosixPath:
    """People zip a pack's files, or its folder."""
    roots = [name.parent for name in members if name.name == MANIFEST]
    if not roots:
        raise refusal("", f"has no {MANIFEST}, so it is not a pack")
    if len(roots) > 1:
        raise refusal("", f"has {len(roots)} files named {MANIFEST}; zip one pack at a time")
    return roots[0]
