"""A game small enough to read at a glance: two seats roll in turn until they have 30 points."""

from typing import ClassVar

import pytest

from game.engine import (
    Event,
    Holder,
    Option,
    Outcome,
    Seat,
    SeededChance,
    Setup,
    Table,
    ask,
    fact,
    replace,
)


class Tally(Holder):
    points: int = 0
    turns: int = 0

    def copy(self):
        return replace(self)


class RaceEvent(Event):
    kinds: ClassVar = {}


class RaceOption(Option):
    game: ClassVar = "race"
    kinds: ClassVar = {}


@fact("scored")
class Scored(RaceEvent):
    points: int

    def apply(self, state):
        state.points += self.points


@fact("turn_ended")
class TurnEnded(RaceEvent):
    def apply(self, state):
        state.turns += 1


@fact("act")
class Act(RaceOption):
    deed: str


class Race:
    events: ClassVar = {"race": RaceEvent}
    options: ClassVar = {"race": RaceOption}
    act = Act

    def __init__(self, bonus=0, faces=(1, 2, 3, 4, 5, 6), deeds=("roll", "think", "stop")):
        self.bonus, self.faces, self.deeds = bonus, faces, deeds

    def blank_states(self):
        return {"race": Tally()}

    def step(self, table):
        seat = table.states["race"].turns % 2
        options = [Act(seat, deed) for deed in self.deeds]
        while (deed := (yield from ask("what now", options)).deed) != "stop":
            if deed == "roll":
                table.emit("race", Scored(table.pick("die", self.faces) + self.bonus))
        table.emit("race", TurnEnded())

    def outcome(self, states):
        return Outcome("reached", (0,)) if states["race"].points >= 30 else None


@pytest.fixture
def race():
    return Race


@pytest.fixture
def table():
    return Table(Race(), Setup((Seat(), Seat(bot="random"))), SeededChance(1))


@pytest.fixture
def play():
    def play(table, *deeds):
        for deed in deeds:
            table.choose(Act(table.decision.seats[0], deed))
        return table

    return play
