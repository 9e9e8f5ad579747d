"""Bots that fit any game, and playing a table out with them."""

from game.ai.bots import Bot, RandomBot

__all__ = ["Bot", "RandomBot"]
