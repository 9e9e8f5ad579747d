"""Snapshots of a log, so that going back costs the same however long it is."""

from bisect import bisect_right
from collections.abc import Sequence

from game.engine.facts import State
from game.engine.records import Checkpoint, Drawn, Record, fold
from game.engine.values import Holder

_SPACING = 1000
"""Records between snapshots: a millisecond or two of folding."""


class Snapshot(Holder):
    """The table as it stood after `length` of its records."""

    states: dict[str, State]
    draws: dict[str, int]
    length: int = 0

    def copy(self) -> "Snapshot":
        states = {name: state.copy() for name, state in self.states.items()}
        return Snapshot(states, self.draws.copy(), self.length)

    def catch_up(self, records: Sequence[Record], length: int) -> None:
        passed = records[self.length : length]
        fold(self.states, passed)
        for record in passed:
            if type(record) is Drawn:
                self.draws[record.stream] = self.draws.get(record.stream, 0) + 1
        self.length = length


class History:
    """Snapshots at some of the checkpoints of one log, which its owner passes in."""

    def __init__(self, first: Snapshot) -> None:
        self._kept = [first]
        self.due = first.length + _SPACING
        """The length of the log from which the next snapshot is wanted."""

    @classmethod
    def of(cls, blank_states: dict[str, State]) -> "History":
        return cls(Snapshot(blank_states, {}))

    def at(self, records: Sequence[Record], length: int) -> Snapshot:
        """Return a new snapshot of the table after the first `length` records."""
        snapshot = self._kept[self._count_within(length) - 1].copy()
        while (place := _next_checkpoint(records, self.due, length)) is not None:
            snapshot.catch_up(records, place)
            self.keep(snapshot)
        snapshot.catch_up(records, length)
        return snapshot

    def keep(self, snapshot: Snapshot) -> None:
        """Store a copy of a snapshot that was taken at a checkpoint."""
        self._kept.append(snapshot.copy())
        self.due = snapshot.length + _SPACING

    def forget_after(self, length: int) -> None:
        """Drop the snapshots taken after the first `length` records."""
        del self._kept[self._count_within(length) :]
        self.due = self._kept[-1].length + _SPACING

    def copy(self) -> "History":
        twin = History(self._kept[-1])
        twin._kept = self._kept.copy()
        return twin

    def _count_within(self, length: int) -> int:
        return bisect_right(self._kept, length, key=lambda snapshot: snapshot.length)


def _next_checkpoint(records: Sequence[Record], least: int, most: int) -> int | None:
    lengths = range(least, most + 1)
    return next((each for each in lengths if type(records[each - 1]) is Checkpoint), None)
