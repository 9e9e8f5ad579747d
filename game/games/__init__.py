"""The games that can be played."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache

from game.engine import SetupError
from game.games.arkham.cards.sections import Cards
from game.games.game import Game
from game.games.heroes.game import heroes
from game.games.saga.game import arkham_with_its_kingdom, saga
from game.pack_format import Pack

__all__ = ["GAMES", "Game", "open_game", "packs_in_play"]

GAMES: Mapping[str, Callable[[tuple[Pack, ...]], Game]] = {
    "arkham": arkham_with_its_kingdom,
    "heroes": heroes,
    "saga": saga,
}


def open_game(name: str, packs: Iterable[Pack] = ()) -> Game:
    """With these players' packs, in whatever order they come.

    Raises SetupError for an unknown name, and ContentError or BoardError for faulty data.
    """
    if name not in GAMES:
        raise SetupError(f"there is no game {name!r}; choose from {', '.join(GAMES)}")
    return _open(name, tuple(sorted(packs, key=lambda pack: pack.id)))


def packs_in_play(name: str, options: Collection[str], packs: Iterable[Pack]) -> tuple[Pack, ...]:
    """A night with no Kingdom meets no hero's card, and its save must not depend on one."""
    stays_in_town = name == "arkham" and "kingdom" not in options
    return tuple(each for each in packs if not stays_in_town or each.has_any(Cards.model_fields))


@lru_cache(maxsize=32)
def _open(name: str, packs: tuple[Pack, ...]) -> Game:
    return GAMES[name](packs)
