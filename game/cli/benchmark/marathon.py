"""A game of any length, for `bench`: real games of Arkham Gates, dealt one after another."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, ClassVar

from game.arkham.events import ArkhamEvent
from game.arkham.rules.table import STATE
from game.arkham.state import ArkhamState
from game.engine import Flow, Rules, State, Table, fact
from game.games import Game, open_game


class _MarathonEvent(ArkhamEvent):
    kinds: ClassVar[dict[str, type[Any]]] = dict(ArkhamEvent.kinds)


@fact("table_cleared")
class _TableCleared(_MarathonEvent):
    def apply(self, state: ArkhamState) -> None:
        blank = ArkhamState()
        for name in blank.__struct_fields__:
            setattr(state, name, getattr(blank, name))


class _MarathonRules:
    events = MappingProxyType({STATE: _MarathonEvent})

    def __init__(self, arkham: Rules) -> None:
        self._arkham = arkham
        self.options = arkham.options

    def blank_states(self) -> dict[str, State]:
        return self._arkham.blank_states()

    def step(self, table: Table) -> Flow[None]:
        if self._arkham.outcome(table.states):
            table.emit(STATE, _TableCleared())
        yield from self._arkham.step(table)

    def outcome(self, states: Mapping[str, State]) -> None:
        return None


def marathon() -> Game:
    """It keeps Arkham's name, by which the window knows how to show it."""
    arkham = open_game("arkham")
    return replace(arkham, rules=_MarathonRules(arkham.rules))
