"""A second place for games' folders, which holds the toy game Pig."""

from unittest.mock import patch

import game.games


def third_game_installed():
    """Return a context in which Pig is found as if its folder were in game/games."""
    return patch.object(game.games, "__path__", [*game.games.__path__, *__path__])
