"""What a game supplies to the scenes around the table."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from game.engine import Record, Setup
from game.text import Language
from game.text.wording import Label
from game.ui.drawing.pictures import Picture
from game.ui.table.chronicle import Chronicle
from game.ui.table.view import GameView
from game.ui.widgets.cards import Card


class Portrait(NamedTuple):
    picture: Picture
    card: Card
    difficulty: Label | None = None
    needs: str | None = None
    """The option without which it is not in the game."""


@dataclass(frozen=True)
class Picker:
    """Things to pick from when a game is set up."""

    pick: str
    """Its key among the setup's picks."""
    title: str
    portraits: Mapping[str, Portrait]
    usual: tuple[str, ...] = ()
    """The usual picks.

    If there are any, the picker takes several at once, and starts with these.
    """
    counts: Mapping[int, str] = field(default_factory=dict)
    """If only so many can be picked, each number with the name of the game that it makes."""
    variants: Mapping[str, "Picker"] = field(default_factory=dict)
    """For each thing that can be played in several ways, the picker of those."""


class Level(NamedTuple):
    name: str
    about: str
    groups: Sequence[Sequence[Portrait]]
    """The cards that it may deal, in the groups that they are drawn from."""


@dataclass(frozen=True)
class Ladder:
    """A game's levels of difficulty."""

    pick: str
    """Its key among the setup's picks."""
    levels: Mapping[str, Level]
    usual: str
    """The level of a setup that picks none."""
    suggested: Callable[[int], str]
    """Gives the level that suits so many seats."""


class SaveLabel(NamedTuple):
    picture: Picture
    title: str
    progress: str
    seats: tuple[Picture, ...]


class GameUI(Protocol):
    def seat_pickers(self, say: Language) -> tuple[Picker, ...]: ...

    def table_picker(self, say: Language, options: Collection[str]) -> Picker:
        """Return what is picked for the whole table, with its cards under these options."""

    def ladder(self, say: Language, options: Collection[str]) -> Ladder | None:
        """Return the levels of difficulty, with their cards under these options, if it has any."""

    def difficulty(self, say: Language, setup: Setup) -> Label | None:
        """Return how hard the table is as it has been set, and how that was measured."""

    def option(self, say: Language, name: str) -> tuple[str, str]:
        """Return an option's name, and what it does."""

    def label(self, say: Language, progress: Mapping[str, Any]) -> SaveLabel: ...

    def chronicle(self, say: Language, setup: Setup, records: Sequence[Record]) -> Chronicle: ...

    def view(self, setup: Setup, say: Language) -> GameView: ...
