"""A game being played: its people, its bots, hints and undo."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Self

from game import folders
from game.ai import Advice
from game.engine import (
    Chosen,
    Diverged,
    IllegalChoice,
    Option,
    Seat,
    SeededChance,
    Setup,
    Table,
    action_start,
    last_checkpoint,
    undo_point,
)
from game.games import GAMES, open_game
from game.games.game import Game
from game.pack_format import Pack
from game.saves import Log, SaveError, SaveFile
from game.session.amending import OpenAnswer, answers_with, has_barely_happened
from game.session.bot_worker import BotWorker
from game.session.loading import (
    SavedGame,
    read_game,
    read_without_missing_packs,
    resume,
    salvage_game,
)
from game.session.save_writer import SaveWriter
from game.session.versions import LongerVersion, VersionWatch
from game.session.writing import new_log, summary_of


class Session:
    """A game in play. Every move goes to its `SaveWriter`, which saves it if there is a file."""

    def __init__(self, game: Game, table: Table, writer: SaveWriter) -> None:
        self.game = game
        self.table = table
        self.setup = table.setup
        self.seed = writer.log.header.seed
        self.pending: Option | None = None
        """The answer being played. It stays if the rules fail on it, for the report."""
        self.hands: frozenset[int] = frozenset()
        """The seats of those who have raised a hand, so that their setting passes for none."""
        self._last_passes: dict[int, int] = {}
        """The place in the log of each seat's last pass by its setting."""
        self._writer = writer
        self._bots = game.seat_bots(self.setup, self.seed)
        self._adviser = game.adviser(self.seed)
        self._worker = BotWorker(game)
        self._versions = VersionWatch(writer.log, writer.file) if writer.file else None
        self._closed = False
        self._passes: tuple[object, dict[int, Option]] = (None, {})
        self._open: tuple[object, OpenAnswer | None] = (None, None)

    @classmethod
    def start(cls, game: str, setup: Setup, seed: int, packs: Iterable[Pack] = ()) -> Self:
        """Deal a new game with these players' packs, in a new file. Raises SetupError."""
        if spec := GAMES.get(game):  # `open_game` refuses any other name.
            packs = spec.packs_in_play(setup.options, packs)
        opened = open_game(game, packs)
        log = new_log(opened, setup, seed)
        table = opened.deal(log.header.setup, seed)
        return cls._in_a_new_file(opened, table, log)

    @classmethod
    def branch(cls, saved: SavedGame, length: int) -> Self:
        """Play on from so many of the save's records, in a new file."""
        if not 0 <= length <= len(saved.records):
            raise IllegalChoice(f"the save has no record {length}")
        game, records = saved.game, saved.records[:length]
        table, _ = resume(game, saved.setup, saved.seed, records, saved.history)
        log = new_log(game, saved.setup, saved.seed)
        if saved.log.summary and saved.log.summary.name:
            log.summarise(summary_of(saved.log, game, table).model_copy(update={"seats": None}))
        return cls._in_a_new_file(game, table, log)

    @classmethod
    def recover(cls, path: Path) -> Self:
        """Play on from a damaged save's last good checkpoint, in a new file. Raises SaveError."""
        saved = salvage_game(path)
        return cls.branch(saved, len(saved.records))

    @classmethod
    def without_missing_packs(cls, path: Path) -> Self:
        """Play on in a new file, without packs that have not been used yet. Raises SaveError."""
        saved = read_without_missing_packs(path)
        return cls.branch(saved, len(saved.records))

    @classmethod
    def _in_a_new_file(cls, game: Game, table: Table, log: Log) -> Self:
        stem = f"{game.name}-{datetime.now():%Y-%m-%d-%H%M%S}"
        session = cls(game, table, SaveWriter(log, SaveFile.new(folders.saves_folder(), stem)))
        session._save(sync=True)
        return session

    @classmethod
    def open(cls, path: Path, guest: Game | None = None) -> Self:
        """Resume a save in its own file. Raises SaveError, and then has written nothing."""
        file = SaveFile.open(path)
        try:
            saved = read_game(path, guest)
            # Today's cards mean nothing to a finished game, which keeps its date.
            is_untouched = saved.table.outcome and all(
                each.problem == "pack_changed" for each in saved.notices
            )
            writer = SaveWriter(saved.log, file, () if is_untouched else saved.notices)
            session = cls(saved.game, saved.table, writer)
        except BaseException:
            file.close()
            raise
        if is_untouched:
            return session
        if any(notice.problem == "diverged" for notice in saved.notices):
            file.back_up_before_writing()
            saved.log.rewind(last_checkpoint(saved.records, len(saved.records)))
        session._save(sync=True)
        return session

    def choose(self, option: Option, automatic: bool = False, motive: str = "") -> None:
        """Play an option and save. Raises IllegalChoice, and then nothing has changed."""
        self._require_open()
        self.pending = option
        try:
            self.table.choose(option, automatic, motive)
        except Exception:
            if len(self.table.records) > len(self._writer.log.records):
                # The rules broke off half way. What they left is neither shown nor saved.
                self._go_back(len(self._writer.log.records))
            raise
        self.pending = None
        by_hand = option.seat not in self._bots and not automatic
        if by_hand:
            self._last_passes.clear()
        self._save(sync=by_hand or self.bot_to_move is None)

    @property
    def bot_to_move(self) -> int | None:
        """The seat that moves by itself next: a bot's, or a person's whose setting passes for him.

        Where several seats may answer, these go first, so that none waits for a person.
        """
        seats = self.table.decision.seats if self.table.decision else ()
        bots = [seat for seat in seats if seat in self._bots]
        return next(iter(bots or (self._automatic_passes() if seats else ())), None)

    def play_bot(self, wait: bool = True) -> bool:
        """Make the move of `bot_to_move`, and return whether it was made.

        Unless told to wait, return False while a slow bot thinks in the background.
        """
        seat = self.bot_to_move
        if seat is None:
            raise IllegalChoice("no bot is to move")
        if seat not in self._bots:
            self._last_passes[seat] = len(self.table.records)
            self.choose(self._automatic_passes()[seat], automatic=True)
            return True
        bot = self._bots[seat]
        advice = bot.pick(self.table, seat) if wait else self._worker.ask(bot, self.table, seat)
        if advice:
            self.choose(advice.option, motive=advice.motive)
        return advice is not None

    def hint(self, seat: int) -> Advice | None:
        """Return what the best bot would do in the seat, or None while it thinks: ask again."""
        self._require_open()
        if not self.table.decision or seat not in self.table.decision.seats:
            raise IllegalChoice(f"seat {seat + 1} has nothing to decide")
        return self._worker.ask(self._adviser, self.table, seat)

    def change_seat(self, index: int, seat: Seat) -> None:
        """Change a seat's name, player or setting for reactions. No undo takes this back.

        Raises SetupError, and then nothing has changed.
        """
        self._require_open()
        seats = tuple(seat if place == index else old for place, old in enumerate(self.setup.seats))
        setup = replace(self.setup, seats=seats)
        new_log(self.game, setup, self.seed)  # refuses a name that could not be read back
        self._bots = self.game.seat_bots(setup, self.seed)
        self.setup = self.table.setup = setup
        self.hands &= set(setup.people)
        self._passes = (None, {})
        self._save(sync=True)

    def raise_hand(self, seat: int, shown: int) -> bool:
        """Stop a person's setting from passing for him. He has been shown so many records.

        If it has only just passed, play goes back to ask him. Returns whether it did.
        """
        self._require_open()
        self.hands |= {seat}
        place = self._last_passes.get(seat)
        if place is None or not has_barely_happened(self.table.records[place:shown]):
            return False
        self._go_back(place)
        self._save(sync=True)
        return True

    def lower_hand(self, seat: int) -> None:
        self.hands -= {seat}

    def _automatic_passes(self) -> dict[int, Option]:
        """Return the passes that people's settings make for them, by seat.

        They are cached for each decision, since the window asks at every frame.
        """
        decision = self.table.decision
        if decision and self._passes[0] is not decision:
            people = (seat for seat in decision.seats if seat not in self._bots)
            passes = {seat: self.game.automatic_pass(self.table, seat) for seat in people}
            self._passes = (decision, {seat: each for seat, each in passes.items() if each})
        return {seat: each for seat, each in self._passes[1].items() if seat not in self.hands}

    @property
    def open_answer(self) -> OpenAnswer | None:
        """The earlier answer that the decider may still change. It is cached for each decision."""
        if self._open[0] is not self.table.decision:
            place, found = self.game.open_answer(self.table), None
            if place is not None:
                answer = self.table.records[place]
                assert isinstance(answer, Chosen)
                found = OpenAnswer(self._table_at(place), answer.option)
            self._open = (self.table.decision, found)
        return self._open[1]

    def amend(self, option: Option) -> None:
        """Put an option in place of the open answer, and keep all that has been played since.

        Raises IllegalChoice, and then nothing has changed.
        """
        self._require_open()
        place = self.game.open_answer(self.table)
        if place is None:
            raise IllegalChoice("there is no answer left to change")
        answers = answers_with(option, self._table_at(place), self.table.records)
        self._go_back(place)
        for answer in answers:
            self.table.choose(answer.option, answer.automatic, answer.motive)
        self._save(sync=True)

    def _table_at(self, length: int) -> Table:
        records, chance = self.table.records[:length], SeededChance(self.seed)
        return Table(self.game.rules, self.setup, chance, records, self.table.history)

    @property
    def can_undo(self) -> bool:
        return self._last_answer() is not None

    def undo(self) -> None:
        """Take back the whole of the last person's last action."""
        self._require_open()
        answer = self._last_answer()
        if answer is None:
            raise IllegalChoice("there is nothing to take back")
        length, seat = answer
        taken_back = self.table.records[length]
        stands_alone = isinstance(taken_back, Chosen) and taken_back.option.interjects
        if self._go_back(length) and not stands_alone:
            start = action_start(self.table, seat)
            if start < length:
                self._go_back(start)
        self._save(sync=True)

    def rewind(self, length: int) -> None:
        """Go back to the checkpoint at or before so many records."""
        self._require_open()
        if not self.setup.rewinds:
            raise IllegalChoice("this table does not allow rewinding")
        if not 0 <= length <= len(self.table.records):
            raise IllegalChoice(f"the game has no record {length}")
        self._go_back(last_checkpoint(self.table.records, length))
        self._save(sync=True)

    def _last_answer(self) -> tuple[int, int] | None:
        """Return the place and seat of the answer that an undo would take back first.

        An undo is his who answered last, so a run of them stops at another person's answer.
        """
        people = self.setup.people
        length = undo_point(self.table.records, people)
        if length is None:
            return None
        answer = self.table.records[length]
        assert isinstance(answer, Chosen)
        undoer = max(people, key=lambda seat: self._writer.log.last_answers.get(seat, 0))
        return (length, undoer) if answer.option.seat == undoer else None

    @property
    def name(self) -> str | None:
        summary = self._writer.log.summary
        return summary.name if summary else None

    @property
    def path(self) -> Path:
        assert self._writer.file, "this game is played without a file"
        return self._writer.file.path

    @property
    def saved(self) -> bool:
        """False while the file is behind the game."""
        return self._writer.saved

    @property
    def content(self) -> bytes:
        """The save as it should be on disk, whether or not it is."""
        return bytes(self._writer.log.content)

    def take_notices(self) -> list[SaveError]:
        """Return what the player should be told. Each notice is returned once."""
        return self._writer.take_notices()

    def take_longer_version(self, at_once: bool = True) -> LongerVersion | None:
        """Return a file in which this game has gone further elsewhere. Each is handed over once.

        Unless asked `at_once`, it looks in the folder only now and then.
        """
        return self._versions.take_longer(at_once) if self._versions else None

    def save_again(self) -> None:
        """Try to write the file again. `saved` then says whether all is on disk."""
        self._require_open()
        self._writer.write(sync=True)

    def close(self) -> None:
        """Save once more and release the file. `saved` then says whether all is on disk."""
        if not self._closed:
            self._closed = True
            self._worker.close()
            self._writer.close()

    def _require_open(self) -> None:
        if self._closed:
            raise IllegalChoice("the game has been closed")

    def _go_back(self, length: int) -> bool:
        """Go back to so many records. Return False if play had to go back to that step's start."""
        standing = length
        try:
            self.table.go_back(length)
        except Diverged as diverged:
            standing = diverged.checkpoint
            self.table.go_back(standing)
            self._writer.note_divergence()
        self._writer.take_back(standing)
        # Nothing that was worked out for the abandoned line may outlive it.
        self._bots = self.game.seat_bots(self.setup, self.seed)
        self._passes, self._last_passes = (None, {}), {}
        return standing == length

    def _save(self, sync: bool) -> None:
        self._writer.note(self.game, self.table, sync)
