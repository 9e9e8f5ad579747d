"""Telling the game's goal what has happened, and ending the game when it says so."""

from typing import NoReturn

from game.engine import Flow
from game.games.arkham.goals.occurrences import FinalOccurrence, Occurrence
from game.games.arkham.goals.save_the_town import usual_ending
from game.games.arkham.rules.table import ArkhamTable, GameOver, until_he_falls


def report(table: ArkhamTable, occurrence: Occurrence) -> Flow[None]:
    """Let the goal react, and raise `GameOver` if it then gives a verdict.

    A fall in the reaction ends only the reaction, so the caller must look out for one.
    """
    yield from until_he_falls(table.goal.react(table, occurrence))
    _end_if_decided(table, occurrence)


def _end_if_decided(table: ArkhamTable, occurrence: Occurrence) -> None:
    if verdict := table.goal.verdict(table, occurrence):
        raise GameOver(verdict.ending)


def end_game(table: ArkhamTable, occurrence: FinalOccurrence) -> NoReturn:
    """Raise `GameOver` with the goal's ending, or with the usual one if the goal gives none."""
    _end_if_decided(table, occurrence)
    raise GameOver(usual_ending(occurrence))
