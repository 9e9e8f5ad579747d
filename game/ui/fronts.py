"""The games that the window can show."""

from functools import cache

from game.ui.arkham.front import ArkhamFront
from game.ui.front import Front


@cache
def front_of(game: str) -> Front:
    return {"arkham": ArkhamFront}[game]()
