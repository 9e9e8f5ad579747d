"""Stage a position of Hero of Heroes, and play it through its real decisions.

    road = Road(seats=2)
    road.monster("wolf", at="s2", health=2)
    road.go_to("s2", dice=[WIN])
    road.strike(dice=[WIN])
    assert road.sheet.experience == 2

A road stops after each step, where more can be staged, and checks there that no piece was made or
lost and that nothing is left hanging. Every call that plays takes the `dice` and `draws` that it
will meet (see `Script`), and fails unless it meets exactly those. A round of a fight is one roll:
the attacker's die and the defender's. If a call has dice left when a fighter is asked for nothing
but his stance, he strikes.

For a bot or the window, `road.table()` is an ordinary table that plays on from here, and
`Road(["huntsman", "fool"], box=open_box())` has the built-in cards and tracks.
"""

from types import SimpleNamespace

from game.engine import Changed, Checkpoint, SeededChance
from game.games.heroes.events import AdventureEnded, Stepped, TurnBegan
from game.games.heroes.exchange import MONSTER
from game.games.heroes.options import FightItOut, Pass, RollDie, TakeStance, Use, Walk
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.table import STATE
from tests.games.heroes import invariants as laws
from tests.games.heroes.stage import OneStep, Stage
from tests.staging import Script, ScriptedTable, StepByStep

WIN = (6, 1)
LOSE = (1, 6)
TIE = (3, 3)


def _asks_only_a_stance(decision):
    return all(isinstance(each, TakeStance | FightItOut) for each in decision.options)


class Road(StepByStep, Stage):
    def table(self, seat=None, *, dice=(), draws=(), seed=0):
        """A whole campaign's table, on which the seed follows the script.

        It stands at the decision being asked; between steps, at the next or at this seat's turn.
        """
        records = list(self.records)
        if seat is not None:
            assert self.decision is None, f"the step still asks {self.question}"
            records.append(Changed(STATE, TurnBegan(seat)))
        if self.decision is None:
            records.append(Checkpoint())
        script = Script(dice, draws, then=SeededChance(seed))
        return ScriptedTable(HeroesRules(self.box), self.setup, script, records)

    # Playing

    def begin(self, seat=0, **luck):
        self.emit(TurnBegan(seat))
        self.go_on(**luck)

    def go_to(self, space, seat=0, dice=(), draws=()):
        """His turn begins, he rolls a 6 and walks there, and until then nobody does more."""
        self.emit(TurnBegan(seat))
        self._start([6, *dice], draws)
        table = self._table
        while not any(type(getattr(each, "event", 0)) is Stepped for each in self._latest()):
            options = table.decision.options
            ways = [each for each in options if isinstance(each, Walk) and each.space == space]
            assert ways or table.decision.question.topic != "move", f"{space} is out of reach"
            table.choose((ways or [each for each in options if type(each) in (RollDie, Pass)])[0])
        self._settle()

    def meet(self, *effects, **luck):
        """He walks to s2, where a location has these effects."""
        self.location(*effects)
        self.go_to("s2", **luck)

    def walk(self, space, **luck):
        self.choose(next(way for way in self.options(Walk) if way.space == space), **luck)

    def use(self, target, by=0, number=1, source=None, **luck):
        """One of his abilities, unless the `source` is an item or a companion."""
        self.choose(Use(by, source or self.sheets[by].who, number, target), **luck)

    def take(self, stance, answer="strike", **luck):
        """The attacker takes a stance, and in a duel the defender answers it."""
        fight = self.state.fight
        if fight.defender == MONSTER:
            self.choose(TakeStance(fight.attacker, stance), **luck)
        else:
            self.choose(TakeStance(fight.attacker, stance))
            self.choose(TakeStance(fight.defender, answer), **luck)

    def fight_on(self, *rounds):
        """He strikes in each of these rounds."""
        for dice in rounds:
            self.strike(dice=[dice])

    def strike(self, **luck):
        self.take("strike", **luck)

    def all_pass(self, **luck):
        """Everybody who is asked in this window passes."""
        assert self.topic == "react", f"no window is open, but {self.topic}"
        *others, last = self.decision.seats
        for seat in others:
            self.choose(Pass(seat))
        self.choose(Pass(last), **luck)

    def into_the_round(self, dice):
        """From the lull before a round to the window after its roll."""
        if self.topic == "react":
            self.all_pass(dice=[dice])
        else:
            self.strike(dice=[dice])
        assert (self.topic, self.stage) == ("react", "clash")

    def let_it_be(self, dice=(), draws=()):
        """Everybody passes, for as long as passing is an answer."""
        self._script.dice.extend(dice)
        self._script.draws.extend(draws)
        table = self._table
        while (
            table.decision and (passing := Pass(table.decision.seats[0])) in table.decision.options
        ):
            table.choose(passing)
        self._settle()

    def end_adventure(self, winner=0):
        """The track is cleared, and Trade is next."""
        self.emit(AdventureEnded(winner, "slay"))
        self.go_on()

    def open_the_next(self, winner=0, **luck):
        """The adventure ends, nobody trades, and the next opens as far as its first question."""
        if self.state.phase == "turn":
            self.emit(AdventureEnded(winner, "slay"))
        while self.state.phase != "opening":
            self.go_on()
            self.let_it_be()
        self.go_on(**luck)

    # Reading

    def health(self, seat=0):
        return self.position.health(self.sheets[seat])

    def mana(self, seat=0):
        return self.position.mana(self.sheets[seat])

    def sector(self, space="s2"):
        return self.state.sectors[space]

    def aims(self, by=0, number=1):
        """Those on whom he may now use this ability."""
        his = (by, self.sheets[by].who, number)
        uses = self.options(Use) if self.decision else ()
        return [use.target for use in uses if (use.seat, use.source, use.number) == his]

    @property
    def stage(self):
        return self.state.exchange.stage if self.state.exchange else None

    @property
    def destinations(self):
        return [way.space for way in self.options(Walk)]

    @property
    def won(self):
        """Who has won the latest adventure, and how; None while it goes on."""
        results = self.state.results
        return (results[-1].winner, results[-1].ending) if results else None

    @property
    def outcome(self):
        return HeroesRules(self.box).outcome({STATE: self.state})

    def _latest(self):
        return self._table.records[self._step_began :]

    def _one_step(self, dice, draws):
        return OneStep(self.box), Script(dice, draws)

    def _settle(self):
        table = self._table
        while self._script.dice and table.decision and _asks_only_a_stance(table.decision):
            table.choose(TakeStance(table.decision.seats[0], "strike"))
        super()._settle()
        game, states = SimpleNamespace(rules=self._table.rules), self._table.states
        assert laws.pieces_on_the_table(states) == laws.pieces_in_the_box(game, states)
        assert list(laws.faults(game, states)) == []
        if self.decision is None:
            assert list(laws.faults_between_steps(game, states)) == []
