"""Journeys that take a train or a boat, and so may take several moves and a fare."""

from typing import NamedTuple

from game.games.arkham.bots import weights as w
from game.games.arkham.position import Position
from game.games.arkham.routes import Path, fare, passage, walks
from game.games.arkham.routes.boats import is_offshore_landing
from game.games.arkham.routes.trains import TRAIN_FARE


class Trip(NamedTuple):
    legs: tuple[Path, ...]
    """The paths that make it up. Each ends a move, however many points he has left."""
    fare: int


def trips(position: Position, start: str, money: int) -> dict[str, Trip]:
    """Return a trip to every space that he can afford to reach."""
    state = position.state
    found = {start: Trip((), 0)}
    landings = [start]
    for landing in landings:
        legs, paid = found[landing]
        for space, (_, path) in walks(position, landing, w.FARTHEST_TRIP, money - paid).items():
            if space in found:
                continue
            found[space] = Trip((*legs, path), paid + fare(position, landing, path))
            by_boat = passage(state, (landing, *path)[-2], space) == "boat"
            if (by_boat or is_offshore_landing(state, space)) and space not in state.gates:
                landings.append(space)
    return found


def is_on_foot(position: Position, start: str, goal: str) -> bool:
    here, there = position.state.spaces[start], position.state.spaces[goal]
    return here.board == there.board and ("offshore" in here.flags) == ("offshore" in there.flags)


def stranding(position: Position, space: str, money: int) -> float:
    """Return the cost of being there with this money: in a far town, he needs the fare home."""
    return w.STRANDED if money < TRAIN_FARE and position.town_of(space) else 0
