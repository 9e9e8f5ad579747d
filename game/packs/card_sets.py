"""The card sets of all the games. A pack may add to any of them."""

from collections.abc import Mapping

from game.games import GAMES
from game.games.card_set import CardSet, Portraits


def card_sets() -> dict[str, CardSet]:
    """Return them by the game's name, which is also the id of its built-in pack."""
    return {name: cards for name, spec in GAMES.items() if (cards := spec.card_set())}


def portrait_sections() -> Mapping[str, Portraits]:
    """Return the sections in which every entry has a picture."""
    return {name: it for cards in card_sets().values() for name, it in cards.portraits.items()}


def pictured_sections() -> set[str]:
    """Return the sections whose entries may have a picture in a player's pack."""
    return {name for it in card_sets().values() for name in (*it.portraits, *it.illustrated)}
