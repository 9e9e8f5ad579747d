"""Boats, which go from a town's ferry to every landing, and back from those offshore."""

from game.games.arkham.cards.towns import Ferry
from game.games.arkham.position import Position
from game.games.arkham.state import ArkhamState


def ferry_at(position: Position, space: str) -> Ferry | None:
    for town in position.towns().values():
        if town.ferry and town.ferry.at == space:
            return town.ferry
    return None


def is_offshore_landing(state: ArkhamState, space: str) -> bool:
    """Return whether the space is a landing at sea. Entering one ends a move."""
    flags = state.spaces[space].flags
    return "offshore" in flags and "aquatic" in flags


def crossings(position: Position, quay: str) -> list[str]:
    """Return the spaces that a boat goes to from this one."""
    if ferry_at(position, quay):
        return [space.id for space in position.state.spaces.values() if "aquatic" in space.flags]
    town = position.town_of(quay)
    ferry = position.catalogue.towns[town].ferry if town else None
    return [ferry.at] if ferry and is_offshore_landing(position.state, quay) else []
