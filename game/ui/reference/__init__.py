"""The reference: each game's rules, terms and cards, with a search."""

from game.ui.reference.scene import open_reference

__all__ = ["open_reference"]
