"""Telling the adventure's goal what has happened, and ending the adventure when it says so."""

from game.engine import Flow
from game.games.heroes.cards.goals.base import HeroesGoal
from game.games.heroes.cards.goals.occurrences import Occurrence
from game.games.heroes.rules.table import AdventureWon, HeroesTable


def report(table: HeroesTable, occurrence: Occurrence) -> Flow[None]:
    """Let the goal react, and raise `AdventureWon` if that ends the adventure.

    An adventure always has a winner: if the goal is lost, it is the strongest hero.
    """
    goal: HeroesGoal = table.goal
    yield from goal.react(table, occurrence)
    if verdict := goal.verdict(table, occurrence):
        winner = verdict.winners[0] if verdict.winners else table.weakest_first()[-1].seat
        raise AdventureWon(winner, verdict.ending)
