"""Saving a game as it is played."""

from collections.abc import Iterable

from game import folders
from game.engine import Table
from game.games.game import Game
from game.saves import Log, PlayOrder, SaveError, SaveFile
from game.session.pack_needs import UsedPacks
from game.session.writing import catch_up


class SaveWriter:
    """Keeps the log, and its file if it has one.

    A disk that fails never stops play: it leaves a notice, and is tried again at each move.
    """

    def __init__(
        self, log: Log, file: SaveFile | None = None, notices: Iterable[SaveError] = ()
    ) -> None:
        self.log = log
        self.file = file
        self.saved = True
        """False while the file is behind the game."""
        self._notices = list(notices)
        self._synced = len(log.content)
        self._path = file.path if file else None
        """Where the player knows the game to be saved."""
        self._used_packs = UsedPacks()
        self._order = PlayOrder(folders.saves_folder())

    def note(self, game: Game, table: Table, sync: bool) -> None:
        """Save all that has happened at the table since the last time."""
        catch_up(self.log, game, table, self._used_packs)
        self.write(sync)
        if self.file and self.saved:
            self._order.put_first(self.file.path)

    def take_back(self, length: int) -> None:
        """Take back all but the first `length` records."""
        if length < len(self.log.records):
            self.log.rewind(length)
            self._used_packs.forget_after(length)

    def note_divergence(self) -> None:
        """Warn that today's rules cannot replay a part of the file, and keep a copy of it."""
        if self.file:
            self._notices.append(SaveError("diverged", self.file.path))
            self.file.back_up_before_writing()

    def take_notices(self) -> list[SaveError]:
        notices, self._notices = self._notices, []
        return notices

    def write(self, sync: bool) -> None:
        """Bring the file up to date, even with no new move if another program has changed it."""
        file, content = self.file, self.log.content
        if file is None or (len(content) == self._synced and file.holds(content)):
            self.saved = True
            return
        try:
            file.write(content, sync)
        except SaveError as error:
            if self.saved:
                error.will_be_retried = True
                self._notices.append(error)
            self.saved = False
            return
        is_new_place = not self.saved or file.path != self._path
        self.saved = True
        if sync:
            self._synced = len(content)
        if self._path and file.path != self._path:
            self._notices.append(SaveError("replaced", self._path, kept=file.path.name))
            self._path = file.path
        if is_new_place:
            self._order.put_first(file.path)

    def close(self) -> None:
        self.write(sync=True)
        if self.file:
            self._order.settle()
            self.file.close()
