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


class CameHome(Value):
    """A hero has walked onto Start. Being sent there does not count."""

    seat: int


class QuarryCaught(Value):
    seat: int


class QuarryEscaped(Value):
    seat: int


Occurrence = NewRound | MonsterDefeated | LockPicked | CameHome | QuarryCaught | QuarryEscaped
