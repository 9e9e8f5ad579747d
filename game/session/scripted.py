"""A game whose luck and moves are settled beforehand, and which is never saved."""

from collections.abc import Container, Mapping, Sequence

from game.ai import Advice
from game.engine import Chosen, Drawn, IllegalChoice, Option, Record, Setup, Table
from game.engine.chance import Luck
from game.games.game import Game
from game.session.save_writer import SaveWriter
from game.session.session import Session
from game.session.writing import new_log


class ScriptError(Exception):
    """Today's cards and rules do not play out as a script has it."""


class ScriptedChance:
    """Chance that gives the scripted draws.

    It keeps no position, so an undo meets the same luck.
    """

    def __init__(self, draws: Sequence[Drawn], unscripted: Container[str] = ()) -> None:
        """The `unscripted` streams always give their first outcome."""
        self._draws, self._unscripted = draws, unscripted

    def pick(self, stream: str, number: int, outcomes: Sequence[Luck]) -> Luck:
        if stream in self._unscripted:
            return outcomes[0]
        scripted = [each.outcome for each in self._draws if each.stream == stream]
        if number >= len(scripted):
            raise ScriptError(f"the script has no luck for draw {number + 1} of {stream!r}")
        if scripted[number] not in outcomes:
            raise ScriptError(f"{scripted[number]!r} cannot be draw {number + 1} of {stream!r}")
        return outcomes[outcomes.index(scripted[number])]


class ScriptedSession(Session):
    """A session that replays these records.

    It waits for people's moves, and asks no bot anything.
    """

    def __init__(self, game: Game, setup: Setup, records: Sequence[Record]) -> None:
        chance = ScriptedChance([each for each in records if isinstance(each, Drawn)])
        writer = SaveWriter(new_log(game, setup, seed=0))
        super().__init__(game, Table(game.rules, setup, chance), writer)
        self._moves: Mapping[int, Chosen] = {
            place: each for place, each in enumerate(records) if isinstance(each, Chosen)
        }
        self._save(sync=False)

    @property
    def due(self) -> Chosen | None:
        """The only move that can be made now. None at the end of the script."""
        return self._moves.get(len(self.table.records))

    def choose(self, option: Option, automatic: bool = False, motive: str = "") -> None:
        if self.due is None or option != self.due.option:
            raise IllegalChoice(f"{option} is not the script's next move")
        super().choose(option, automatic, motive)

    @property
    def bot_to_move(self) -> int | None:
        due = self.due
        is_made_for_him = due and (due.automatic or due.option.seat not in self.setup.people)
        return due.option.seat if due and is_made_for_him else None

    def play_bot(self, wait: bool = True) -> bool:
        if self.due is None or self.bot_to_move is None:
            raise IllegalChoice("no bot is to move")
        self.choose(self.due.option, self.due.automatic)
        return True

    @property
    def open_answer(self) -> None:
        """None, since the script has one answer to each question."""

    def hint(self, seat: int) -> Advice | None:
        return Advice(self.due.option) if self.due else None
