"""What every game's staging kit shares: luck that a test dictates, and play a step at a time."""

from collections import deque

from msgspec.structs import astuple

from game.engine import Changed, Checkpoint, Outcome, Table


class Script:
    """A Chance. Each entry of `dice` is one roll: its faces, or the face that all its dice show.

    A card in `draws` comes up as soon as it can. Past the script, `then` decides; without it
    a roll is an error, and a draw gives a `plain` card, or else the first.
    """

    plain = frozenset()

    def __init__(self, dice=(), draws=(), then=None):
        self.dice = deque(dice)
        self.draws = deque(draws)
        self._then = then
        self._roll = None

    def pick(self, stream, number, outcomes):
        is_die = stream.startswith("dice")
        if is_die and (self.dice or self._roll is not None):
            face = self._next_face()
            assert tuple(outcomes) == (1, 2, 3, 4, 5, 6), "that is no die"
            return face
        if not is_die and self.draws and self.draws[0] in outcomes:
            return self.draws.popleft()
        if self._then:
            return self._then.pick(stream, number, outcomes)
        assert not is_die, "dice are rolled that the test does not expect"
        return next((card for card in outcomes if card in self.plain), outcomes[0])

    def end_roll(self):
        assert isinstance(self._roll, int) or not self._roll, "fewer dice than the test expects"
        self._roll = None

    def _next_face(self):
        if self._roll is None:
            entry = self.dice.popleft()
            self._roll = entry if isinstance(entry, int) else deque(entry)
        if isinstance(self._roll, int):
            return self._roll
        assert self._roll, "more dice than the test expects"
        return self._roll.popleft()


class ScriptedTable(Table):
    """Tells the script where one roll ends: at the event that reports it."""

    def __init__(self, rules, setup, script, records=()):
        self._script = script
        super().__init__(rules, setup, script, records)

    def emit(self, state, event):
        self._script.end_roll()
        super().emit(state, event)


class Pausing:
    """Mixed into a game's rules, it makes a table take them for finished after a single step."""

    _has_played = False

    def step(self, table):
        yield from super().step(table)
        self._has_played = True

    def outcome(self, states):
        return Outcome("paused", ()) if self._has_played else super().outcome(states)


class StepByStep:
    """Plays a stage, which has a `setup`, `records` and a `state`, through its real decisions."""

    decision = None
    """None between steps."""
    _step_began = 0

    def emit(self, *events):
        assert self.decision is None, f"nothing can be staged during {self.decision.question}"
        super().emit(*events)

    def go_on(self, **luck):
        """Begin the step that the rules have next."""
        self._start(**luck)
        self._settle()

    def choose(self, kind, *values, dice=(), draws=()):
        """An option, or the only one of a kind whose fields begin with the values."""
        assert self.decision, "nothing is being asked"
        option = self.option(kind, *values) if isinstance(kind, type) else kind
        self._script.dice.extend(dice)
        self._script.draws.extend(draws)
        self._table.choose(option)
        self._settle()

    @property
    def question(self):
        return self.decision.question

    @property
    def topic(self):
        return self.decision.question.topic if self.decision else None

    def option(self, kind, *values):
        matches = self._matching(kind, values)
        assert len(matches) == 1, f"{kind.__name__}{values} among {self.decision.options}"
        return matches[0]

    def options(self, kind):
        return [each for each in self.decision.options if isinstance(each, kind)]

    def values(self, kind):
        """What the options of a kind name: their first field after the seat."""
        return [_values(option)[0] for option in self.options(kind)]

    def why_not(self, kind, *values):
        """The reason for which such an option is shown as barred."""
        assert not self._matching(kind, values), "it is allowed"
        (bar,) = (bar for bar in self.decision.barred if _fits(bar.option, kind, values))
        return bar.reason

    def events(self, kind):
        """Those of the latest step."""
        changes = (each for each in self.records[self._step_began :] if type(each) is Changed)
        return [change.event for change in changes if isinstance(change.event, kind)]

    def _one_step(self, dice, draws):
        """The game's rules with `Pausing` mixed in, and a script of this luck."""
        raise NotImplementedError

    def _matching(self, kind, values):
        return [option for option in self.decision.options if _fits(option, kind, values)]

    def _start(self, dice=(), draws=()):
        assert self.decision is None, f"the step still asks {self.decision.question}"
        self.records.append(Checkpoint())
        self._step_began = len(self.records)
        rules, self._script = self._one_step(dice, draws)
        self._table = ScriptedTable(rules, self.setup, self._script, self.records)

    def _settle(self):
        self.records = self._table.records
        (self.state,) = self._table.states.values()
        self.decision = self._table.decision
        assert not self._script.dice, f"never rolled: {list(self._script.dice)}"
        assert not self._script.draws, f"never drawn: {list(self._script.draws)}"


def _values(option):
    return astuple(option)[1:]


def _fits(option, kind, values):
    return isinstance(option, kind) and _values(option)[: len(values)] == values
