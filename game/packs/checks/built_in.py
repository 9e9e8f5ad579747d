"""What the game asks of its own packs, and not of a player's: both languages, ids, portraits."""

import re
from collections.abc import Iterator
from typing import Any

from game.folders import ASSETS
from game.games.card_set import CardSet
from game.pack_format import Fault, Pack

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_LATIN = re.compile("[a-z]")
_ID = re.compile("[a-z][a-z0-9_]*")
_SAVED_PARTS = ("options", "offers", "services", "guises", "attacks")
"""The lists whose members a save names."""
_TEXTS = ("name", "story", "label", "epithet", "opening", "closing", "trait")


def built_in_faults(pack: Pack, cards: CardSet) -> Iterator[Fault]:
    for section, entries in pack.sections.items():
        for name, entry in entries.items():
            yield from _faults_of_language((section, name), entry)
            yield from _faults_of_ids((section, name), entry)
            is_declined = isinstance(entry, dict) and cards.needs_accusative(section, entry)
            if is_declined and "accusative" not in entry:
                yield (section, name, "accusative"), "is missing"
            if section in cards.portraits:
                picture = f"{cards.portraits[section].folder}/{name}.webp"
                if not (ASSETS / "art" / picture).is_file():
                    yield (section, name), f"has no picture {picture}"


def saved_parts(field: tuple[object, ...], value: Any) -> Iterator[tuple[tuple[object, ...], Any]]:
    """Yield the path and the table of each offer, guise and attack, however deep it lies."""
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if field[-1] in _SAVED_PARTS and isinstance(value, list) and isinstance(part, dict):
                yield (*field, key), part
            yield from saved_parts((*field, key), part)


def _faults_of_ids(field: tuple[object, ...], entry: Any) -> Iterator[Fault]:
    for path, part in saved_parts(field, entry):
        if "id" not in part:
            yield (*path, "id"), "is missing"
        elif not _ID.fullmatch(str(part["id"])):
            yield (*path, "id"), "should have only small Latin letters, digits and _"


def _faults_of_language(field: tuple[object, ...], value: Any) -> Iterator[Fault]:
    match value:
        case {"en": str(english), "ru": str(russian)}:
            if _CYRILLIC.search(english):
                yield (*field, "en"), "has Russian in it"
            if _LATIN.search(russian) and not _CYRILLIC.search(russian):
                yield (*field, "ru"), "is not in Russian"
        case {"en": _} | {"ru": _}:
            yield (*field, "ru" if "en" in value else "en"), "is missing"
        case str() if field[-1] in _TEXTS:
            yield field, "needs both languages"
        case dict() | list():
            for key, part in value.items() if isinstance(value, dict) else enumerate(value):
                yield from _faults_of_language((*field, key), part)
