"""All that a language can translate, and writing it out as empty catalogues for a translator."""

import errno
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from game.folders import ASSETS
from game.pack_format import MANIFEST, read_pack
from game.pack_format.locales import ENGLISH, LOCALE_FOLDER
from game.text.catalogues import CARD_CASES, CARD_CONTEXTS, CARD_TEXT, Key, read_catalogue
from game.text.locales import NAME_FILE, built_in_folders, own_name
from game.text.reference.articles import english_pages


@cache
def message_keys() -> dict[str, list[Key]]:
    """Return the game's messages by catalogue.

    An installed game may have no source to extract them from. The built-in catalogues list them.
    """
    found: dict[Key, str] = {}
    for folder in built_in_folders():
        for path in (folder.path / file.name for file in folder.catalogues):
            for key in read_catalogue(path, folder.code or ENGLISH).translations:
                found.setdefault(key, path.stem)
    keys: dict[str, list[Key]] = {}
    for key, name in found.items():
        if key[0] not in CARD_CONTEXTS:
            keys.setdefault(name, []).append(key)
    return keys


@cache
def built_in_texts() -> dict[Key, set[str]]:
    """Return each text of the built-in cards, with the languages that its card has it in."""
    packs = (read_pack(path.parent) for path in sorted(ASSETS.glob(f"content/*/{MANIFEST}")))
    return dict(text for pack in packs for text in _texts_in(pack.sections))


def _texts_in(value: Any) -> Iterator[tuple[Key, set[str]]]:
    match value:
        case {"en": str(english)}:
            yield (CARD_TEXT, english.strip()), set(value)
        case dict() | list():
            for part in value.values() if isinstance(value, dict) else value:
                yield from _texts_in(part)
    match value:
        case {"name": {"en": str(english)}}:
            for case, context in CARD_CASES.items():
                if case in value:
                    yield (context, english.strip()), set()


def write_template(code: str, pack: Path) -> Path:
    """Write a language's folder in a pack, starting the pack if need be, and return the folder.

    Raises OSError, and never writes over a file.
    """
    folder = pack / LOCALE_FOLDER / code
    if folder.exists():
        raise FileExistsError(errno.EEXIST, "is there already", str(folder))
    if not (pack / MANIFEST).exists() and pack.exists() and any(pack.iterdir()):
        raise FileExistsError(errno.EEXIST, "is neither a pack nor an empty folder", str(pack))
    folder.mkdir(parents=True)
    name = own_name(code)
    if not (pack / MANIFEST).exists():
        manifest = f'format = 1\nid = "language_{code.lower()}"\nversion = 1\nname = "{name}"\n'
        (pack / MANIFEST).write_text(manifest, "utf-8")
    (folder / NAME_FILE).write_text(f"{name}\n", "utf-8")
    for stem, keys in (message_keys() | {"cards": list(built_in_texts())}).items():
        catalog = Catalog(locale=code, fuzzy=False)
        for context, english in keys:
            catalog.add(english, context=context)
        write_catalogue(folder / f"{stem}.po", catalog)
    for page in english_pages().values():
        shutil.copyfile(page, folder / page.name)
    return folder


def write_catalogue(path: Path, catalog: Catalog) -> None:
    """Write a .po file with a short header, and without the flags that Babel guesses."""
    header = (
        'msgid ""\nmsgstr ""\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Language: {catalog.locale}\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    )
    for message in catalog:
        message.flags &= {"fuzzy"}
    with path.open("wb") as target:
        target.write(header.encode())
        write_po(target, catalog, width=100, omit_header=True, ignore_obsolete=True)
