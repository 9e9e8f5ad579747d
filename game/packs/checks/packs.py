"""Everything that can be wrong with a pack."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from game.games.arkham.cards import catalogue as arkham
from game.games.arkham.cards.sections import Cards as TownCards
from game.games.heroes.cards import catalogue as heroes
from game.games.saga.legacy import ANYONE
from game.pack_format import ContentError, Fault, Pack, Problem, near_miss
from game.pack_format.emblems import characters_like
from game.packs.checks.built_in import lapses
from game.packs.checks.files import problems_of_files

BUILT_IN_PACKS = {"arkham": arkham.BUILT_IN, "heroes": heroes.BUILT_IN}
_SECTIONS = (*TownCards.model_fields, *heroes.Cards.model_fields)
_SORTED_BY = {"cards": "deck", "mythos": "kind", "milestones": "kind", "items": "type"}


@lru_cache(maxsize=64)
def examine_pack(pack: Pack) -> tuple[Problem, ...]:
    """One with the id of a built-in pack is taken for an edition of it, and any other extends."""
    problems = list(pack.problems)
    faults = [*_unknown_sections(pack), *_unknown_ancient_ones(pack)]
    faults += _unknown_emblems((), pack.sections)
    if pack.id in BUILT_IN_PACKS:
        faults += lapses(pack)
        problems += _problems_of_edition(pack)
    else:
        problems += [*problems_together((pack,)), *problems_of_files(pack)]
    problems += [pack.problem(*fault) for fault in faults]
    if not pack.files and not problems:
        problems.append(Problem("", "", "has no cards; write some in a .toml file"))
    # A faulty map is met twice: for its spaces, and for its picture.
    told = {str(each): each for each in (relative_to_pack(pack, each) for each in problems)}
    return tuple(told.values())


def problems_together(packs: tuple[Pack, ...]) -> Iterator[Problem]:
    """Of the cards, when all these packs are in the boxes."""
    for cards, open_box in ((TownCards, arkham.open_box), (heroes.Cards, heroes.open_box)):
        try:
            if any(pack.has_any(cards.model_fields) for pack in packs):
                open_box(packs)
        except ContentError as error:
            yield from error.problems


def _problems_of_edition(pack: Pack) -> tuple[Problem, ...]:
    try:
        (heroes if pack.id == "heroes" else arkham).open_box(folder=pack.folder)
    except ContentError as error:
        return error.problems
    return ()


def relative_to_pack(pack: Pack, problem: Problem) -> Problem:
    """Return the problem without the pack's folder, which for a zip is a temporary one."""
    root = f"{pack.folder}{os.sep}"
    return Problem(problem.file.replace(root, ""), problem.field, problem.message.replace(root, ""))


def _unknown_sections(pack: Pack) -> Iterator[Fault]:
    for section in dict.fromkeys(section for section, _ in pack.files):
        if section not in _SECTIONS:
            hint = near_miss(section, _SECTIONS) or f"; choose from {', '.join(_SECTIONS)}"
            yield (section,), f"there is no such section{hint}"


def _unknown_ancient_ones(pack: Pack) -> Iterator[Fault]:
    """A herald is of one game and its master of the other, so neither box can tell."""
    for name, entry in pack.sections.get("milestones", {}).items():
        if isinstance(entry, dict) and isinstance(master := entry.get("herald_of"), str):
            known = [ANYONE, *arkham.open_box().catalogue.ancient_ones, *pack.names("ancient_ones")]
            if master not in known:
                hint = near_miss(master, known)
                yield ("milestones", name, "herald_of"), f"{master!r} is no Ancient One{hint}"


def _unknown_emblems(field: tuple[object, ...], value: Any) -> Iterator[Fault]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _unknown_emblems((*field, key), part)
    elif field[-1] == "emblem" and isinstance(value, str) and value not in characters_like(value):
        yield field, f"there is no emblem {value!r}{near_miss(value, characters_like(value))}"


def count_cards(pack: Pack) -> Counter[str]:
    """How many different ones each section has, and the sorts within some: "cards.spell"."""
    counts = Counter({section: len(entries) for section, entries in pack.sections.items()})
    for section, field in _SORTED_BY.items():
        entries = (
            each for each in pack.sections.get(section, {}).values() if isinstance(each, dict)
        )
        counts.update(f"{section}.{entry[field]}" for entry in entries if field in entry)
    return counts
