"""What the rules report to the game's goal."""

from game.engine import Value


class NewRound(Value):
    """A round has begun, before anybody's Upkeep. The final battle's rounds do not count."""


class MoveEnded(Value):
    """An investigator has ended his move in town, and has faced the monsters there."""

    seat: int
    space: str


class MonsterBeaten(Value):
    """An investigator has beaten a monster in combat, and has taken its spoils."""

    seat: int
    kind: str


class GateShut(Value):
    """A gate has been closed, and sealed if it is going to be."""

    space: str
    seat: int | None
    """Who closed it, or None if a card did."""


class AncientOneBeaten(Value):
    """The woken Ancient One has lost its last doom."""


class AllDevoured(Value):
    """Nobody is left to fight the woken Ancient One."""


class WorldEnded(Value):
    """An Ancient One that cannot be fought has woken, or the battle has reached its round limit."""


class GaveUp(Value):
    """The team has given up the final battle."""


FinalOccurrence = AncientOneBeaten | AllDevoured | WorldEnded | GaveUp
"""After one of these nothing is left to play, so a goal can only choose the ending."""
Occurrence = NewRound | MoveEnded | MonsterBeaten | GateShut | FinalOccurrence
