"""Saved games: starting, resuming, reading, listing and keeping them."""

from game.shelf.keeping import (
    copy_save,
    delete_save,
    export_save,
    export_session,
    import_save,
    rename_save,
    restore_save,
)
from game.shelf.listing import SaveSummary, list_saves
from game.shelf.loading import SavedGame, read_game
from game.shelf.reports import write_report
from game.shelf.scripted import Derailed, ScriptedChance, ScriptedSession
from game.shelf.session import Session
from game.shelf.versions import LongerVersion
from game.shelf.writing import write_game

__all__ = [
    "Derailed",
    "LongerVersion",
    "SaveSummary",
    "SavedGame",
    "ScriptedChance",
    "ScriptedSession",
    "Session",
    "copy_save",
    "delete_save",
    "export_save",
    "export_session",
    "import_save",
    "list_saves",
    "read_game",
    "rename_save",
    "restore_save",
    "write_game",
    "write_report",
]
