"""Clues on the board."""

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.events import CluesPlaced, CluesTaken
from game.games.arkham.options import PickSeat
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet


def place_clues(table: ArkhamTable, space: str, amount: int, cause: str) -> Flow[None]:
    """Put clues on a space. None lands on a gate, and somebody there takes them at once."""
    state = table.state
    if space in state.gates:
        return
    table.emit(CluesPlaced(space, amount, cause))
    if options := [PickSeat(state.first, sheet.seat) for sheet in state.sheets_at(space)]:
        picked = yield from table.ask(qs.ClueTaker(state.first, space), options)
        take_clues(table, state.sheets[picked.target])


def take_clues(table: ArkhamTable, sheet: Sheet) -> None:
    if amount := table.state.clues.get(sheet.space):
        table.emit(CluesTaken(sheet.seat, sheet.space, amount))
