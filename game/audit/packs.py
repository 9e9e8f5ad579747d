"""What can be wrong with a pack: its rules, its two languages and its art."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.arkham.cards import catalogue as arkham
from game.boards import BoardError
from game.content import ContentError, Pack, Problem, read_pack
from game.folders import ASSETS
from game.heroes.cards import catalogue as heroes
from game.ui.drawing.fonts import has_glyph

BUILT_IN_PACKS = (arkham.BUILT_IN, heroes.BUILT_IN)
_PORTRAITS = {
    "investigators": "investigators",
    "ancient_ones": "ancient_ones",
    "heroes": "folk/heroes",
    "adventures": "folk/adventures",
}
"""The sections whose entries each have a picture, and where under assets/art it is."""
_SORTED_BY = {"cards": "deck", "mythos": "kind", "milestones": "kind", "items": "type"}
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_LATIN = re.compile("[a-z]")


def examine_pack(folder: Path) -> tuple[list[str], Counter[str]]:
    """Its problems, and how many different cards of each kind it has."""
    try:
        pack = read_pack(folder)
    except ContentError as error:
        return [f"{folder}: {problem}" for problem in error.problems], Counter()
    problems: list[Problem] = []
    of_maps = []
    try:
        (heroes if pack.sections.keys() & heroes.Cards.model_fields else arkham).open_box(folder)
    except ContentError as error:
        problems += error.problems
    except BoardError as error:
        of_maps.append(str(error))
    for section, entries in pack.sections.items():
        for name, entry in entries.items():
            problems += _problems_of_entry(pack, (section, name), entry)
            if section in _PORTRAITS:
                picture = f"{_PORTRAITS[section]}/{name}.webp"
                if not (ASSETS / "art" / picture).is_file():
                    problems.append(pack.problem((section, name), f"has no picture {picture}"))
    return [f"{folder}: {problem}" for problem in problems] + of_maps, _count(pack)


def _problems_of_entry(pack: Pack, field: tuple[object, ...], value: Any) -> Iterator[Problem]:
    match value:
        case {"en": str(english), "ru": str(russian)}:
            if _CYRILLIC.search(english):
                yield pack.problem((*field, "en"), "has Russian in it")
            if _LATIN.search(russian) and not _CYRILLIC.search(russian):
                yield pack.problem((*field, "ru"), "is not in Russian")
        case dict() | list():
            for key, part in value.items() if isinstance(value, dict) else enumerate(value):
                yield from _problems_of_entry(pack, (*field, key), part)
        case str() if field[-1] == "emblem" and not has_glyph(value):
            yield pack.problem(field, f"there is no emblem {value!r}")


def _count(pack: Pack) -> Counter[str]:
    """Each section, and the sorts within some: "cards", and "cards.spell"."""
    counts = Counter({section: len(entries) for section, entries in pack.sections.items()})
    for section, field in _SORTED_BY.items():
        entries = (
            each for each in pack.sections.get(section, {}).values() if isinstance(each, dict)
        )
        counts.update(f"{section}.{entry[field]}" for entry in entries if field in entry)
    return counts
