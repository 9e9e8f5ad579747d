"""Monsters coming out of the cup, within the limit and beyond it."""

from itertools import cycle, islice

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.events import MonsterAppeared, MonsterMoved, MonstersSurged, Rule, SealHeld
from game.games.arkham.options import PickMonster
from game.games.arkham.position import MAX_TERROR
from game.games.arkham.rules.table import ArkhamTable, Awakening
from game.games.arkham.rules.towns.track import count_the_surge
from game.games.arkham.rules.tracks import banish, raise_terror, wake_if_overrun
from game.games.arkham.rules.triggers import fire_in_town
from game.games.arkham.state import OUTSKIRTS


def draw_monster(table: ArkhamTable, space: str, cause: str) -> int:
    kind = table.draw("cup")
    if kind is None:
        raise Awakening("empty_cup")
    monster = table.state.monsters_drawn
    table.emit(MonsterAppeared(monster, kind, space, cause))
    return monster


def has_room(table: ArkhamTable, monsters: int) -> bool:
    """Return whether so many more monsters fit under the limit of Arkham and the Sky."""
    return _how_many_fit(table, monsters) == monsters


def _how_many_fit(table: ArkhamTable, monsters: int) -> int:
    if table.state.terror == MAX_TERROR:
        return monsters
    return max(0, min(monsters, table.monster_limit - table.monsters_at_large))


def release_monster(table: ArkhamTable, space: str, cause: str) -> Flow[None]:
    if space in table.state.seals:
        table.emit(SealHeld(space, cause))
    elif not table.is_limited(space) or has_room(table, 1):
        draw_monster(table, table.doorstep(space), cause)
        wake_if_overrun(table)
    else:
        draw_monster(table, OUTSKIRTS, cause)
        yield from _overflow_if_full(table)


def force_monster(table: ArkhamTable, space: str, cause: str) -> Flow[None]:
    """Release a monster even past the limit, and send another to the Outskirts in its place."""
    monsters = table.state.monsters
    others = {each: monster for monster, each in monsters.items() if table.is_limited(each.space)}
    if not table.is_limited(space) or has_room(table, 1) or not others:
        yield from release_monster(table, space, cause)
        return
    draw_monster(table, space, cause)
    first = table.state.first
    options = [PickMonster(first, monster) for monster in others.values()]
    picked = yield from table.ask(qs.MakeRoom(first), options)
    yield from send_to_outskirts(table, picked.monster)


def send_to_outskirts(table: ArkhamTable, monster: int) -> Flow[None]:
    table.emit(MonsterMoved(monster, table.state.monsters[monster].kind, OUTSKIRTS))
    yield from _overflow_if_full(table)


def _overflow_if_full(table: ArkhamTable) -> Flow[None]:
    if table.monsters_in_outskirts > table.outskirts_limit:
        banish(table, table.state.monsters_at(OUTSKIRTS), Rule.OUTSKIRTS)
        yield from raise_terror(table, Rule.OUTSKIRTS)


def surge(table: ArkhamTable, at: str) -> Flow[None]:
    """Release a surge of monsters. Extra boards' gates get their share, however full Arkham is."""
    gates = list(table.state.gates)
    count = max(table.team_size, len(gates))
    table.emit(MonstersSurged(at, count))
    afar: list[str] = []
    if not all(map(table.is_limited, gates)):
        gates = yield from _order_gates(table, gates, at, count)
        afar = [gate for gate in islice(cycle(gates), count) if not table.is_limited(gate)]
        gates, count = list(filter(table.is_limited, gates)), count - len(afar)
    placed = _how_many_fit(table, count)
    if placed < count or not afar:
        gates = yield from _order_gates(table, gates, at, placed)
    for gate in afar:
        yield from release_monster(table, gate, Rule.SURGE)
    rota = cycle(gates)
    for _ in range(count):
        # A monster bound for the Outskirts takes no gate's turn: terror may yet lift the limit.
        gate = next(rota) if has_room(table, 1) else gates[0]
        yield from release_monster(table, gate, Rule.SURGE)
    count_the_surge(table)
    yield from fire_in_town(table, "surge")


def _order_gates(
    table: ArkhamTable, gates: list[str], surging: str, placed: int
) -> Flow[list[str]]:
    """Return the gates in the order that monsters go round them: the first few get one more."""
    order = [gate for gate in gates if gate == surging]
    others = [gate for gate in gates if gate != surging]
    while len(order) < placed % len(gates):
        gate = yield from table.ask_for_space(qs.Surge(table.state.first), others)
        others.remove(gate)
        order.append(gate)
    return order + others
