"""Journeys that may take several moves, a train or a boat, and a fare."""

from typing import NamedTuple

from game.games.arkham.position import Position
from game.games.arkham.routes import Path, fare, passage, walks
from game.games.arkham.routes.boats import is_offshore_landing

_LONGEST_LEG = 12
"""How many links are searched between one boat and the next."""


class Trip(NamedTuple):
    legs: tuple[Path, ...]
    """The paths that make it up. Each ends a move, however many points he has left."""
    fare: int

    @property
    def path(self) -> Path:
        return tuple([step for leg in self.legs for step in leg])


def trips(position: Position, start: str, money: int) -> dict[str, Trip]:
    """Return a trip to every space that he can afford to reach."""
    state = position.state
    found = {start: Trip((), 0)}
    landings = [start]
    for landing in landings:
        legs, paid = found[landing]
        for space, (_, path) in walks(position, landing, _LONGEST_LEG, money - paid).items():
            if space in found:
                continue
            found[space] = Trip((*legs, path), paid + fare(position, landing, path))
            by_boat = passage(state, (landing, *path)[-2], space) == "boat"
            if (by_boat or is_offshore_landing(state, space)) and space not in state.gates:
                landings.append(space)
    return found
