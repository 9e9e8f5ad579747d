"""The games that the window can show."""

from collections.abc import Callable
from functools import cache

from game.ui.arkham.front import ArkhamFront
from game.ui.front import Front
from game.ui.heroes.front import HeroesFront


@cache
def front_of(game: str) -> Front:
    fronts: dict[str, Callable[[], Front]] = {"arkham": ArkhamFront, "heroes": HeroesFront}
    return fronts[game]()
