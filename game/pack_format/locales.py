"""Language codes, and finding the translations in a pack without reading its cards."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from babel import localedata
from babel.core import get_locale_identifier, parse_locale

from game.file_names import name_key
from game.pack_format.files import File

ENGLISH = "en"
"""The language of the source, on which every other falls back."""
LOCALE_FOLDER = "locale"


class LocaleFolder(NamedTuple):
    """One language's translations. Two listings are equal until a file changes."""

    path: Path
    files: tuple[File, ...]
    """With names relative to `path`."""

    @property
    def code(self) -> str | None:
        """The language that the folder is named for, or None if it is no translation."""
        code = language_code(self.path.name)
        return code if code != ENGLISH and self.catalogues else None

    @property
    def catalogues(self) -> list[File]:
        return [each for each in self.files if name_key(each.name).endswith(".po")]

    def find(self, name: str) -> Path | None:
        """Return the file with this name, in capitals or not."""
        return next((self.path / it.name for it in self.files if name_key(it.name) == name), None)


@lru_cache(maxsize=256)
def language_code(name: str) -> str | None:
    """Return the usual spelling of a language's code ("pt_BR" for "pt-br"), or None if unknown."""
    try:
        code = get_locale_identifier(parse_locale(name.replace("-", "_")))
        return code if code != "root" and localedata.exists(code) else None
    except ValueError:
        return None


def locale_folders(root: Path, listing: Iterable[File]) -> Iterator[LocaleFolder]:
    """Yield each folder `locale/NAME` in the listing of `root`."""
    found: dict[Path, list[File]] = {}
    for file in listing:
        match file.name.split("/", 2):
            case top, folder, name if name_key(top) == LOCALE_FOLDER:
                found.setdefault(root / top / folder, []).append(file._replace(name=name))
    return (LocaleFolder(path, tuple(files)) for path, files in found.items())
