"""A game in progress: its states, its log, and the decision that it waits for."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.chance import Chance, Luck
from game.engine.decisions import Decision, Flow, IllegalChoice
from game.engine.facts import Event, Option, State
from game.engine.records import Changed, Checkpoint, Chosen, Drawn, Record, fold
from game.engine.rules import Outcome, Rules, Setup

_CHECKPOINT = Checkpoint()


class Diverged(Exception):
    """Today's rules play the open step differently from the log."""

    def __init__(self, checkpoint: int) -> None:
        super().__init__("the unfinished step no longer plays out as it was recorded")
        self.checkpoint = checkpoint
        """How many records come before the step. A table can be resumed from those."""


@dataclass(slots=True)
class _Snapshot:
    """The table as it stood after `length` of its records."""

    states: dict[str, State]
    draws: Counter[str]
    length: int = 0

    def copy(self) -> "_Snapshot":
        states = {name: state.copy() for name, state in self.states.items()}
        return _Snapshot(states, self.draws.copy(), self.length)

    def catch_up(self, records: Sequence[Record], length: int) -> None:
        passed = records[self.length : length]
        fold(self.states, passed)
        self.draws.update(record.stream for record in passed if type(record) is Drawn)
        self.length = length


class Table:
    """Always over, or waiting for an answer to `decision`.

    A suspended step is never stored or copied. Any moment is the last checkpoint and the
    choices and luck since, which is how a table is loaded, rewound and forked.
    """

    rules: Rules
    setup: Setup
    states: dict[str, State]
    records: list[Record]
    decision: Decision | None

    def __init__(
        self, rules: Rules, setup: Setup, chance: Chance, records: Sequence[Record] = ()
    ) -> None:
        """Start a game, or resume the one that the records tell of. May raise Diverged."""
        checkpoint = _last_checkpoint(records)
        snapshot = _Snapshot(rules.blank_states(), Counter())
        snapshot.catch_up(records, checkpoint)
        self._sit_down(rules, setup, chance, snapshot, records)

    def choose(self, option: Option, automatic: bool = False) -> None:
        """The one way in for mouse, keyboard, bots and tests."""
        if self.decision is None:
            raise IllegalChoice("the game is over")
        if option not in self.decision.options and option not in self.decision.asides:
            raise IllegalChoice(f"{option} is not among the options")
        self.records.append(Chosen(option, automatic))
        try:
            self.decision = self._flow.send(option)
        except StopIteration:
            self.decision = None

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.states)

    def fork(self, chance: Chance) -> "Table":
        """The same moment on a table of its own, whose log starts at the last checkpoint."""
        self._snapshot.catch_up(self.records, self._checkpoint)
        snapshot = self._snapshot.copy()
        snapshot.length = 0
        fork = object.__new__(Table)
        fork._sit_down(self.rules, self.setup, chance, snapshot, self.records[self._checkpoint :])
        return fork

    def emit(self, state: str, event: Event[Any]) -> None:
        """For rules: the only way in which a state changes."""
        event.apply(self.states[state])
        self.records.append(Changed(state, event))

    def pick(self, stream: str, outcomes: Sequence[Luck]) -> Luck:
        """For rules: the only source of luck."""
        if self._recorded_luck:
            recorded = self._recorded_luck.popleft()
            if recorded.stream != stream or recorded.outcome not in outcomes:
                raise Diverged(self._resumed_at)
            outcome = outcomes[outcomes.index(recorded.outcome)]
        else:
            outcome = self._chance.pick(stream, self._draws[stream], outcomes)
        self._draws[stream] += 1
        self.records.append(Drawn(stream, outcome))
        return outcome

    def _sit_down(
        self,
        rules: Rules,
        setup: Setup,
        chance: Chance,
        snapshot: _Snapshot,
        records: Sequence[Record],
    ) -> None:
        self.rules = rules
        self.setup = setup
        self._chance = chance
        # The snapshot lags behind, and catches up only when a fork needs it.
        self._snapshot = snapshot
        self._checkpoint = self._resumed_at = snapshot.length
        live = snapshot.copy()
        self.states = live.states
        self._draws = live.draws
        self.records = list(records[: snapshot.length])
        self._replay(records[snapshot.length :])

    def _replay(self, step: Sequence[Record]) -> None:
        start = self._resumed_at
        self._recorded_luck = deque(record for record in step if type(record) is Drawn)
        self._flow = self._play()
        self.decision = next(self._flow, None)
        try:
            for record in step:
                if type(record) is Chosen:
                    self.choose(*record)
        except IllegalChoice:
            raise Diverged(start) from None
        # A log may break off between two decisions; the rules have then written the rest.
        if self.records[start : start + len(step)] != list(step):
            raise Diverged(start)

    def _play(self) -> Flow[None]:
        while self.rules.outcome(self.states) is None:
            yield from self.rules.step(self)
            self.records.append(_CHECKPOINT)
            self._checkpoint = len(self.records)


def _last_checkpoint(records: Sequence[Record]) -> int:
    for index in reversed(range(len(records))):
        if type(records[index]) is Checkpoint:
            return index + 1
    return 0
