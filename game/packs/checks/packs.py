"""Everything that can be wrong with a pack."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from game.games import GAMES
from game.games.card_set import CardSet
from game.pack_format import ContentError, Fault, Pack, Problem, did_you_mean
from game.pack_format.emblems import font_characters
from game.packs.card_sets import card_sets
from game.packs.checks.built_in import built_in_faults
from game.packs.checks.files import problems_of_files
from game.packs.checks.languages import folders_of


@lru_cache(maxsize=64)
def examine_pack(pack: Pack) -> tuple[Problem, ...]:
    """Return the problems that stop a pack from being played.

    A pack with a built-in id is checked in place of the built-in one, and any other as an addition.
    """
    problems = list(pack.problems)
    faults = list(_unknown_sections(pack))
    faults += (fault for spec in GAMES.values() for fault in spec.check_pack(pack))
    faults += _unknown_emblems((), pack.sections)
    if cards := card_sets().get(pack.id):
        faults += built_in_faults(pack, cards)
        problems += _problems_of_edition(pack, cards)
    else:
        problems += [*problems_together((pack,)), *problems_of_files(pack)]
    problems += [pack.problem(*fault) for fault in faults]
    if not (pack.files or problems or any(each.catalogues for each in folders_of(pack))):
        problems.append(Problem("", "", "has no cards; write some in a .toml file"))
    # A faulty map is met twice: for its spaces, and for its picture.
    told = {str(each): each for each in (relative_to_pack(pack, each) for each in problems)}
    return tuple(told.values())


def problems_together(packs: tuple[Pack, ...]) -> Iterator[Problem]:
    """Yield the problems of the cards when all these packs are in play at once."""
    for cards in card_sets().values():
        try:
            if any(pack.has_any(cards.model.model_fields) for pack in packs):
                cards.open_box(packs, cards.folder)
        except ContentError as error:
            yield from error.problems


def _problems_of_edition(pack: Pack, cards: CardSet) -> tuple[Problem, ...]:
    try:
        cards.open_box((), pack.folder)
    except ContentError as error:
        return error.problems
    return ()


def relative_to_pack(pack: Pack, problem: Problem) -> Problem:
    """Return the problem without the pack's folder, which for a zip is a temporary one."""
    root = f"{pack.folder}{os.sep}"
    return Problem(problem.file.replace(root, ""), problem.field, problem.message.replace(root, ""))


def _unknown_sections(pack: Pack) -> Iterator[Fault]:
    known = [section for cards in card_sets().values() for section in cards.model.model_fields]
    for section in dict.fromkeys(section for section, _ in pack.files):
        if section not in known:
            hint = did_you_mean(section, known) or f"; choose from {', '.join(known)}"
            yield (section,), f"there is no such section{hint}"


def _unknown_emblems(field: tuple[object, ...], value: Any) -> Iterator[Fault]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _unknown_emblems((*field, key), part)
    elif field[-1] == "emblem" and isinstance(value, str) and value not in font_characters(value):
        yield field, f"there is no emblem {value!r}{did_you_mean(value, font_characters(value))}"


def count_cards(pack: Pack) -> Counter[str]:
    """Count the cards of each section, and of each sort within some, such as "cards.spell"."""
    counts = Counter({section: len(entries) for section, entries in pack.sections.items()})
    sorts = (each for cards in card_sets().values() for each in cards.counted_by.items())
    for section, field in sorts:
        entries = (
            each for each in pack.sections.get(section, {}).values() if isinstance(each, dict)
        )
        counts.update(f"{section}.{entry[field]}" for entry in entries if field in entry)
    return counts
