"""What a bot is, and the one that needs to know nothing about the game."""

from hashlib import blake2b
from typing import Protocol

from game.engine import Option, SeededChance, Table


class Bot(Protocol):
    def decide(self, table: Table, seat: int) -> Option:
        """One of the seat's options in the table's decision.

        A bot remembers nothing between decisions, so it plays on alike after a load or an undo.
        """


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._whim = SeededChance(seed)

    def decide(self, table: Table, seat: int) -> Option:
        assert table.decision
        options = table.decision.options_of(seat)
        return options[self._whim.pick("random bot", len(table.records), range(len(options)))]


def derive_seed(seed: int, purpose: str, number: int) -> int:
    """One way. It has 48 bits, so that tools that read JSON numbers as floats keep it whole."""
    digest = blake2b(f"{seed}/{purpose}/{number}".encode(), digest_size=6, person=b"seed").digest()
    return int.from_bytes(digest, "big")
