"""The bots that know Hero of Heroes."""

from game.heroes.bots.advice import Advice, Motive
from game.heroes.bots.normal import NormalBot

__all__ = ["Advice", "Motive", "NormalBot"]
