"""Everything that Hero of Heroes says: card text, the log, and the words of a decision."""

from game.games.heroes.text.narrator import Narrator
from game.text.wording import Face, Label, Line

__all__ = ["Face", "Label", "Line", "Narrator"]
