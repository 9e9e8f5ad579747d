"""The stable names for a bot of one's own for Hero of Heroes. See docs/python.md."""

from game.engine import Table
from game.games.heroes import options
from game.games.heroes.bots.normal import state_of
from game.games.heroes.cards.catalogue import open_box
from game.games.heroes.options import questions
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState, Sheet

__all__ = ["HeroesState", "Position", "Sheet", "options", "position_of", "questions", "state_of"]


def position_of(table: Table) -> Position:
    """Return the table's state together with the built-in cards."""
    return Position(open_box().catalogue, state_of(table))
