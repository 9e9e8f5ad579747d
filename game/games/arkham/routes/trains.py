"""Trains, which join every depot in play to every other for a fare and a movement point."""

from game.games.arkham.state import ArkhamState

TRAIN_FARE = 1


def depots(state: ArkhamState) -> list[str]:
    return [space.id for space in state.spaces.values() if "depot" in space.flags]


def runs_between(state: ArkhamState, start: str, end: str) -> bool:
    return all("depot" in state.spaces[each].flags for each in (start, end))
