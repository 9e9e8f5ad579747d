"""An event-sourced table for any turn-based game. docs/architecture.md explains it."""

from game.engine.chance import Chance, SeededChance
from game.engine.decisions import Barred, Decision, Flow, IllegalChoice, Menu, ask
from game.engine.facts import Event, Fact, Option, State, fact
from game.engine.history import History, Snapshot
from game.engine.old_names import id_from_words
from game.engine.piles import Pile
from game.engine.records import Changed, Checkpoint, Chosen, Drawn, Record, fold, last_checkpoint
from game.engine.rules import Eagerness, Outcome, Rules, Seat, Setup, SetupError, require_known
from game.engine.table import Bookmark, Diverged, Table
from game.engine.undo import action_start, undo_point
from game.engine.values import Holder, Value, field, replace

__all__ = [
    "Barred",
    "Bookmark",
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
    "History",
    "Holder",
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
    "Snapshot",
    "State",
    "Table",
    "Value",
    "action_start",
    "ask",
    "fact",
    "field",
    "fold",
    "id_from_words",
    "last_checkpoint",
    "replace",
    "require_known",
    "undo_point",
]
