"""The table as the rules of Hero of Heroes use it, and the ways in which play is cut short."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from game.engine import Barred, Event, Flow, State, ask
from game.engine.chance import Luck
from game.games.heroes.cards.catalogue import Catalogue
from game.games.heroes.cards.effects import Effects
from game.games.heroes.cards.terms import Ending
from game.games.heroes.events import (
    GloryChanged,
    GoalMarked,
    HeroesEvent,
    QuarryMissed,
    QuarryRan,
    Rule,
)
from game.games.heroes.exchange import FACES, MONSTER, Exchange
from game.games.heroes.options import Answer, Question
from game.games.heroes.position import Position
from game.games.heroes.state import Fight, HeroesState, Sheet

STATE = "heroes"
_O = TypeVar("_O", bound=Answer)


class TurnOver(Exception):
    """A hero has fallen, leapt or retreated. Whatever he was doing is over."""


class FightEscaped(Exception):
    """A hero is carried out of the fight."""

    def __init__(self, seat: int) -> None:
        self.seat = seat


class AdventureWon(Exception):
    """The adventure is won, and play stops at once."""

    def __init__(self, seat: int, ending: Ending) -> None:
        self.seat = seat
        self.ending: Ending = ending


def catching_turn_over(flow: Flow[object]) -> Flow[None]:
    """Play one hero's part of a procedure, so that his TurnOver ends only that part."""
    with suppress(TurnOver):
        yield from flow


def followed_by(flow: Flow[None], sequel: Flow[None]) -> Flow[None]:
    """Play one procedure and then another, even if the first ends a fight or a turn."""
    try:
        yield from flow
    except (FightEscaped, TurnOver):
        yield from sequel
        raise
    yield from sequel


Resolver = Callable[["HeroesTable", Sheet, Effects, str], Flow[None]]


class EngineTable(Protocol):
    """What the rules use of the engine's table."""

    @property
    def states(self) -> Mapping[str, State]: ...

    def emit(self, state: str, event: Event[Any]) -> None: ...

    def pick(self, stream: str, outcomes: Sequence[Luck]) -> Luck: ...


class HeroesTable(Position):
    def __init__(self, table: EngineTable, catalogue: Catalogue, resolver: Resolver) -> None:
        state = table.states[STATE]
        assert isinstance(state, HeroesState)
        super().__init__(catalogue, state)
        self._table = table
        self._resolver = resolver
        self.emit: Callable[[HeroesEvent], None] = partial(table.emit, STATE)

    @property
    def exchange(self) -> Exchange:
        assert self.state.exchange
        return self.state.exchange

    @property
    def fight(self) -> Fight:
        assert self.state.fight
        return self.state.fight

    def resolve(self, sheet: Sheet, effects: Effects, cause: str) -> Flow[None]:
        """Play effects on a hero. Rules call this, since importing `effects` would be circular."""
        return self._resolver(self, sheet, effects, cause)

    def roll(self, who: int) -> int:
        return self._table.pick("dice" if who == MONSTER else f"dice.{who}", FACES)

    def pick(self, stream: str, outcomes: Sequence[Luck]) -> Luck:
        return self._table.pick(stream, outcomes)

    def deal(self, stream: str, cards: Sequence[str], count: int) -> tuple[str, ...]:
        """Pick so many of the cards, or all if there are no more."""
        left = list(cards)
        if len(left) <= count:
            return tuple(left)
        return tuple(left.pop(left.index(self.pick(stream, left))) for _ in range(count))

    def credit(self, seat: int, mark: str, glory: int) -> None:
        """Credit a hero with a step of the goal, and pay him for it."""
        self.emit(GoalMarked(seat, mark))
        self.emit(GloryChanged(seat, glory, Rule.GOAL))

    def move_quarry(self, space: str) -> None:
        self.emit(QuarryRan(space))

    def tire_quarry(self, missed_by: int) -> None:
        self.emit(QuarryMissed(missed_by))

    def ask(
        self,
        question: Question,
        options: Sequence[_O],
        barred: Sequence[Barred] = (),
        asides: Sequence[_O] = (),
    ) -> Flow[_O]:
        return ask(question, options, barred, asides)
