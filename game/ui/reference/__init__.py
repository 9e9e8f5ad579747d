"""The reference: each game's rules, terms and cards, with a search."""

from game.ui.reference.library import cards_of
from game.ui.reference.scene import open_reference

__all__ = ["cards_of", "open_reference"]
