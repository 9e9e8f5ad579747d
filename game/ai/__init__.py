"""Bots that fit any game, and playing tables out with them."""

from game.ai.batch import Match, Result, Tally, plan_matches, play_matches, play_out
from game.ai.bots import Advice, Bot, RandomBot, derive_seed
from game.ai.scoring import ScoringBot
from game.ai.search import SearchingBot

__all__ = [
    "Advice",
    "Bot",
    "Match",
    "RandomBot",
    "Result",
    "ScoringBot",
    "SearchingBot",
    "Tally",
    "derive_seed",
    "plan_matches",
    "play_matches",
    "play_out",
]
