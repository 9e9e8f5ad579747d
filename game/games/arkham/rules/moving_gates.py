"""Moving gates, which follow the arrows just before the monsters do."""

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.mythos import MythosCard
from game.games.arkham.events import GateMoved
from game.games.arkham.rules.gates import engulf
from game.games.arkham.rules.table import ArkhamTable


def move_gates(table: ArkhamTable, card: MythosCard) -> Flow[None]:
    """Move each stirred gate one step, if it can go when its turn comes."""
    state = table.state
    steps = _steps(table, card)
    while steps:
        rivals = [start for start in steps if _has_rival(steps, start)] or [next(iter(steps))]
        start = yield from table.ask_for_space(qs.GateOrder(state.first), rivals)
        end = steps.pop(start)
        # A card that an earlier gate set off may have shut this one.
        if start in state.gates and end not in state.gates:
            table.emit(GateMoved(start, end, state.gates[start]))
            yield from engulf(table, end)


def _steps(table: ArkhamTable, card: MythosCard) -> dict[str, str]:
    """Return where each stirred gate would go. None enters a vortex or a seal."""
    state = table.state
    steps = {}
    for space, name in state.gates.items():
        marker = table.catalogue.gates[name]
        if "moving" in marker.traits and (colour := card.arrow_for(*marker.symbols)):
            ahead = state.spaces[space].arrow(colour)
            if ahead and state.in_town(ahead) and ahead not in state.seals:
                steps[space] = ahead
    return steps


def _has_rival(steps: dict[str, str], start: str) -> bool:
    """Return whether it matters when this gate moves."""
    others = {other: end for other, end in steps.items() if other != start}
    return steps[start] in (*others, *others.values()) or start in others.values()
