"""The `GameUI` of each opened game."""

from collections.abc import Hashable
from functools import lru_cache

from game.engine import Rules
from game.games import GAMES
from game.games.game import Game
from game.ui.game_ui import GameUI


def ui_of(game: Game) -> GameUI:
    """Return the game's UI, with the cards and maps of the packs that it was opened with."""
    assert isinstance(game.rules, Hashable)
    return _cached_ui(game.name, game.rules)


@lru_cache(maxsize=6)
def _cached_ui(name: str, rules: Rules) -> GameUI:
    """Return the UI for these rules. It is cached because it keeps its painted maps."""
    return GAMES[name].ui(rules)
