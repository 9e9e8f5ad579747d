"""Saved games: starting, resuming, reading and listing them."""

from game.shelf.listing import SaveSummary, list_saves
from game.shelf.loading import SavedGame, read_game
from game.shelf.session import Session
from game.shelf.writing import write_game

__all__ = ["SaveSummary", "SavedGame", "Session", "list_saves", "read_game", "write_game"]
