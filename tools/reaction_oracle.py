"""Whether a seat's powers could better a round of his own, found by playing them on forks.

It knows nothing of what any power does, so it can check `reactions`, which thinks it knows.
A round is a trial, a hit, a die with the hit that it brings, or in a fight the Shots, or a lull
with the clash or retreat that follows it.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from copy import copy

from game.engine import Changed, Option, SeededChance, Table
from game.engine.chance import Luck
from game.games.heroes.events import (
    ExchangeAltered,
    ExchangeBegan,
    ExchangeEnded,
    Fell,
    FightEnded,
    Stepped,
    SteppedBack,
    TurnBegan,
)
from game.games.heroes.options import Pass, Retreat, Share, TakeStance, Use
from game.games.heroes.power_targets import power_of
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.table import STATE
from game.games.heroes.state import Fight, HeroesState

Ending = str
"""Who has fallen, or whether the trial was passed. Empty if nobody has fallen."""
IsAsked = Callable[[Table, int], bool]

_RUNS = 40
"""How many short runs are tried, and as many long ones. A late hero's bag allows millions."""


class _Luck:
    """Chance that is the same on every fork, but for one draw that a power makes."""

    def __init__(self, seed: int) -> None:
        self._seeded = SeededChance(seed)
        self.forced: int | None = None
        self.choices = 0
        """How many outcomes the forced draw had."""

    def pick(self, stream: str, number: int, outcomes: Sequence[Luck]) -> Luck:
        if self.forced is None:
            return self._seeded.pick(stream, number, outcomes)
        place, self.forced, self.choices = self.forced, None, len(outcomes)
        return outcomes[place]


class _Round:
    """The rest of a round, on a table of its own."""

    def __init__(self, table: Table, seed: int, retreats: bool) -> None:
        self._seed, self._retreats = seed, retreats
        self._luck = _Luck(seed)
        self.table = table.fork(self._luck)
        self._read = len(self.table.records)
        exchange = self.state.exchange
        assert exchange
        self.exchange = exchange
        self._has_landed = False
        self.ending: Ending | None = None

    @property
    def state(self) -> HeroesState:
        state = self.table.states[STATE]
        assert isinstance(state, HeroesState)
        return state

    def uses(self, seat: int) -> list[Use]:
        decision = self.table.decision
        if decision is None or decision.question.topic != "react":
            return []
        return [option for option in decision.options_of(seat) if isinstance(option, Use)]

    def fork(self) -> "_Round":
        twin = copy(self)
        twin._luck = _Luck(self._seed)
        twin.table = self.table.fork(twin._luck)
        twin._read = len(twin.table.records)
        return twin

    def after(self, use: Use) -> Iterator["_Round"]:
        """Yield the round after a use, once for each way in which its luck could fall."""
        rules = self.table.rules
        assert isinstance(rules, HeroesRules)
        feat = power_of(rules.box.catalogue, use.source, use.number).feat
        place, places = 0, 1
        while place < places:
            twin = self.fork()
            twin._luck.forced = place if feat.do in ("reroll", "pilfer") else None
            twin._choose(use)
            twin._luck.forced = None
            place, places = place + 1, twin._luck.choices
            yield twin

    def let_pass(self, last: int) -> None:
        """Give the least eventful answer, for another seat before `last` if there is any."""
        decision = self.table.decision
        assert decision
        seat = next((each for each in decision.seats if each != last), last)
        options = decision.options_of(seat)
        meek: list[Option] = [
            Pass(seat),
            *([Retreat(seat)] * self._retreats),
            TakeStance(seat, "strike"),
        ]
        if decision.question.topic == "share_damage":
            meek = [max((each for each in options if type(each) is Share), key=lambda s: s.amount)]
        self._choose(next((each for each in meek if each in options), options[0]))

    def _choose(self, option: Option) -> None:
        self.table.choose(option)
        for record in self.table.records[self._read :]:
            if type(record) is Changed and self.ending is None:
                self.ending = self._ending_at(record.event)
        self._read = len(self.table.records)
        decision = self.table.decision
        if self.ending is None and self._has_landed:
            is_open = decision and decision.question.topic in ("share_damage", "share_healing")
            self.ending = None if is_open else ""

    def _ending_at(self, event: object) -> Ending | None:
        stage = self.exchange.stage
        match event:
            case FightEnded():
                return "" if event.how in ("retreat", "leap") else event.how
            case Fell():
                return f"{event.seat} fell"
            case ExchangeAltered():
                self.exchange = event.exchange
            case ExchangeEnded() if stage == "trial":
                return "passed" if self.exchange.passes else "failed"
            case ExchangeEnded():
                self._has_landed = True
            case ExchangeBegan(exchange=following):
                if stage != "lull" and (stage, following.stage) != ("roll", "harm"):
                    return ""
                self.exchange, self._has_landed = following, False
            case Stepped() | SteppedBack() | TurnBegan():
                return ""
        return None


