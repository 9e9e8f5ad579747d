"""The base class of all bots, and the random bot, which fits any game."""

from abc import ABC, abstractmethod
from hashlib import blake2b

from game.engine import Option, SeededChance, Table, Value


class Advice(Value):
    """An option, with what a bot thinks of it."""

    option: Option
    score: float = 0
    """In the game's own unit. Only the scores of one decision can be compared."""
    motive: str = ""
    """One of the game's words for why, which the log turns into a reason."""


class Bot(ABC):
    """Plays a seat. It remembers nothing, so it plays on alike after a load or an undo."""

    def __init__(self, seed: int) -> None:
        """Keep a seed of the bot's own, which tells nothing of the game's."""
        self.seed = seed

    @abstractmethod
    def pick(self, table: Table, seat: int) -> Advice:
        """Return one of the seat's options in the table's decision."""

    def pick_at_a_glance(self, table: Table, seat: int) -> Advice | None:
        """Return what `pick` would, or None if that would keep the window waiting."""
        return self.pick(table, seat)

    def decide(self, table: Table, seat: int) -> Option:
        return self.pick(table, seat).option


class RandomBot(Bot):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._chance = SeededChance(seed)

    def pick(self, table: Table, seat: int) -> Advice:
        assert table.decision
        options = table.decision.options_of(seat)
        place = self._chance.pick("random bot", len(table.records), range(len(options)))
        return Advice(options[place], 0, "whim")


def steady(score: float) -> float:
    """Return a score without the last digits, which must not decide anything.

    They depend on the Python: from 3.12 on, `sum` adds floats more exactly.
    """
    return round(score, 9)


def derive_seed(seed: int, purpose: str, number: int) -> int:
    """Return a new seed from which the first cannot be worked out.

    It has 48 bits, so that tools that read JSON numbers as floats keep it whole.
    """
    digest = blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=6, person=b"seed").digest()
    return int.from_bytes(digest, "big")
