"""Stage a position of Arkham Gates, and play it through its real decisions.

    town = Town(seats=2)
    town.explore("yuggoth", at="woods")
    town.begin("encounters")
    town.choose(Close, "lore", dice=[HIT])
    assert town.sheet.gate_trophies == ("yuggoth",)

A town stops after each step, where more can be staged. Every call that plays takes the `dice`
and `draws` that it will meet (see `Script`), and fails unless it meets exactly those.
For a bot or the window, `town.table("movement")` is an ordinary table that plays on from here,
and `Town(box=open_box())` uses the built-in cards.
"""

from dataclasses import fields as fields_of

from game.arkham.events import CheckBegan, TurnBegan
from game.arkham.options import HaveEncounter, Walk
from game.arkham.rules import ArkhamRules
from game.arkham.rules.table import STATE
from game.engine import Changed, Checkpoint, SeededChance
from tests.arkham.scripted import HIT, MISS, OneStep, Script, ScriptedTable
from tests.arkham.stage import Stage

__all__ = ["HIT", "MISS", "Town"]


class Town(Stage):
    decision = None
    """None between steps."""
    visits = None
    _step_began = 0

    def emit(self, *events):
        assert self.decision is None, f"nothing can be staged during {self.decision.question}"
        super().emit(*events)

    def table(self, phase, seat=0, *, dice=(), draws=(), seed=0):
        """A whole game's table at the start of this step. The seed follows the script."""
        records = [*self.records, Changed(STATE, TurnBegan(phase, seat)), Checkpoint()]
        script = Script(dice, draws, then=SeededChance(seed))
        return ScriptedTable(ArkhamRules(self.box, self.visits), self.setup, script, records)

    # Playing

    def begin(self, phase, seat=0, **luck):
        self.emit(TurnBegan(phase, seat))
        self.go_on(**luck)

    def go_on(self, **luck):
        """Begin the step that the rules have next."""
        self._start(**luck)
        self._settle()

    def skip_to(self, phase, seat=0, **luck):
        """Everybody stands still and declines until this step is next; then it begins."""
        while self.decision or self.next_step != (phase, seat):
            assert self.state.ending is None, "the game is over"
            if self.decision:
                self.choose(self.decision.options[0 if self.topic == "upkeep" else -1])
            else:
                self.go_on()
        self.go_on(**luck)

    def choose(self, kind, *values, dice=(), draws=()):
        """An option, or the only one of a kind whose fields begin with the values."""
        assert self.decision, "nothing is being asked"
        option = self.option(kind, *values) if isinstance(kind, type) else kind
        self._script.dice.extend(dice)
        self._script.draws.extend(draws)
        self._table.choose(option)
        self._settle()

    def walk(self, space, **luck):
        self.choose(next(way for way in self.options(Walk) if way.space == space), **luck)

    def mythos(self, *effects, dice=(), draws=(), **fields):
        """A Mythos phase with this card: a Headline with these effects, unless it has a `kind`."""
        fields = {"effects": effects, **fields} if effects else fields
        name = self.write("mythos", f"omen_{len(self.records)}", **fields)
        self.begin("mythos", self.state.first, dice=dice, draws=[name, *draws])
        return name

    def encounter(self, *effects, seat=0, dice=(), draws=()):
        """He has an encounter with these effects, in his location or Other World.

        It stays in the deck, so he meets it again if he is there for a later encounter.
        """
        space = self.sheets[seat].space
        name = f"tale_{len(self.records)}"
        if world := self.state.world_of(space):
            self.write("world_encounters", name, world=world, effects=effects)
        else:
            self.write("encounters", name, location=space, effects=effects)
        self.emit(TurnBegan("other_worlds" if world else "encounters", seat))
        self._start(dice, [name, *draws])
        if self._table.decision and self._table.decision.question.topic == "visit":
            self._table.choose(HaveEncounter(seat))
        self._settle()
        return name

    # Reading

    @property
    def question(self):
        return self.decision.question

    @property
    def topic(self):
        return self.decision.question.topic if self.decision else None

    @property
    def next_step(self):
        assert self.decision is None, f"the step still asks {self.decision.question}"
        return self.state.phase, self.state.acting

    @property
    def outcome(self):
        return ArkhamRules(self.box).outcome({STATE: self.state})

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
        (reason,) = (why for option, why in self.decision.barred if _fits(option, kind, values))
        return reason

    def events(self, kind):
        """Those of the latest step."""
        changes = (each for each in self.records[self._step_began :] if type(each) is Changed)
        return [change.event for change in changes if isinstance(change.event, kind)]

    @property
    def checks(self):
        """Those of the latest step, as they began."""
        return [event.check for event in self.events(CheckBegan)]

    def kinds_at(self, space):
        return [each.kind for each in self.state.monsters.values() if each.space == space]

    def _matching(self, kind, values):
        return [option for option in self.decision.options if _fits(option, kind, values)]

    def _start(self, dice=(), draws=()):
        assert self.decision is None, f"the step still asks {self.decision.question}"
        self.records.append(Checkpoint())
        self._step_began = len(self.records)
        self._script = Script(dice, draws)
        rules = OneStep(self.box, self.visits)
        self._table = ScriptedTable(rules, self.setup, self._script, self.records)

    def _settle(self):
        self.records = self._table.records
        self.state = self._table.states[STATE]
        self.decision = self._table.decision
        assert not self._script.dice, f"never rolled: {list(self._script.dice)}"
        assert not self._script.draws, f"never drawn: {list(self._script.draws)}"


def _values(option):
    return tuple(getattr(option, field.name) for field in fields_of(option)[1:])


def _fits(option, kind, values):
    return isinstance(option, kind) and _values(option)[: len(values)] == values
