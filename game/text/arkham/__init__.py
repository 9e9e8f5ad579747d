"""Everything that Arkham Gates says: card text, the log, and the words of a decision."""

from game.text.arkham.faces import Face
from game.text.arkham.labels import Label
from game.text.arkham.lines import Line
from game.text.arkham.narrator import Narrator

__all__ = ["Face", "Label", "Line", "Narrator"]
