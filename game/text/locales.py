"""Finding the languages: each is a folder `locale/CODE`, among the assets or in a player's pack."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from babel import Locale

from game import folders
from game.pack_format import ContentError
from game.pack_format.files import is_hidden, list_files
from game.pack_format.locales import ENGLISH, LOCALE_FOLDER, LocaleFolder
from game.pack_format.problems import showable
from game.pack_format.reading import read_locale_folders
from game.pack_format.toml_files import read_text

LOCALE = folders.ASSETS / LOCALE_FOLDER
NAME_FILE = "name.txt"
_LONGEST_NAME = 40


@cache
def built_in_folders() -> tuple[LocaleFolder, ...]:
    paths = sorted(path for path in LOCALE.iterdir() if path.is_dir())
    return tuple(LocaleFolder(path, list_files(path)) for path in paths)


def by_language(found: Iterable[LocaleFolder]) -> dict[str, tuple[LocaleFolder, ...]]:
    """Group the folders by their codes, leaving out those that are no language."""
    languages: dict[str, tuple[LocaleFolder, ...]] = {}
    for folder in found:
        if code := folder.code:
            languages[code] = (*languages.get(code, ()), folder)
    return languages


def find_languages() -> dict[str, tuple[LocaleFolder, ...]]:
    """Return the folders of each language that there is now, the game's own before any pack's."""
    found = list(built_in_folders())
    with suppress(OSError):
        for path in sorted(folders.packs_folder().iterdir()):
            with suppress(ContentError):  # The Packs screen tells what is wrong with it.
                found += () if is_hidden(path.name) else read_locale_folders(path)
    return {ENGLISH: ()} | by_language(found)


def language_names() -> dict[str, str]:
    """Return the name of each language that there is now, in its own tongue, by its code."""
    return {code: own_name(code, found) for code, found in find_languages().items()}


def own_name(code: str, found: Iterable[LocaleFolder] = ()) -> str:
    """Return a language's name from its name.txt, or else from Babel, whose data load slowly."""
    if code == ENGLISH:
        return "English"
    for path in filter(None, (folder.find(NAME_FILE) for folder in found)):
        with suppress(ContentError):
            if name := read_text(path, NAME_FILE).strip().partition("\n")[0]:
                return showable(name[:_LONGEST_NAME])
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


BUILT_IN_LANGUAGES = (ENGLISH, *by_language(built_in_folders()))
"""The codes of the built-in languages."""
