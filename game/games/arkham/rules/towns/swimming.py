"""Aquatic monsters, which swim between the landings when a town with a boat is in play."""

from game.games.arkham.position import Position


def can_swim(position: Position, kind: str) -> bool:
    """Return whether this kind of monster swims. Only one that would follow the arrows does."""
    monster = position.catalogue.monsters[kind]
    is_a_swimmer = monster.family == "aquatic" and monster.movement in ("normal", "fast")
    return is_a_swimmer and any(town.ferry for town in position.towns().values())


def swims_to(position: Position, kind: str, start: str) -> list[str]:
    """Return the landings that the monster could swim to from this space."""
    spaces = position.state.spaces
    if "aquatic" not in spaces[start].flags or not can_swim(position, kind):
        return []
    return [each.id for each in spaces.values() if "aquatic" in each.flags and each.id != start]
