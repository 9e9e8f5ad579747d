"""What the rules report to an adventure's goal."""

from game.engine import Value


class NewRound(Value):
    """A round after the first has begun."""


class MonsterDefeated(Value):
    """A hero has beaten a monster for the first time, and has been paid."""

    seat: int
    card: str


class LockPicked(Value):
    seat: int
    card: str


class BurdenTaken(Value):
    """A turn, his own or another's, has ended with the item to be carried home in his hands."""

    seat: int


class CameHome(Value):
    """A hero has walked onto Start. Being sent there does not count."""

    seat: int


class QuarryCaught(Value):
    """A hero has passed the quarry's trial. It may yet wriggle free."""

    seat: int


class QuarryEscaped(Value):
    seat: int


Occurrence = (
    NewRound | MonsterDefeated | LockPicked | BurdenTaken | CameHome | QuarryCaught | QuarryEscaped
)
