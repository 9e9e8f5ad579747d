"""Ways along the track."""

from collections.abc import Mapping
from functools import lru_cache

from game.boards import Space
from game.games.heroes.exchange import Exchange
from game.games.heroes.position import Position
from game.games.heroes.state import HeroesState, Sheet

Path = tuple[str, ...]
"""The sectors that are entered, in order."""


def walks(position: Position, sheet: Sheet, steps: int) -> dict[str, Path]:
    """Return the shortest way to each sector from 1 to `steps` ahead, nearest first."""
    spaces = position.state.spaces
    is_stoppable = not position.has_knack(sheet, "passes_by")
    found: dict[str, Path] = {}
    frontier: list[tuple[str, Path]] = [(sheet.space, ())]
    for _ in range(steps):
        onward = []
        for space, path in frontier:
            for ahead in spaces[space].links:
                if ahead not in found and ahead != sheet.space:
                    found[ahead] = (*path, ahead)
                    if not (is_stoppable and blocks(position, sheet, ahead)):
                        onward.append((ahead, found[ahead]))
        frontier = onward
    return found


def blocks(position: Position, sheet: Sheet, space: str) -> bool:
    card = position.milestone(space)
    return card is not None and card.blocks and space not in sheet.beaten


def distances(spaces: Mapping[str, Space], start: str) -> dict[str, int]:
    """Return the steps forward to each sector, nearest first. `start` itself is a lap away."""
    found: dict[str, int] = {}
    frontier, steps = [start], 0
    while frontier:
        steps += 1
        ahead = (link for space in frontier for link in spaces[space].links)
        frontier = [space for space in dict.fromkeys(ahead) if space not in found]
        found.update(dict.fromkeys(frontier, steps))
    return found


def within(state: HeroesState, space: str, steps: int) -> frozenset[str]:
    """Return the sectors so many steps or fewer ahead of a sector or behind it, and itself."""
    return _within(tuple(state.spaces.values()), steps)[space]


@lru_cache(maxsize=32)
def _within(spaces: tuple[Space, ...], steps: int) -> dict[str, frozenset[str]]:
    by_id = {space.id: space for space in spaces}
    near = {space: {space} for space in by_id}
    for space in by_id:
        for other, distance in distances(by_id, space).items():
            if distance <= steps:
                near[space].add(other)
                near[other].add(space)
    return {space: frozenset(others) for space, others in near.items()}


def previous_sector(state: HeroesState, sheet: Sheet) -> str:
    """Return the sector one step back on the way he walked, or Start if he has walked none."""
    return sheet.trail[-1] if sheet.trail else state.start


def is_a_winning_move(position: Position, roll: Exchange) -> bool:
    """Return whether it is a roll to move that takes a hero to Start with what the goal asks."""
    if roll.stage != "move":
        return False
    hero, steps = position.state.sheets[roll.sides[0].who], max(1, roll.sides[0].total)
    return position.wins_at_home(hero) and position.state.start in walks(position, hero, steps)
