"""Roll to take beans from the pot, and hold to keep them. A 1 puts this turn's beans back."""

from typing import ClassVar

from game.engine import Event, Holder, Option, Outcome, ask, fact, replace, require_known

BEANS = 40
DICE = {"d4": range(1, 5), "d6": range(1, 7)}


class PigState(Holder):
    pot: int = 0
    hand: int = 0
    kept: tuple[int, ...] = ()
    acting: int = 0

    def copy(self):
        return replace(self)


class PigEvent(Event):
    kinds: ClassVar = {}


@fact("dealt")
class Dealt(PigEvent):
    seats: int

    def apply(self, state):
        state.pot, state.kept = BEANS, (0,) * self.seats


@fact("took")
class Took(PigEvent):
    beans: int

    def apply(self, state):
        state.pot -= self.beans
        state.hand += self.beans


@fact("turn_ended")
class TurnEnded(PigEvent):
    def apply(self, state):
        kept = list(state.kept)
        kept[state.acting] += state.hand
        state.kept, state.hand, state.acting = tuple(kept), 0, (state.acting + 1) % len(kept)


class PigOption(Option):
    game: ClassVar = "pig"
    kinds: ClassVar = {}


@fact("roll")
class Roll(PigOption):
    pass


@fact("hold")
class Hold(PigOption):
    pass


class PigRules:
    events: ClassVar = {"pig": PigEvent}
    options: ClassVar = {"pig": PigOption}

    def blank_states(self):
        return {"pig": PigState()}

    def step(self, table):
        state, die = table.states["pig"], table.setup.picks.get("die", "d6")
        if not state.kept:
            require_known("die", [die], DICE)
            table.emit("pig", Dealt(len(table.setup.seats)))
            return
        roll, hold = Roll(state.acting), Hold(state.acting)
        while state.pot and (yield from ask("roll or hold", [roll, hold])) == roll:
            face = table.pick(f"dice.{state.acting}", DICE[die])
            if face == 1 and "merciful" not in table.setup.options:
                table.emit("pig", Took(-state.hand))
                break
            table.emit("pig", Took(min(face, state.pot)))
        table.emit("pig", TurnEnded())

    def outcome(self, states):
        state = states["pig"]
        if not state.kept or state.pot or state.hand:
            return None
        best = (seat for seat, beans in enumerate(state.kept) if beans == max(state.kept))
        return Outcome("empty pot", tuple(best))
