"""A game being played, and saved as it goes."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Self

from game import folders
from game.engine import IllegalChoice, Option, Seat, Setup, Table, undo_point
from game.games import Game, open_game
from game.shelf.loading import read_game, resume
from game.shelf.writing import catch_up, new_log
from game.storage import Log, SaveError, SaveFile


class Session:
    """A disk that fails never stops play: it leaves a notice, and is tried again at each move."""

    def __init__(self, game: Game, table: Table, log: Log, file: SaveFile) -> None:
        self.game = game
        self.table = table
        """An undo puts another in its place."""
        self.setup = table.setup
        self.seed = log.header.seed
        self.path = file.path
        self.saved = True
        """False while the file is behind the game."""
        self._log = log
        self._file = file
        self._bots = game.seat_bots(self.setup, self.seed)
        self._notices: list[SaveError] = []
        self._synced = len(log.content)
        self._closed = False
        self._passes: tuple[object, dict[int, Option]] = (None, {})

    @classmethod
    def start(cls, game: str, setup: Setup, seed: int) -> Self:
        """Raises SetupError."""
        opened = open_game(game)
        log = new_log(opened, setup, seed)
        table = opened.deal(log.header.setup, seed)
        file = SaveFile.new(folders.saves_folder(), f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}")
        session = cls(opened, table, log, file)
        session._save(sync=True)
        return session

    @classmethod
    def open(cls, path: Path) -> Self:
        """Raises SaveError, and then has written nothing."""
        file = SaveFile.open(path)
        try:
            saved = read_game(path)
            session = cls(saved.game, saved.table, saved.log, file)
        except BaseException:
            file.close()
            raise
        session._notices += saved.notices
        if any(notice.problem == "diverged" for notice in saved.notices):
            file.keep_as_it_is()
            session._go_back(len(saved.records))
        session._save(sync=True)
        return session

    def choose(self, option: Option, automatic: bool = False) -> None:
        """Raises IllegalChoice, and then nothing has changed."""
        self._require_open()
        try:
            self.table.choose(option, automatic)
        except Exception:
            if len(self.table.records) > len(self._log.records):
                # The rules broke off half way. What they left is neither shown nor saved.
                self._go_back(len(self._log.records))
            raise
        by_hand = option.seat not in self._bots and not automatic
        self._save(sync=by_hand or self.bot_to_move is None)

    @property
    def bot_to_move(self) -> int | None:
        """A bot's seat, or that of a person whose setting passes for him.

        Where several seats may answer, these go first, so that none waits for a person.
        """
        seats = self.table.decision.seats if self.table.decision else ()
        bots = [seat for seat in seats if seat in self._bots]
        return next(iter(bots or (self._automatic_passes() if seats else ())), None)

    def play_bot(self) -> None:
        seat = self.bot_to_move
        if seat is None:
            raise IllegalChoice("no bot is to move")
        if seat in self._bots:
            self.choose(self._bots[seat].decide(self.table, seat))
        else:
            self.choose(self._automatic_passes()[seat], automatic=True)

    def change_seat(self, index: int, seat: Seat) -> None:
        """Its name, its player or his setting for reactions. No undo takes this back."""
        self._require_open()
        seats = tuple(seat if place == index else old for place, old in enumerate(self.setup.seats))
        self.setup = self.table.setup = replace(self.setup, seats=seats)
        self._bots = self.game.seat_bots(self.setup, self.seed)
        self._passes = (None, {})
        self._save(sync=True)

    def _automatic_passes(self) -> dict[int, Option]:
        """Worked out once for each decision, since the window asks at every frame."""
        decision = self.table.decision
        if decision and self._passes[0] is not decision:
            people = (seat for seat in decision.seats if seat not in self._bots)
            passes = {seat: self.game.automatic_pass(self.table, seat) for seat in people}
            self._passes = (decision, {seat: each for seat, each in passes.items() if each})
        return self._passes[1]

    @property
    def can_undo(self) -> bool:
        return undo_point(self.table.records, self.setup.people) is not None

    def undo(self) -> None:
        self._require_open()
        length = undo_point(self.table.records, self.setup.people)
        if length is None:
            raise IllegalChoice("there is nothing to take back")
        if not self._go_back(length):
            self._notices.append(SaveError("diverged", self.path))
            self._file.keep_as_it_is()
        self._save(sync=True)

    def take_notices(self) -> list[SaveError]:
        """What the player should be told. Each is handed over once."""
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        """Tries once more to save; `saved` then says whether all is on disk."""
        if not self._closed:
            self._closed = True
            self._write(sync=True)
            self._file.close()

    def _require_open(self) -> None:
        if self._closed:
            raise IllegalChoice("the game has been closed")

    def _go_back(self, length: int) -> bool:
        """False if play had to go further back, to the start of that step."""
        self.table, diverged = resume(self.game, self.setup, self.seed, self._log.records[:length])
        standing = diverged.checkpoint if diverged else length
        if standing < len(self._log.records):
            self._log.rewind(standing)
        return diverged is None

    def _save(self, sync: bool) -> None:
        catch_up(self._log, self.game, self.table)
        self._write(sync)

    def _write(self, sync: bool) -> None:
        content = self._log.content
        if len(content) == self._synced:
            return
        try:
            kept = self._file.write(content, sync)
        except SaveError as error:
            if self.saved:
                self._notices.append(error)
            self.saved = False
            return
        self.saved = True
        if sync:
            self._synced = len(content)
        if kept:
            self._notices.append(SaveError("replaced", self.path, kept=kept.name))
