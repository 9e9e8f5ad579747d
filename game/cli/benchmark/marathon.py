"""A game of any length, for `bench`: real games of Arkham Gates, dealt one after another."""

from collections.abc import Mapping
from dataclasses import replace

from game.arkham.events import TownCleared
from game.arkham.rules.table import STATE
from game.engine import Flow, Rules, State, Table
from game.games import Game, open_game


class _MarathonRules:
    def __init__(self, arkham: Rules) -> None:
        self._arkham = arkham
        self.events, self.options = arkham.events, arkham.options

    def blank_states(self) -> dict[str, State]:
        return self._arkham.blank_states()

    def step(self, table: Table) -> Flow[None]:
        if self._arkham.outcome(table.states):
            table.emit(STATE, TownCleared())
        yield from self._arkham.step(table)

    def outcome(self, states: Mapping[str, State]) -> None:
        return None


def marathon() -> Game:
    """It keeps Arkham's name, by which the window knows how to show it."""
    arkham = open_game("arkham")
    return replace(arkham, rules=_MarathonRules(arkham.rules))
