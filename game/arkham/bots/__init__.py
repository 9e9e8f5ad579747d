"""The bots that know Arkham Gates."""

from game.arkham.bots.normal import NormalBot

__all__ = ["NormalBot"]
