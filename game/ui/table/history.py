"""The states at earlier checkpoints, so that going back costs the same however long the game."""

from collections.abc import Mapping, Sequence

from game.engine import Checkpoint, Record, State, fold

_SPACING = 200


class History:
    def __init__(self, blank_states: Mapping[str, State]) -> None:
        self._kept: list[tuple[int, Mapping[str, State]]] = [(0, blank_states)]

    def forget_after(self, length: int) -> None:
        """The records after so many have been taken back."""
        while self._kept[-1][0] > length:
            self._kept.pop()

    def at_or_before(self, records: Sequence[Record], length: int) -> tuple[int, dict[str, State]]:
        """A checkpoint's place in the records, and a copy of the states there."""
        start, states = self._kept[-1]
        for index in range(start + _SPACING, length):
            if index >= start + _SPACING and type(records[index]) is Checkpoint:
                states = _copy(states)
                fold(states, records[start : index + 1])
                start = index + 1
                self._kept.append((start, states))
        start, states = next(each for each in reversed(self._kept) if each[0] <= max(0, length))
        return start, _copy(states)


def _copy(states: Mapping[str, State]) -> dict[str, State]:
    return {name: state.copy() for name, state in states.items()}
