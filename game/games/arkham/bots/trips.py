"""What a bot makes of being in another town than its errand."""

from game.games.arkham.bots import weights as w
from game.games.arkham.position import Position
from game.games.arkham.routes.trains import TRAIN_FARE


def is_on_foot(position: Position, start: str, goal: str) -> bool:
    here, there = position.state.spaces[start], position.state.spaces[goal]
    return here.board == there.board and ("offshore" in here.flags) == ("offshore" in there.flags)


def stranding(position: Position, space: str, money: int) -> float:
    """Return the cost of being there with this money: in a far town, he needs the fare home."""
    return w.STRANDED if money < TRAIN_FARE and position.town_of(space) else 0
