"""Gates opening, and investigators going through them and coming back."""

from contextlib import suppress

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.events import EnteredWorld, GateOpened, Returned, Rule, SealBurst, SealHeld
from game.games.arkham.rules.harm import delay, devour, get_lost
from game.games.arkham.rules.monsters import release_monster, surge
from game.games.arkham.rules.table import ArkhamTable, Awakening, Fall, until_he_falls
from game.games.arkham.rules.towns.track import count_the_seal
from game.games.arkham.rules.tracks import change_doom
from game.games.arkham.rules.triggers import fire, fire_in_town
from game.games.arkham.state import Sheet


def open_or_surge(table: ArkhamTable, space: str, cause: str) -> Flow[None]:
    """Open a gate there, unless a seal holds or a gate that is already open surges."""
    if space in table.state.seals:
        table.emit(SealHeld(space, cause))
        count_the_seal(table)
        yield from fire_in_town(table, "seal_held")
    elif space in table.state.gates:
        yield from surge(table, at=space)
    else:
        change_doom(table, 1, Rule.GATE)
        yield from _open_gate(table, space, cause)


def burst_seal(table: ArkhamTable, space: str, cause: str) -> Flow[None]:
    table.emit(SealBurst(space, cause))
    if not table.printed_rules:
        change_doom(table, 1, Rule.GATE)
    yield from _open_gate(table, space, cause)


def _open_gate(table: ArkhamTable, space: str, cause: str) -> Flow[None]:
    state = table.state
    marker = table.draw("gates")
    if marker is None:
        raise Awakening("no_gate_marker")
    table.emit(GateOpened(space, marker, cause))
    if len(state.gates) >= table.gate_limit:
        raise Awakening("gates")
    yield from engulf(table, space)
    for _ in range(table.monsters_per_gate):
        yield from release_monster(table, space, Rule.GATE)
    yield from fire_in_town(table, "gate_opened")


def engulf(table: ArkhamTable, space: str) -> Flow[None]:
    """Have a gate that has opened or moved here take whoever it finds."""
    traits = table.catalogue.gates[table.state.gates[space]].traits
    caught = table.state.sheets_at(space)
    for sheet in caught:
        if "devouring" in traits:
            with suppress(Fall):
                devour(table, sheet, Rule.DEVOURING_GATE)
        else:
            yield from until_he_falls(pull_through(table, sheet))
    if caught and "doom" in traits:
        change_doom(table, 1, Rule.DOOM_GATE)


def pull_through(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    delay(table, sheet, Rule.GATE)
    yield from go_through(table, sheet)


def go_through(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Send him through the gate where he stands, if it is still there."""
    if marker := table.state.gates.get(sheet.space):
        areas = [table.first_area(world) for world in table.catalogue.gates[marker].worlds]
        area = yield from table.ask_for_space(qs.Fork(sheet.seat), areas)
        table.emit(EnteredWorld(sheet.seat, area))
        yield from fire(table, "entered_world", sheet)


def return_home(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    world = table.state.world_of(sheet.space)
    if world is None:
        return
    gates = table.gates_to(world)
    if not gates:
        get_lost(table, sheet, Rule.NO_WAY_BACK)
    space = yield from table.ask_for_space(qs.WayBack(sheet.seat), gates)
    table.emit(Returned(sheet.seat, space))
    yield from fire(table, "returned", sheet)
