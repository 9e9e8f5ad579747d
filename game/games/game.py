"""A game, as saves, bots and the command line need to know it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.ai import Bot, derive_seed
from game.engine import Event, Option, Rules, SeededChance, Setup, SetupError, State, Table
from game.pack_format import Pack
from game.saves import PackStamp

States = Mapping[str, State]


def stamps(*packs: Pack) -> tuple[PackStamp, ...]:
    return tuple(
        PackStamp(id=each.id, version=each.manifest.version, digest=each.digest) for each in packs
    )


class PackUse(ABC):
    """Tells which players' packs a game in progress depends on, so that its save names no other."""

    @abstractmethod
    def may_yet_use(self, setup: Setup, states: States, pack: Pack) -> bool:
        """Return whether the rules may still deal or draw something from the pack."""

    @abstractmethod
    def may_yet_use_missing(self, setup: Setup, states: States, pack_id: str) -> bool:
        """Return the same of a pack that is not installed, and so might hold anything."""

    def without_idle_cards(self, event: Event[Any]) -> Event[Any]:
        """Return the event without the cards that it names but does not bring into play."""
        return event


@dataclass(frozen=True)
class Game:
    name: str
    rules: Rules
    built_in: tuple[Pack, ...]
    options: tuple[str, ...]
    seats: range
    bots: Mapping[str, Callable[[int], Bot]]
    """For each level, weakest first, what makes a bot from a seed."""
    progress: Callable[[States], dict[str, Any]]
    """How far a game has come, as a little JSON for the list of saves."""
    lacks: Callable[[States], Iterator[str]]
    """The cards and spaces in these states that the installed packs and maps do not have."""
    pack_use: PackUse
    automatic_pass: Callable[[Table, int], Option | None] = lambda table, seat: None
    """The answer that a person's setting for reactions gives for him, if it gives one."""
    open_answer: Callable[[Table], int | None] = lambda table: None
    """The place in the log of an earlier answer that the decider may still change, if any."""
    added: tuple[Pack, ...] = ()
    """The players' packs that it was opened with, and that have something for it."""

    @cached_property
    def packs(self) -> tuple[PackStamp, ...]:
        """The built-in and added packs, as a save records them."""
        return stamps(*self.built_in, *self.added)

    def deal(self, setup: Setup, seed: int) -> Table:
        """Return a new table at its first decision. Raises SetupError."""
        self._require_levels(setup)
        return Table(self.rules, setup, SeededChance(seed))

    def seat_bots(self, setup: Setup, seed: int) -> dict[int, Bot]:
        """Return the bots by seat. A bot's own seed tells it nothing of the game's dice."""
        self._require_levels(setup)
        return {
            index: self.bots[seat.bot](derive_seed(seed, "bot", index))
            for index, seat in enumerate(setup.seats)
            if seat.bot is not None
        }

    def adviser(self, seed: int) -> Bot:
        """Return the bot that gives hints: one of the strongest level."""
        *_, strongest = self.bots.values()
        return strongest(derive_seed(seed, "hint", 0))

    def _require_levels(self, setup: Setup) -> None:
        for seat in setup.seats:
            if seat.bot is not None and seat.bot not in self.bots:
                levels = ", ".join(self.bots)
                raise SetupError(f"there is no bot of level {seat.bot!r}; choose from {levels}")
