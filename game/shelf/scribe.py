"""Writing a game down as it is played."""

from collections.abc import Iterable

from game.engine import Table
from game.games import Game
from game.shelf.writing import catch_up
from game.storage import Log, SaveError, SaveFile


class Scribe:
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

    def note(self, game: Game, table: Table, sync: bool) -> None:
        """All that has happened at the table since the last time."""
        catch_up(self.log, game, table)
        self.write(sync)

    def strike_out(self, length: int) -> None:
        """Only so many records stand."""
        if length < len(self.log.records):
            self.log.rewind(length)

    def note_divergence(self) -> None:
        """Today's rules cannot replay a part of the file, which must not be lost for that."""
        if self.file:
            self._notices.append(SaveError("diverged", self.file.path))
            self.file.keep_as_it_is()

    def take_notices(self) -> list[SaveError]:
        notices, self._notices = self._notices, []
        return notices

    def write(self, sync: bool) -> None:
        content = self.log.content
        if self.file is None or len(content) == self._synced:
            return
        try:
            kept = self.file.write(content, sync)
        except SaveError as error:
            if self.saved:
                error.will_be_retried = True
                self._notices.append(error)
            self.saved = False
            return
        self.saved = True
        if sync:
            self._synced = len(content)
        if kept:
            self._notices.append(SaveError("replaced", self.file.path, kept=kept.name))

    def close(self) -> None:
        self.write(sync=True)
        if self.file:
            self.file.close()
