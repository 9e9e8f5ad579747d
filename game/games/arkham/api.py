"""The stable names for a bot of one's own for Arkham Gates. See docs/python.md."""

from game.engine import Table
from game.games.arkham import options, questions
from game.games.arkham.bots.normal import state_of
from game.games.arkham.cards.catalogue import open_box
from game.games.arkham.position import Position
from game.games.arkham.state import ArkhamState, Sheet

__all__ = ["ArkhamState", "Position", "Sheet", "options", "position_of", "questions", "state_of"]


def position_of(table: Table) -> Position:
    """Return the table's state together with the built-in cards."""
    return Position(open_box().catalogue, state_of(table))
