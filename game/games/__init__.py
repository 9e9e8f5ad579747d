"""The games that can be played: each is a folder here, whose `spec.py` has a `SPEC`."""

import pkgutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from game.engine import SetupError
from game.games.spec import GameSpec
from game.pack_format import Pack

if TYPE_CHECKING:
    from game.games.game import Game

__all__ = ["GAMES", "GameSpec", "open_game"]


class _Games(Mapping[str, GameSpec]):
    """The specs by name, in alphabetical order. They are found when first asked for."""

    def __getitem__(self, name: str) -> GameSpec:
        return _find_specs(*__path__)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_find_specs(*__path__))

    def __len__(self) -> int:
        return len(_find_specs(*__path__))


GAMES: Mapping[str, GameSpec] = _Games()


def open_game(name: str, packs: Iterable[Pack] = ()) -> "Game":
    """Return the game of this name, with these players' packs in whatever order they come.

    Raises SetupError for an unknown name, and ContentError or BoardError for faulty data.
    """
    if name not in GAMES:
        raise SetupError(f"there is no game {name!r}; choose from {', '.join(GAMES)}")
    return _open(GAMES[name], tuple(sorted(packs, key=lambda pack: pack.id)))


@lru_cache(maxsize=32)
def _open(spec: GameSpec, packs: tuple[Pack, ...]) -> "Game":
    return spec.open(packs)


@cache
def _find_specs(*folders: str) -> dict[str, GameSpec]:
    # Unlike a listing of the folders, pkgutil also works in the packaged app.
    names = sorted(each.name for each in pkgutil.iter_modules(folders) if each.ispkg)
    specs: dict[str, GameSpec] = {
        name: import_module(f"{__name__}.{name}.spec").SPEC for name in names
    }
    return specs | {name: it for spec in specs.values() for name, it in spec.extensions.items()}
