"""The packs in the player's folder. Whatever is wrong with one is told, and never raised."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game import folders
from game.audit.files import portrait_file
from game.audit.packs import BUILT_IN_PACKS, examine_pack, problems_together
from game.content import MANIFEST, ContentError, Pack, Problem, read_pack
from game.content.files import is_litter


@dataclass(frozen=True)
class Installed:
    path: Path
    pack: Pack | None
    """None if not even its manifest can be read."""
    problems: tuple[Problem, ...] = ()


def open_pack(path: Path) -> Pack:
    """A player's pack, wherever it is. Raises ContentError unless it is sound."""
    found = _examined(_read(path))
    if found.problems or found.pack is None:
        raise ContentError(found.problems)
    return found.pack


def list_packs(enabled: Collection[str] = ()) -> list[Installed]:
    """Of two enabled packs that cannot be played together, the later has the problem."""
    return list(_fitted([_examined(each) for each in glance()], enabled))


def playable_packs(enabled: Collection[str]) -> tuple[Pack, ...]:
    """Those of the enabled packs that a new game can have."""
    wanted = [each for each in glance() if each.pack and each.pack.id in enabled] if enabled else []
    fitted = _fitted([_examined(each) for each in wanted], enabled)
    return tuple(each.pack for each in fitted if each.pack and not each.problems)


def find_pack(name: str) -> Installed | None:
    """By its id; or else by its folder's name, which is all that a badly broken one has."""
    found = glance()
    by_id = [each for each in found if each.pack and each.pack.id == name]
    by_name = [each for each in found if not each.pack and each.path.stem == name]
    return next(map(_examined, by_id + by_name), None)


def portrait_of(section: str, name: str) -> tuple[Path, int] | None:
    """Its file in a sound pack, and when that was last changed."""
    wanted = portrait_file(section, name)
    for each in glance():
        for file in each.pack.listing if each.pack else ():
            if each.pack and file.name == wanted and not _examined(each).problems:
                return each.pack.folder / wanted, file.modified
    return None


def glance() -> list[Installed]:
    """Read, but not examined. They go by id, and of two with one id the newer stands."""
    try:
        paths = sorted(folders.packs_folder().iterdir())
    except OSError:
        return []
    found = [_read(path) for path in paths if not is_litter(path.name)]
    found.sort(key=_order)
    firsts: dict[str, Path] = {}
    for place, each in enumerate(found):
        if each.pack and (first := firsts.setdefault(each.pack.id, each.path)) != each.path:
            twin = Problem(MANIFEST, "id", f"{first.name} has the same id, and is used instead")
            found[place] = replace(each, problems=(twin,))
    return found


def _order(each: Installed) -> tuple[bool, str, int]:
    return (False, each.pack.id, -each.pack.manifest.version) if each.pack else (True, "", 0)


def _read(path: Path) -> Installed:
    try:
        pack = read_pack(path)
    except Exception as error:
        return Installed(path, None, _problems_in(error))
    if not pack.id:
        return Installed(path, None, pack.problems)
    if pack.id in BUILT_IN_PACKS:
        taken = Problem(MANIFEST, "id", f"{pack.id!r} is a built-in pack; choose another id")
        return Installed(path, None, (taken,))
    return Installed(path, pack)


def _examined(each: Installed) -> Installed:
    if each.problems or each.pack is None:
        return each
    try:
        return replace(each, problems=examine_pack(each.pack))
    except Exception as error:
        return replace(each, problems=_problems_in(error))


def _fitted(found: list[Installed], enabled: Collection[str]) -> Iterator[Installed]:
    chosen: tuple[Pack, ...] = ()
    for each in found:
        if each.pack and each.pack.id in enabled and not each.problems:
            each = replace(each, problems=tuple(problems_together((*chosen, each.pack))))
            if each.pack and not each.problems:
                chosen += (each.pack,)
        yield each


def _problems_in(error: Exception) -> tuple[Problem, ...]:
    """A fault that nobody foresaw is still the pack's own, and must not stop the game."""
    if isinstance(error, ContentError):
        return error.problems
    return (Problem("", "", f"cannot be read: {type(error).__name__}: {error}"),)
