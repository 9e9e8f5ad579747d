"""Monsters coming out of the cup, within the limit and beyond it."""

from itertools import cycle

from game.arkham.events import MonsterAppeared, MonstersSurged, Rule, SealHeld
from game.arkham.position import MAX_TERROR
from game.arkham.rules.table import ArkhamTable, Awakening
from game.arkham.rules.tracks import banish, raise_terror, wake_if_overrun
from game.arkham.rules.triggers import fire_in_town
from game.arkham.state import OUTSKIRTS
from game.engine import Flow


def draw_monster(table: ArkhamTable, space: str, cause: str) -> int:
    kind = table.draw("cup")
    if kind is None:
        raise Awakening("empty_cup")
    monster = table.state.monsters_drawn
    table.emit(MonsterAppeared(monster, kind, space, cause))
    return monster


def release_monster(table: ArkhamTable, space: str, cause: str) -> Flow[None]:
    state = table.state
    if space in state.seals:
        table.emit(SealHeld(space, cause))
    elif _has_room(table, 1):
        draw_monster(table, table.doorstep(space), cause)
        wake_if_overrun(table)
    else:
        draw_monster(table, OUTSKIRTS, cause)
        if table.monsters_in_outskirts > table.outskirts_limit:
            banish(table, state.monsters_at(OUTSKIRTS), Rule.OUTSKIRTS)
            yield from raise_terror(table, Rule.OUTSKIRTS)


def surge(table: ArkhamTable, at: str) -> Flow[None]:
    count = max(table.team_size, len(table.state.gates))
    table.emit(MonstersSurged(at, count))
    placed = next(each for each in range(count, -1, -1) if not each or _has_room(table, each))
    gates = yield from _order_gates(table, at, placed)
    rota = cycle(gates)
    for _ in range(count):
        # One that goes to the Outskirts takes no gate's turn: terror may yet lift the limit.
        yield from release_monster(table, next(rota) if _has_room(table, 1) else at, Rule.SURGE)
    yield from fire_in_town(table, "surge")


def _order_gates(table: ArkhamTable, surging: str, placed: int) -> Flow[list[str]]:
    """Monsters go round the gates in this order, so the first few get one more than the rest."""
    order = [surging]
    others = [space for space in table.state.gates if space != surging]
    while len(order) < placed % len(table.state.gates):
        gate = yield from table.ask_for_space("surge", table.state.first, Rule.SURGE, others)
        others.remove(gate)
        order.append(gate)
    return order + others


def _has_room(table: ArkhamTable, monsters: int) -> bool:
    if table.state.terror == MAX_TERROR:
        return True
    return table.monsters_at_large + monsters <= table.monster_limit
