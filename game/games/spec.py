"""All that the program asks of a game's folder."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine import Rules
    from game.games.card_set import CardSet
    from game.games.game import Game
    from game.games.workload import Workload
    from game.pack_format import Fault, Pack
    from game.text import Language
    from game.ui.game_cover import GameCover
    from game.ui.game_ui import GameUI
    from game.ui.reference.entries import ReferenceContent


class GameSpec(ABC):
    """The entry point of one game. The game's name is that of its folder.

    Each method imports what it returns. So the title screen reads no rules or cards, and
    `simulate` nothing of the window.
    """

    @property
    @abstractmethod
    def seat_picks(self) -> tuple[str, ...]:
        """The keys that a seat's picks may have."""

    @property
    @abstractmethod
    def table_picks(self) -> tuple[str, ...]:
        """The keys that a setup's picks may have."""

    @abstractmethod
    def open(self, packs: tuple[Pack, ...]) -> Game:
        """Return the rules and bots, with the cards of these players' packs."""

    @abstractmethod
    def card_set(self) -> CardSet | None:
        """Return the game's cards as packs know them, or None if it has none of its own."""

    @abstractmethod
    def cover(self) -> GameCover:
        """Return what the menus show before the game's cards are read."""

    @abstractmethod
    def ui(self, rules: Rules) -> GameUI:
        """Return the setup screen's pickers and the table's view, for rules from `open`."""

    @abstractmethod
    def reference(self, say: Language, packs: tuple[Pack, ...]) -> ReferenceContent | None:
        """Return the terms and cards that the reference shows beside the rules, if any."""

    @property
    def parts(self) -> tuple[str, ...]:
        """The other games that this one is made of."""
        return ()

    @property
    def extensions(self) -> Mapping[str, GameSpec]:
        """Specs that take the place of other games' own, by the names of those games."""
        return {}

    def packs_in_play(self, options: Collection[str], packs: Iterable[Pack]) -> tuple[Pack, ...]:
        """Return those of the packs that a new game with these options is opened with."""
        return tuple(packs)

    def check_pack(self, pack: Pack) -> Iterable[Fault]:
        """Return the faults of a pack that no one card set can see, because they span games."""
        return ()

    def workload(self) -> Workload | None:
        """Return what `bench` plays, if this is the game that it measures."""
        return None
