"""The table as Arkham's rules use it, and the three ways in which a procedure is cut short."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from game.engine import Barred, Flow, Table, Value, ask
from game.engine.goals import Goal
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.effects import Effects
from game.games.arkham.events import ArkhamEvent, DieCast, PileReshuffled
from game.games.arkham.goals.occurrences import Occurrence
from game.games.arkham.options import ArkhamOption, PickSpace
from game.games.arkham.position import USUAL_GOAL, Position
from game.games.arkham.questions import AnsweredBy
from game.games.arkham.state import ArkhamState, Ending, PileName, Sheet, Waking

STATE = "arkham"
_FACES = (1, 2, 3, 4, 5, 6)
_O = TypeVar("_O", bound=ArkhamOption)
_Added = TypeVar("_Added", bound=ArkhamOption, contravariant=True)


class Fall(Exception):
    """An investigator has collapsed or been taken away. Whatever he was doing is over."""


class Awakening(Exception):
    def __init__(self, reason: Waking) -> None:
        self.reason: Waking = reason


class GameOver(Exception):
    def __init__(self, ending: Ending) -> None:
        self.ending: Ending = ending


def until_he_falls(flow: Flow[object]) -> Flow[None]:
    """Play one investigator's part of a procedure, so that his fall ends only that part."""
    try:
        yield from flow
    except Fall:
        return


class MenuWith(Protocol[_Added]):
    """Any menu that takes options of this type, whatever else it holds."""

    def add(self, option: _Added, bar: str | None = None) -> None: ...


class Origin(Value):
    """Where effects come from, and whom they happen to."""

    cause: str
    sheet: Sheet | None = None
    space: str | None = None
    """What "here" means when they happen to nobody."""

    @property
    def here(self) -> str | None:
        return self.sheet.space if self.sheet else self.space


Resolver = Callable[["ArkhamTable", Effects, Origin], Flow[None]]
ArkhamGoal = Goal[Position, "ArkhamTable", Occurrence, Ending]


class ArkhamTable(Position):
    goal: ArkhamGoal

    def __init__(
        self, table: Table, catalogue: Catalogue, resolver: Resolver, goal: ArkhamGoal = USUAL_GOAL
    ) -> None:
        state = table.states[STATE]
        assert isinstance(state, ArkhamState)
        super().__init__(catalogue, state, goal)
        self.whole = table
        """The engine's table, which may hold the states of other games too."""
        self._resolver = resolver
        self.emit: Callable[[ArkhamEvent], None] = partial(table.emit, STATE)
        self.have_fought: set[int] = set()
        """The seats that have been in combat in this step. Each step has a new table."""

    def resolve(self, effects: Effects, origin: Origin) -> Flow[None]:
        """Play out effects. Rules call this, as importing the effects' rules would be a cycle."""
        return self._resolver(self, effects, origin)

    def roll(self, sheet: Sheet, count: int) -> tuple[int, ...]:
        stream = f"dice.{sheet.seat}"
        return tuple([self.whole.pick(stream, _FACES) for _ in range(count)])

    def cast_die(self, sheet: Sheet | None, cause: str) -> int:
        face = self.roll(sheet, 1)[0] if sheet else self.whole.pick("dice", _FACES)
        self.emit(DieCast(sheet.seat if sheet else None, face, cause))
        return face

    def pick(self, stream: str, outcomes: Sequence[str]) -> str:
        return self.whole.pick(stream, outcomes)

    def draw(self, pile: PileName, fits: Callable[[str], bool] | None = None) -> str | None:
        """Return which card comes up, if any does. It stays in the pile until an event takes it."""
        candidates = self.state.piles[pile].candidates(fits)
        return self.whole.pick(pile, candidates) if candidates else None

    def draw_afresh(self, pile: PileName, fitting: Container[str]) -> str | None:
        """Return a card as `draw` does, reshuffling the fitting cards once all have been used."""
        cards, fits = self.state.piles[pile], fitting.__contains__
        if not any(map(fits, cards.bag)) and (used := tuple(filter(fits, cards.bottom))):
            self.emit(PileReshuffled(pile, used))
        return self.draw(pile, fits)

    def ask(
        self, question: AnsweredBy[_O], options: Sequence[_O], barred: Sequence[Barred] = ()
    ) -> Flow[_O]:
        return ask(question, options, barred)

    def ask_for_space(self, question: AnsweredBy[PickSpace], spaces: Iterable[str]) -> Flow[str]:
        options = [PickSpace(question.seat, space) for space in spaces]
        return (yield from ask(question, options)).space

    def decider(self, origin: Origin) -> int:
        """Return the seat that makes a choice. The group's choices go to the first player."""
        return origin.sheet.seat if origin.sheet else self.state.first