def is_a_miss(
    table: Table, seat: int, is_asked: IsAsked, seed: int, retreats: bool = False
) -> bool:
    """Return whether, from this window on, he is never asked in a round that he could better.

    Only his own rounds count. Everybody else passes, and the dice that are still to come are those
    of the seed.
    """
    first = _Round(table, seed, retreats)
    if not first.exchange.side(seat):
        return False
    quiet = first.fork()
    while quiet.ending is None:
        if quiet.uses(seat) and is_asked(quiet.table, seat):
            return False
        quiet.let_pass(seat)
    fight = first.state.fight
    as_it_is = _worth(quiet.ending, fight, seat)
    return any(_worth(each, fight, seat) > as_it_is for each in _endings(first, seat))


def _worth(ending: Ending, fight: Fight | None, seat: int) -> int:
    """Return how good an ending is for the seat whose round it is."""
    his_win, his_loss = ("lost", "won") if fight and fight.defender == seat else ("won", "lost")
    ranks = {his_loss: -2, "both_fell": -1, f"{seat} fell": -1, "failed": -1, his_win: 1}
    return ranks.get(ending, 0)


def _endings(first: _Round, seat: int) -> Iterator[Ending]:
    """Yield each ending that some run of his powers leads to, trying short runs first."""
    seen, found = set[str](), set[Ending]()
    lines: deque[Iterator[_Round]] = deque([iter([first.fork()])])
    for tried in range(2 * _RUNS):
        line = _next_line(lines, shortest=tried < _RUNS)
        if line is None:
            return
        mark = ""
        while line.ending is None:
            # While the others pass one by one, he faces the same choice again.
            if (uses := line.uses(seat)) and mark != (mark := _mark(line.state)):
                if mark in seen:
                    break
                seen.add(mark)
                lines.append(_after_each(line.fork(), uses))
            line.let_pass(seat)
        if line.ending is not None and line.ending not in found:
            found.add(line.ending)
            yield line.ending


def _after_each(line: _Round, uses: list[Use]) -> Iterator[_Round]:
    for use in uses:
        yield from line.after(use)


def _next_line(lines: deque[Iterator[_Round]], shortest: bool) -> _Round | None:
    end = 0 if shortest else -1
    while lines:
        if line := next(lines[end], None):
            return line
        del lines[end]
    return None


def _mark(state: HeroesState) -> str:
    """Return a key that is the same for the same powers used in any order."""
    sheets = [
        (
            each.wounds,
            each.companion_wounds,
            each.spent,
            sorted(each.used + each.inventory, key=str),
        )
        for each in state.sheets
    ]
    exchange, fight = state.exchange, state.fight
    assert exchange
    sides = [
        (each.die, each.bonus, each.blow, each.incoming, each.shield, each.stance)
        for each in exchange.sides
    ]
    foe = (sorted(fight.hexes), state.sectors[fight.space].wounds) if fight else None
    return repr((sheets, exchange.stage, sides, foe))
