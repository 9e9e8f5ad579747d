"""Trying the saves with another edition of a pack, before it is installed."""

from collections.abc import Iterator

from game.games import open_game
from game.games.game import Game
from game.pack_format import ContentError, Pack
from game.saves import SaveError
from game.session.listing import SaveSummary, list_saves
from game.session.loading import read_game


def try_saves_with(pack: Pack) -> Iterator[tuple[SaveSummary, bool]]:
    """Yield each save that has a pack of this id, and whether this one would stop it opening."""
    for save in list_saves():
        others = [each for each in save.packs if each.id != pack.id]
        if len(others) < len(save.packs):
            yield save, not _opens_with(save, [*others, pack]) and _opens(save)


def _opens_with(save: SaveSummary, packs: list[Pack]) -> bool:
    try:
        return _opens(save, open_game(save.game, packs))
    except ContentError:
        return False


def _opens(save: SaveSummary, game: Game | None = None) -> bool:
    try:
        read_game(save.path, game)
    except SaveError:
        return False
    return True
