"""What a lesson is written in, and the rehearsal that finds each step its moment in the log."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine import Changed, Decision, Drawn, Event, Option, Record, Setup, Table
from game.games.game import Game
from game.session import ScriptedChance, ScriptError
from game.ui.table.panes import Pane


class Spot:
    """Hotspots to be framed, and the pane that they are in, if the board is not."""

    def __init__(self, *keys: Hashable, pane: Pane | None = None) -> None:
        self.keys = keys
        self.pane = pane


@dataclass(frozen=True)
class Tell:
    """The coach says one thing, and waits until it has been read."""

    words: str
    at: Spot | None = None
    on: type[Event[Any]] | None = None
    """The kind of event at which play halts for it.

    With none, it comes just before the next move.
    """


@dataclass(frozen=True)
class Ask:
    """The coach asks for a move, and the player makes it."""

    words: str
    option: Option


@dataclass(frozen=True)
class Rival:
    option: Option


class Luck:
    """What chance says next."""

    def __init__(self, stream: str, *outcomes: int | str) -> None:
        self.draws = [Drawn(stream, outcome) for outcome in outcomes]


Step = Tell | Ask | Rival | Luck


@dataclass(frozen=True)
class Script:
    game: str
    setup: Setup
    steps: tuple[Step, ...]
    farewell: str
    lets_by: Callable[[Decision], Option | None] = lambda decision: None
    """The pass for a reaction window in which the script has nothing to do."""
    offstage: tuple[str, ...] = ()
    """The streams of luck that the player never sees, and that the steps leave out."""


class CoachCue(NamedTuple):
    """What the coach says, and when."""

    words: str
    place: int
    """How many records have been played by then."""
    at: Spot | None = None
    option: Option | None = None
    """The move that the coach waits for."""
    halts: bool = False
    """Whether the last of those records is held on the screen."""


class Rehearsal:
    """Plays a script through at once.

    Raises ScriptError unless every step falls where it stands.
    """

    def __init__(self, game: Game, script: Script) -> None:
        draws = [draw for step in script.steps if isinstance(step, Luck) for draw in step.draws]
        self._lets_by = script.lets_by
        self._offstage = script.offstage
        self._table = Table(game.rules, script.setup, ScriptedChance(draws, script.offstage))
        self._place = 0
        self._waiting: list[Tell] = []
        self.records = self._table.records
        self.cues: list[CoachCue] = []
        for step in script.steps:
            self._take(step)
        self._place = len(self.records)
        self._cue_the_waiting()

    def _take(self, step: Step) -> None:
        match step:
            case Luck():
                for draw in step.draws:
                    if (found := self._play_on()) != draw:
                        raise ScriptError(f"{found} comes instead of {draw}")
                    self._place += 1
            case Tell(on=None):
                self._waiting.append(step)
            case Tell():
                if not isinstance(found := self._play_on(event=step.on), Changed):
                    raise ScriptError(f"{found} comes instead of {step.on}")
                self.cues.append(CoachCue(step.words, self._place + 1, step.at, halts=True))
            case Ask() | Rival():
                self._move(step)

    def _move(self, step: Ask | Rival) -> None:
        found = self._play_on(option=step.option)
        # A roll with no alternative makes itself, and can be held only at the event before it.
        is_forced = isinstance(found, Drawn) and found.stream == f"dice.{step.option.seat}"
        if not (is_forced or (isinstance(found, Decision) and step.option in found.options)):
            raise ScriptError(f"{found} comes instead of {step.option}")
        if isinstance(step, Ask):
            self._cue_the_waiting(halts=is_forced)
            option = None if is_forced else step.option
            self.cues.append(CoachCue(step.words, self._place, option=option, halts=is_forced))
        if not is_forced:
            self._table.choose(step.option)

    def _cue_the_waiting(self, halts: bool = False) -> None:
        self.cues += [
            CoachCue(each.words, self._place, each.at, halts=halts) for each in self._waiting
        ]
        self._waiting.clear()

    def _play_on(
        self, event: type[Event[Any]] | None = None, option: Option | None = None
    ) -> Record | Decision | None:
        """Play on to this event or option, and return what is next.

        It stops early at a draw, or at a decision that cannot be passed.
        """
        while True:
            for record in self.records[self._place :]:
                if (type(record) is Drawn and record.stream not in self._offstage) or (
                    type(record) is Changed and type(record.event) is event
                ):
                    return record
                self._place += 1
            decision = self._table.decision
            idle = decision and self._lets_by(decision)
            if not (decision and idle):
                return decision
            # The pass that ends a turn is not to be spent on a window before it.
            if option != idle and option in decision.options_of(idle.seat):
                return decision
            self._table.choose(idle, automatic=True)
