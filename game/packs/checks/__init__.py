"""Finding everything that is wrong with packs and maps, before a player does."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from game.boards import BoardError, load_layout
from game.file_names import name_key
from game.folders import MAPS
from game.pack_format import MANIFEST, ContentError, read_pack
from game.packs.card_sets import card_sets
from game.packs.checks.flaws import flaws_of
from game.packs.checks.languages import (
    Progress,
    english_progress,
    folders_of,
    problems_of_languages,
    progress_of,
)
from game.packs.checks.maps import problems_of_map
from game.packs.checks.packs import count_cards, examine_pack
from game.text.locales import built_in_folders


@dataclass
class Report:
    problems: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    """For each kind of card, how many different ones there are."""
    languages: dict[str, Progress] = field(default_factory=dict)
    """How much of each language is translated, by its code."""


def check_content(target: Path | None = None) -> Report:
    """Check a pack's folder or zip, a map or a Tiled world; by default, all that is built in."""
    report = Report()
    built_in = [cards.folder for cards in card_sets().values()]
    for path in [target] if target else [*built_in, *sorted(MAPS.rglob("*.tmx"))]:
        if name_key(path.name) == MANIFEST and path.is_file():
            _check_pack(path.parent, report)
        elif path.is_dir() or (path.is_file() and path.suffix.lower() == ".zip"):
            _check_pack(path, report)
        else:
            report.problems += _problems_of_file(path, is_alone=target is not None)
    if target is None:
        report.problems += map(str, problems_of_languages(built_in_folders()))
        report.languages = english_progress() | progress_of(built_in_folders())
    # A faulty map is met twice: by itself, and under the pack that is played on it.
    report.problems = list(dict.fromkeys(report.problems))
    return report


def _check_pack(path: Path, report: Report) -> None:
    try:
        pack = read_pack(path)
        report.counts.update(count_cards(pack))
        report.languages |= progress_of(folders_of(pack))
        problems = examine_pack(pack) or flaws_of(pack)
    except ContentError as error:
        problems = error.problems
    except BoardError as error:
        report.problems += error.causes
        return
    report.problems += [f"{path}: {problem}" for problem in problems]


def _problems_of_file(path: Path, is_alone: bool) -> list[str]:
    if not path.exists():
        return [f"{path}: there is no such file or folder"]
    if path.suffix.lower() == ".tmx":
        return list(problems_of_map(path, is_alone))
    if path.suffix.lower() != ".world":
        return [f"{path}: is not a pack's folder or zip, a .tmx map or a .world file"]
    try:
        return [problem for each in load_layout(path) for problem in problems_of_map(each)]
    except BoardError as error:
        return list(error.causes)
