"""The source of every random outcome."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Protocol, TypeVar

Luck = TypeVar("Luck", int, str)


class Chance(Protocol):
    def pick(self, stream: str, number: int, outcomes: Sequence[Luck]) -> Luck:
        """Return one of the equally likely outcomes, for the stream's draw of this number."""


class SeededChance:
    """Chance that hashes a seed, a stream's name and a draw's number.

    Keeps no position of its own, so an undo or a load meets the same luck.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def pick(self, stream: str, number: int, outcomes: Sequence[Luck]) -> Luck:
        digest = blake2b(f"{self._seed}/{stream}/{number}".encode(), digest_size=8).digest()
        return outcomes[int.from_bytes(digest, "big") % len(outcomes)]
