"""Bring the .po files in line with the source: `python tools/update_translations.py [NAME ...]`.

New messages are added untranslated, and those no longer used are dropped.
"""

import ast
import sys
from itertools import takewhile
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "assets" / "locale"
SOURCES = {
    "scenes": "game/ui/scenes/*.py",
    "arkham": "game/games/arkham/**/*.py",
    "heroes": "game/games/heroes/**/*.py",
    "saga": "game/games/saga/**/*.py",
    "common": "game/text/**/*.py",
    "window": "game/ui/**/*.py",
}
"""A file belongs to the first catalogue that takes it in."""


def messages_in_source(name: str) -> Catalog:
    template = Catalog()
    earlier = takewhile(name.__ne__, SOURCES)
    taken = {path for other in earlier for path in ROOT.glob(SOURCES[other])}
    for path in sorted(set(ROOT.glob(SOURCES[name])) - taken):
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
    """Returns the messages that await translation."""
    catalog = read_translations(path)
    catalog.update(messages_in_source(path.stem), no_fuzzy_matching=True)
    header = (
        'msgid ""\nmsgstr ""\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Language: {catalog.locale}\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n\n'
    )
    for message in catalog:
        message.flags.clear()
    with path.open("wb") as target:
        target.write(header.encode())
        write_po(target, catalog, width=100, omit_header=True, ignore_obsolete=True)
    return [str(each.id) for each in catalog if each.id and not any(each.string or "")]


def main(names: list[str]) -> None:
    for folder in sorted(LOCALE.iterdir()):
        for name in names or SOURCES:
            for message in update(folder / f"{name}.po"):
                print(f"{folder.name}/{name}.po: {message}")


if __name__ == "__main__":
    main(sys.argv[1:])
