"""Bots that fit any game, and playing tables out with them."""

from game.ai.advice import Advice, ScoringBot
from game.ai.batch import Match, Result, Tally, plan_matches, play_matches, play_out
from game.ai.bots import Bot, RandomBot, derive_seed

__all__ = [
    "Advice",
    "Bot",
    "Match",
    "RandomBot",
    "Result",
    "ScoringBot",
    "Tally",
    "derive_seed",
    "plan_matches",
    "play_matches",
    "play_out",
]
