"""What an author must mend in a pack, though the game can play it as it is."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from game.boards import resized_images
from game.file_names import name_key
from game.pack_format import Pack, Problem
from game.pack_format.files import SET_ASIDE
from game.pack_format.model import OWNER_MARK
from game.pack_format.toml_files import headings
from game.packs.checks.files import maps_of
from game.packs.checks.languages import folders_of, problems_of_languages
from game.packs.checks.packs import relative_to_pack


@lru_cache(maxsize=64)
def flaws_of(pack: Pack) -> tuple[Problem, ...]:
    """Return the flaws of a pack in which `examine_pack` finds nothing."""
    found = (*_twins(pack), *_resized(pack), *_unread_cards(pack))
    found += tuple(problems_of_languages(folders_of(pack)))
    return tuple(dict.fromkeys(relative_to_pack(pack, each) for each in found))


def _twins(pack: Pack) -> Iterator[Problem]:
    firsts: dict[str, str] = {}
    for name in (each.name for each in pack.listing):
        if (first := firsts.setdefault(name_key(name), name)) != name:
            yield Problem(name, "", f"is the same file as {first} to Windows or a Mac; rename one")


def _resized(pack: Pack) -> Iterator[Problem]:
    for file in maps_of(pack):
        images = resized_images(pack.folder / file, within=pack.folder)
        yield from (Problem(str(image), "", message) for image, message in images.items())


def _unread_cards(pack: Pack) -> Iterator[Problem]:
    files = [pack.folder / each.name for each in pack.listing]
    hidden = {each for folder in {it.parent for it in files} for each in folder.glob(".*")}
    aside = {each for each in files if each.is_relative_to(pack.folder / SET_ASIDE)}
    for path in sorted(hidden | aside):
        if _has_cards(path, pack):
            yield Problem(
                str(path),
                "",
                "has cards that are not read; put it in the folder with pack.toml, "
                "under a name that does not begin with a dot",
            )


def _has_cards(path: Path, pack: Pack) -> bool:
    if path.suffix.lower() != ".toml" or path.is_symlink() or not path.is_file():
        return False
    # Ids are the same in any encoding, once the zeros of UTF-16 and a leading mark are gone.
    text = path.read_text("ascii", errors="ignore").replace("\0", "")
    return any(name.startswith(pack.id + OWNER_MARK) for _, name in headings(text))
