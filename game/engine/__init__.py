"""An event-sourced table for any turn-based game. docs/architecture.md explains it."""

from game.engine.chance import Chance, SeededChance
from game.engine.decisions import Barred, Decision, Flow, IllegalChoice, Menu, ask
from game.engine.facts import Event, Fact, Option, State, fact
from game.engine.piles import Pile
from game.engine.records import Changed, Checkpoint, Chosen, Drawn, Record, fold, undo_point
from game.engine.rules import Eagerness, Outcome, Rules, Seat, Setup, SetupError, require_known
from game.engine.table import Diverged, Table

__all__ = [
    "Barred",
    "Chance",
    "Changed",
    "Checkpoint",
    "Chosen",
    "Decision",
    "Diverged",
    "Drawn",
    "Eagerness",
    "Event",
    "Fact",
    "Flow",
    "IllegalChoice",
    "Menu",
    "Option",
    "Outcome",
    "Pile",
    "Record",
    "Rules",
    "Seat",
    "SeededChance",
    "Setup",
    "SetupError",
    "State",
    "Table",
    "ask",
    "fact",
    "fold",
    "require_known",
    "undo_point",
]
