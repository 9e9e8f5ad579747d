"""Listing the saves in the player's folder."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from game import folders
from game.engine import Setup
from game.games import GAMES
from game.pack_format import Pack
from game.packs import playable_packs
from game.packs.card_sets import card_sets
from game.saves import SUFFIX, SaveError, files_in, peek
from game.session.loading import read_game


@dataclass(frozen=True)
class SaveSummary:
    """One row of the list of saves.

    With an error, only the path and the time are known. Without one, opening may still find one.
    """

    path: Path
    modified: datetime
    game: str = ""
    setup: Setup = field(default_factory=lambda: Setup(()))
    finished: bool = False
    progress: Mapping[str, Any] = field(default_factory=dict)
    name: str | None = None
    error: SaveError | None = None
    packs: tuple[Pack, ...] = ()
    """Those of its players' packs that are installed and sound."""


def list_saves(folder: Path | None = None) -> list[SaveSummary]:
    """Return the saves, the last played first. One under another suffix must prove to be a save."""
    saves = []
    for path, modified in files_in(folder or folders.saves_folder()).items():
        # The file may go while the list is being made.
        with suppress(OSError):
            summary = _summarise(path, modified)
            if summary.error is None or path.suffix.lower() == SUFFIX:
                saves.append(summary)
    return saves


def _summarise(path: Path, modified: datetime) -> SaveSummary:
    try:
        ends = peek(path)
        if ends and ends[0].game in GAMES:
            header, last = ends
            header = header.amended(last)
            packs = playable_packs({each.id for each in header.packs} - card_sets().keys())
            told = (last.finished, last.progress, last.name)
            return SaveSummary(path, modified, header.game, header.setup, *told, packs=packs)
        saved = read_game(path)
    except SaveError as error:
        return SaveSummary(path, modified, error=error)
    finished = saved.table.decision is None
    progress = saved.game.progress(saved.table.states)
    name = saved.log.summary.name if saved.log.summary else None
    return SaveSummary(
        path,
        modified,
        saved.game.name,
        saved.setup,
        finished,
        progress,
        name,
        packs=saved.game.added,
    )
