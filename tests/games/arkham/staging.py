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

from game.engine import Changed, Checkpoint, SeededChance
from game.games.arkham.events import CheckBegan, TurnBegan
from game.games.arkham.options import HaveEncounter, Walk
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.table import STATE
from tests.games.arkham.scripted import HIT, MISS, OneStep, Script
from tests.games.arkham.stage import Stage
from tests.staging import ScriptedTable, StepByStep

__all__ = ["HIT", "MISS", "Town"]


class Town(StepByStep, Stage):
    visits = None

    def table(self, phase, seat=0, *, dice=(), draws=(), seed=0):
        """A whole game's table at the start of this step. The seed follows the script."""
        records = [*self.records, Changed(STATE, TurnBegan(phase, seat)), Checkpoint()]
        script = Script(dice, draws, then=SeededChance(seed))
        return ScriptedTable(
            ArkhamRules(self.box, self.visits, self.goal), self.setup, script, records
        )

    # Playing

    def begin(self, phase, seat=0, **luck):
        self.emit(TurnBegan(phase, seat))
        self.go_on(**luck)

    def skip_to(self, phase, seat=0, **luck):
        """Everybody stands still and declines until this step is next; then it begins."""
        while self.decision or self.next_step != (phase, seat):
            assert self.state.ending is None, "the game is over"
            if self.decision:
                self.choose(self.decision.options[0 if self.topic == "upkeep" else -1])
            else:
                self.go_on()
        self.go_on(**luck)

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
    def next_step(self):
        assert self.decision is None, f"the step still asks {self.decision.question}"
        return self.state.phase, self.state.acting

    @property
    def outcome(self):
        return ArkhamRules(self.box).outcome({STATE: self.state})

    @property
    def checks(self):
        """Those of the latest step, as they began."""
        return [event.check for event in self.events(CheckBegan)]

    def kinds_at(self, space):
        return [each.kind for each in self.state.monsters.values() if each.space == space]

    def _one_step(self, dice, draws):
        return OneStep(self.box, self.visits, self.goal), Script(dice, draws)


def arkhams_own(box):
    """The investigators who need no far town."""
    return [who for who, entry in box.catalogue.investigators.items() if not entry.needs]
