"""What `bench` needs of the game that it measures."""

from typing import NamedTuple

from game.games.game import Game


class Workload(NamedTuple):
    endless: Game
    """The game, dealt again whenever it ends, so that a log can be of any length."""
    busy_options: tuple[str, ...]
    """The options that make the fullest table."""
    boards: tuple[str, ...]
    """That table's boards. Each is zoomed in on, and the last is left on the screen."""
