"""Luck that a test dictates, and a table that stops after each step."""

from collections import deque

from game.arkham.rules import ArkhamRules
from game.engine import Outcome, Table
from tests.arkham.plain_cards import CALM

HIT = 6
MISS = 1
_PLAIN_DRAWS = frozenset(("ghoul", *CALM))


class Script:
    """A Chance. Each entry of `dice` is one roll: its faces, or the face that all its dice show.

    A card in `draws` comes up as soon as it can. Past the script, `then` decides; without it
    a roll is an error, and a draw gives the plainest card.
    """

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
        return next((card for card in outcomes if card in _PLAIN_DRAWS), outcomes[0])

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


class OneStep(ArkhamRules):
    """The real rules, which a table takes for finished after a single step."""

    _has_played = False

    def step(self, table):
        yield from super().step(table)
        self._has_played = True

    def outcome(self, states):
        return Outcome("paused", ()) if self._has_played else super().outcome(states)
