"""What the table scene needs of a game in progress."""

from typing import Protocol

from game.engine import Option, Seat, Setup, Table
from game.games import Game
from game.shelf import SavedGame
from game.storage import SaveError


class Sitting(Protocol):
    """A `Session`, or an `Onlooker`."""

    @property
    def game(self) -> Game: ...
    @property
    def table(self) -> Table: ...
    @property
    def setup(self) -> Setup: ...
    @property
    def seed(self) -> int: ...
    @property
    def bot_to_move(self) -> int | None: ...
    @property
    def can_undo(self) -> bool: ...
    def choose(self, option: Option) -> None: ...
    def play_bot(self) -> None: ...
    def change_seat(self, index: int, seat: Seat) -> None: ...
    def undo(self) -> None: ...
    def take_notices(self) -> list[SaveError]: ...
    def close(self) -> None: ...


class Onlooker:
    """A save that is only looked at."""

    bot_to_move = None
    can_undo = False

    def __init__(self, saved: SavedGame) -> None:
        self.game, self.table = saved.game, saved.table
        self.setup, self.seed = saved.setup, saved.seed

    def choose(self, option: Option) -> None:
        """An onlooker has no say."""

    def play_bot(self) -> None:
        """Nor do the bots move for him."""

    def change_seat(self, index: int, seat: Seat) -> None:
        """Nor can he reseat anybody."""

    def undo(self) -> None:
        """Nor can he take anything back."""

    def take_notices(self) -> list[SaveError]:
        return []

    def close(self) -> None:
        """He holds no file."""
