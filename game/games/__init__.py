"""The games that can be played."""

from collections.abc import Callable, Mapping
from functools import cache

from game.engine import SetupError
from game.games.crossovers import arkham_with_its_kingdom, saga
from game.games.game import Game
from game.games.heroes import heroes

__all__ = ["GAMES", "Game", "open_game"]

GAMES: Mapping[str, Callable[[], Game]] = {
    "arkham": arkham_with_its_kingdom,
    "heroes": heroes,
    "saga": saga,
}


@cache
def open_game(name: str) -> Game:
    """Raises SetupError for an unknown name, and ContentError or BoardError for faulty data."""
    if name not in GAMES:
        raise SetupError(f"there is no game {name!r}; choose from {', '.join(GAMES)}")
    return GAMES[name]()
