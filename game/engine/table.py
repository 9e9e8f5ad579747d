"""A game in progress: its states, its log, and the decision that it waits for."""

from collections import deque
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from game.engine.chance import Chance, Luck
from game.engine.decisions import Decision, Flow, IllegalChoice
from game.engine.facts import Event, Option, State
from game.engine.history import History, Snapshot
from game.engine.old_names import id_from_words
from game.engine.records import Changed, Checkpoint, Chosen, Drawn, Record, last_checkpoint
from game.engine.rules import HearsInterjections, Outcome, Rules, Setup
from game.engine.values import Value, replace

_CHECKPOINT = Checkpoint()


class Diverged(Exception):
    """Today's rules play the open step differently from the log."""

    def __init__(self, checkpoint: int) -> None:
        super().__init__("the unfinished step no longer plays out as it was recorded")
        self.checkpoint = checkpoint
        """How many records come before the step. A table can be resumed from those."""


class Bookmark(Value):
    setup: Setup
    snapshot: Snapshot
    """The table at the last checkpoint. Tables share it, so nobody may change it."""
    step: tuple[Record, ...]


class Table:
    """A game in progress, which is always either over or waiting for an answer to `decision`.

    A suspended step is never stored or copied. Any moment is the last checkpoint and the choices
    and luck since, which is how a table is loaded, rewound and forked.
    """

    rules: Rules
    setup: Setup
    states: dict[str, State]
    records: list[Record]
    decision: Decision | None
    answered: dict[int, Any]
    """The question behind each choice of the open step, by its place in the records."""
    history: History
    _snapshot: Snapshot
    _checkpoint: int

    def __init__(
        self,
        rules: Rules,
        setup: Setup,
        chance: Chance,
        records: Sequence[Record] = (),
        history: History | None = None,
    ) -> None:
        """Start a game, or resume the one that the records tell of. May raise Diverged.

        A history of these records spares folding them again.
        """
        self.rules = rules
        self.setup = setup
        self._chance = chance
        self.records = list(records)
        self.history = history.copy() if history else History.of(rules.blank_states())
        self.go_back(len(records))

    def go_back(self, length: int) -> None:
        """Rewind to the first `length` records. After Diverged, rewind to its checkpoint."""
        checkpoint = last_checkpoint(self.records, length)
        step = self.records[checkpoint:length]
        del self.records[checkpoint:]
        self.history.forget_after(checkpoint)
        self._resume(self.history.at(self.records, checkpoint), step)

    def choose(self, option: Option, automatic: bool = False, motive: str = "") -> None:
        """Answer the open decision, and play on to the next. Raises IllegalChoice."""
        if self.decision is None:
            raise IllegalChoice("the game is over")
        interjection = self._interjection(option) if option.interjects else None
        if not (interjection or self.decision.allows(option)):
            raise IllegalChoice(f"{option} is not among the options")
        self.answered[len(self.records)] = self.decision.question
        self.records.append(Chosen(option, automatic, motive))
        if interjection:
            interjection()
            # What is cached for a decision goes by its identity, and may no longer hold.
            self.decision = replace(self.decision)
            return
        try:
            self.decision = self._flow.send(option)
        except StopIteration:
            self.decision = None

    def _interjection(self, option: Option) -> Callable[[], None] | None:
        rules, decision = self.rules, self.decision
        if decision and option.seat in decision.seats and isinstance(rules, HearsInterjections):
            return rules.interject(self, option)
        return None

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.states)

    @property
    def draws(self) -> int:
        """The number of random draws since the deal. A fork goes on counting."""
        return sum(self._draws.values())

    def bookmark(self) -> Bookmark:
        """Return this moment without its future luck, in a form that another process can take."""
        if self._snapshot.length < self._checkpoint:
            # A fork shares its first snapshot with its history, which must not see it change.
            self._snapshot = self._snapshot.copy()
            self._snapshot.catch_up(self.records, self._checkpoint)
        snapshot = replace(self._snapshot, length=0)
        return Bookmark(self.setup, snapshot, tuple(self.records[self._checkpoint :]))

    def fork(self, chance: Chance) -> "Table":
        """Return a separate table at the same moment, whose log starts at the last checkpoint."""
        return Table.at(self.rules, self.bookmark(), chance)

    def seen_as(self, rules: Rules) -> "Table":
        """Return a view of this table under other rules, for reading and forking only."""
        view = copy(self)
        view.rules = rules
        return view

    @staticmethod
    def at(rules: Rules, bookmark: Bookmark, chance: Chance) -> "Table":
        table = object.__new__(Table)
        table.rules, table.setup, table._chance = rules, bookmark.setup, chance
        table.records = []
        table.history = History(bookmark.snapshot)
        table._resume(bookmark.snapshot, bookmark.step)
        return table

    def emit(self, state: str, event: Event[Any]) -> None:
        """Apply an event to the named state and log it. Only rules call this."""
        event.apply(self.states[state])
        self.records.append(Changed(state, event))

    def annotate(self, state: str, event: Event[Any]) -> None:
        """Log an event that changes nothing, unless a log that is being replayed lacks it.

        So a card can gain words that a log points to, and saves made before then still replay.
        """
        record, place = Changed(state, event), len(self.records) - self._resumed_at
        if place >= len(self._replayed) or self._replayed[place] == record:
            self.records.append(record)

    def pick(self, stream: str, outcomes: Sequence[Luck]) -> Luck:
        """Draw one of the outcomes from a stream and log it. Only rules call this."""
        number = self._draws.get(stream, 0)
        if self._recorded_luck:
            record = self._recorded_luck.popleft()
            outcome = self._redraw(record, stream, outcomes)
        else:
            outcome = self._chance.pick(stream, number, outcomes)
            record = Drawn(stream, outcome)
        self._draws[stream] = number + 1
        self.records.append(record)
        return outcome

    def _redraw(self, record: Drawn, stream: str, outcomes: Sequence[Luck]) -> Luck:
        """Return the outcome that a record names: by its id, or in an old record by words."""
        drawn = record.outcome
        if isinstance(drawn, str) and drawn not in outcomes:
            drawn = id_from_words(drawn)
        if record.stream != stream or drawn not in outcomes:
            raise Diverged(self._resumed_at)
        return outcomes[outcomes.index(drawn)]

    def _rechoose(self, record: Chosen) -> None:
        """Play a recorded answer. One that holds words in place of an id stays so in the log."""
        place, option = len(self.records), record.option
        if self.decision and not self.decision.allows(option):
            option = option.with_ids()
        self.choose(option, record.automatic, record.motive)
        self.records[place] = record

    def _resume(self, snapshot: Snapshot, step: Sequence[Record]) -> None:
        # The snapshot lags behind, and catches up only when a fork needs it.
        self._snapshot = snapshot
        self._checkpoint = self._resumed_at = snapshot.length
        live = snapshot.copy()
        self.states = live.states
        self._draws = live.draws
        self.answered = {}
        self._replay(step)

    def _replay(self, step: Sequence[Record]) -> None:
        start, self._replayed = self._resumed_at, step
        self._recorded_luck = deque(record for record in step if type(record) is Drawn)
        self._flow = self._play()
        self.decision = next(self._flow, None)
        try:
            for record in step:
                if type(record) is Chosen:
                    self._rechoose(record)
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
            self.answered.clear()
            if self._checkpoint >= self.history.due:
                self.history.keep(Snapshot(self.states, self._draws, self._checkpoint))
