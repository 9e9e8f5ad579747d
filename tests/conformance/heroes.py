"""Heroes' invariants, as its staged tests import them."""

from tests.games.heroes.invariants import (
    faults,
    faults_between_steps,
    pieces_in_the_box,
    pieces_on_the_table,
)

__all__ = ["faults", "faults_between_steps", "pieces_in_the_box", "pieces_on_the_table"]
