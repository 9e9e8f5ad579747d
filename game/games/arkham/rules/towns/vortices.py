"""Vortices, which swallow monsters and raise terror and their town's track."""

from game.engine import Flow
from game.games.arkham.events import (
    Rule,
)
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.rules.towns.track import move_track
from game.games.arkham.rules.tracks import banish, raise_terror


def enter_vortex(table: ArkhamTable, monster: int) -> Flow[None]:
    town = table.town_of(table.state.monsters[monster].space)
    assert town, "packs are checked for a vortex outside a town"
    banish(table, [monster], Rule.VORTEX)
    yield from raise_terror(table, Rule.VORTEX)
    move_track(table, town, 1, Rule.VORTEX)
