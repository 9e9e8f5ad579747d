"""Saved games: starting, resuming, reading, listing and keeping them."""

from game.session.listing import SaveSummary, list_saves
from game.session.loading import SavedGame, read_game
from game.session.managing import (
    copy_save,
    delete_save,
    export_save,
    export_session,
    import_save,
    rename_save,
    restore_save,
)
from game.session.reports import write_report
from game.session.scripted import ScriptedChance, ScriptedSession, ScriptError
from game.session.session import Session
from game.session.versions import LongerVersion
from game.session.writing import write_game

__all__ = [
    "LongerVersion",
    "SaveSummary",
    "SavedGame",
    "ScriptError",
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
