"""Bots that fit any game, and playing tables out with them."""

from game.ai.bots import Bot, RandomBot, derive_seed

__all__ = ["Bot", "RandomBot", "derive_seed"]
