"""Telling the adventure's goal what has happened, and ending the adventure when it says so."""

from game.engine import Flow
from game.games.heroes.cards.goals.base import HeroesGoal
from game.games.heroes.cards.goals.occurrences import Occurrence
from game.games.heroes.events import Rule
from game.games.heroes.rewards import GLORY_A_WIN
from game.games.heroes.rules.perks import change_glory
from game.games.heroes.rules.table import AdventureWon, HeroesTable


def report(table: HeroesTable, occurrence: Occurrence) -> Flow[None]:
    """Let the goal react, and raise `AdventureWon` if that ends the adventure.

    An adventure always has a winner: if the goal is lost, it is the strongest hero.
    """
    goal: HeroesGoal = table.goal
    yield from goal.react(table, occurrence)
    if verdict := goal.verdict(table, occurrence):
        winner = verdict.winners[0] if verdict.winners else table.weakest_first()[-1].seat
        if verdict.winners and not table.state.is_the_last_adventure:
            change_glory(table, table.state.sheets[winner], GLORY_A_WIN, Rule.GOAL)
        raise AdventureWon(winner, verdict.ending)
