"""Bring the .po files in line with the source: `python tools/update_translations.py [NAME ...]`.

New messages are added untranslated, and those no longer used are dropped.
"""

import ast
import sys
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from game.games import GAMES
from game.text.catalogues import TITLE_CATALOGUE
from game.text.locales import LOCALE
from game.text.templates import write_catalogue

ROOT = Path(__file__).resolve().parent.parent
SOURCES = {
    TITLE_CATALOGUE: ("game/ui/scenes/*.py", "game/games/*/spec.py", "game/games/*/ui/cover.py"),
    **{game: (f"game/games/{game}/**/*.py",) for game in GAMES},
    "common": ("game/text/**/*.py",),
    "window": ("game/ui/**/*.py",),
}
"""A file belongs to the first catalogue that takes it in."""


def _files_of(name: str) -> set[Path]:
    return {path for pattern in SOURCES[name] for path in ROOT.glob(pattern)}


def messages_in_source(name: str) -> Catalog:
    """Return the messages that belong in a catalogue.

    Babel's extractor would miss those within f-strings, and misread some nested calls.
    """
    template = Catalog()
    taken = {path for other in takewhile(name.__ne__, SOURCES) for path in _files_of(other)}
    for path in sorted(_files_of(name) - taken):
        calls = [
            each for each in ast.walk(ast.parse(path.read_bytes())) if isinstance(each, ast.Call)
        ]
        for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
            called = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            match called, [getattr(each, "value", None) for each in call.args]:
                case "say" | "_say" | "phrase", [str(message), *_]:
                    template.add(message)
                case "plural", [str(one), str(many), *_]:
                    template.add((one, many))
                case "within", [str(context), str(message), *_]:
                    template.add(message, context=context)
    return template


def read_translations(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(locale=path.parent.name, fuzzy=False)
    with path.open("rb") as source:
        return read_po(source)


def update(path: Path) -> list[str]:
    """Rewrite a catalogue, and return the messages that await translation."""
    catalog = read_translations(path)
    catalog.update(messages_in_source(path.stem), no_fuzzy_matching=True)
    write_catalogue(path, catalog)
    return [str(each.id) for each in catalog if each.id and not any(each.string or "")]


def main(names: list[str]) -> None:
    for folder in sorted(LOCALE.iterdir()):
        for name in names or SOURCES:
            for message in update(folder / f"{name}.po"):
                print(f"{folder.name}/{name}.po: {message}")


if __name__ == "__main__":
    main(sys.argv[1:])
