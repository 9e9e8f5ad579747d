"""The packs in the player's folder. A pack's problems are returned, and never raised."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from game import folders
from game.file_names import name_key
from game.pack_format import MANIFEST, ContentError, Pack, Problem, read_pack
from game.pack_format.files import is_hidden
from game.packs.card_sets import card_sets
from game.packs.checks.files import portrait_file
from game.packs.checks.flaws import flaws_of
from game.packs.checks.packs import examine_pack, problems_together


@dataclass(frozen=True)
class Installed:
    path: Path
    pack: Pack | None
    """None if not even its manifest can be read."""
    problems: tuple[Problem, ...] = ()
    flaws: tuple[Problem, ...] = ()
    """What its author should mend, though it can be played. Only `list_packs` looks for them."""
    is_missing: bool = False
    """It is enabled, but no longer in the folder."""

    @property
    def id(self) -> str:
        """The pack's id, or its folder's name if the pack is too broken to have one."""
        return self.pack.id if self.pack else self.path.name.removesuffix(".zip")


def open_pack(path: Path) -> Pack:
    """Read a player's pack from any path. Raises ContentError if it has problems."""
    found = _examined(_read(path.parent if name_key(path.name) == MANIFEST else path))
    if found.problems or found.pack is None:
        raise ContentError(found.problems)
    return found.pack


def list_packs(enabled: Collection[str] = ()) -> list[Installed]:
    """Return all that is in the folder, and then the enabled packs that are missing from it.

    Of two enabled packs that cannot be played together, the later has the problem.
    """
    found = read_installed()
    return [*map(_with_flaws, _fitted(found, enabled)), *_missing(found, enabled)]


def playable_packs(enabled: Collection[str]) -> tuple[Pack, ...]:
    """Return those of the enabled packs that a new game can have."""
    return tuple(each.pack for each in _enabled(enabled) if each.pack and not each.problems)


def unplayable_packs(enabled: Collection[str]) -> list[Installed]:
    """Return those of the enabled packs that a new game would be without."""
    return [each for each in _enabled(enabled) if each.problems]


def find_pack(name: str) -> Installed | None:
    """Return the pack that games use under this id, sound or not."""
    return next((_examined(each) for each in read_installed() if each.id == name), None)


def portrait_of(section: str, name: str) -> tuple[Path, int] | None:
    """Return the picture that a playable pack has for an entry, and when it was last changed."""
    wanted = portrait_file(section, name)
    for each in read_installed():
        # Small letters sort last, so the exact name comes before any other spelling.
        for file in reversed(each.pack.listing) if each.pack else ():
            if each.pack and name_key(file.name) == wanted and not _examined(each).problems:
                return each.pack.folder / file.name, file.modified
    return None


def read_installed() -> list[Installed]:
    """Return the installed packs by id, read but not checked.

    Of two with one id the newer is used.
    """
    try:
        paths = sorted(folders.packs_folder().iterdir())
    except OSError:
        return []
    found = [_read(path) for path in paths if not is_hidden(path.name)]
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
    if pack.id in card_sets():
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


def _with_flaws(each: Installed) -> Installed:
    if each.pack and not each.problems:
        try:
            return replace(each, flaws=flaws_of(each.pack))
        except Exception as error:
            return replace(each, flaws=_problems_in(error))
    return each


def _enabled(enabled: Collection[str]) -> list[Installed]:
    """Return one for each enabled id."""
    found: dict[str, Installed] = {}
    for each in read_installed() if enabled else ():
        if each.id in enabled:
            found.setdefault(each.id, each)
    return [*_fitted(found.values(), enabled), *_missing(found.values(), enabled)]


def _missing(found: Iterable[Installed], enabled: Collection[str]) -> Iterator[Installed]:
    gone = (Problem("", "", "is not installed"),)
    for name in sorted(set(enabled) - {each.id for each in found}):
        yield Installed(Path(name), None, gone, is_missing=True)


def _fitted(found: Iterable[Installed], enabled: Collection[str]) -> Iterator[Installed]:
    chosen: tuple[Pack, ...] = ()
    for each in map(_examined, found):
        if each.pack and each.pack.id in enabled and not each.problems:
            each = replace(each, problems=tuple(problems_together((*chosen, each.pack))))
            if each.pack and not each.problems:
                chosen += (each.pack,)
        yield each


def _problems_in(error: Exception) -> tuple[Problem, ...]:
    """Return any exception as a pack's problems, so that a broken pack never stops the game."""
    if isinstance(error, ContentError):
        return error.problems
    return (Problem("", "", f"cannot be read: {type(error).__name__}: {error}"),)
