"""What every game hands to the parts of its table as they are drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.engine import Option
from game.text import Language
from game.text.grammar import dotted
from game.text.narrator import BaseNarrator
from game.ui.table.view import Moment
from game.ui.widgets.tips import Note


class _Sheet(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def who(self) -> str: ...


_Position = TypeVar("_Position")
_Words = TypeVar("_Words", bound=BaseNarrator[Any, Any, Any])
_CardArt = TypeVar("_CardArt")
_Memory = TypeVar("_Memory")


@dataclass(frozen=True)
class BaseViewContext(Generic[_Position, _Words, _CardArt, _Memory]):
    """The state of one frame, with the game's words and pictures for it."""

    say: Language
    position: _Position
    words: _Words
    card_art: _CardArt
    memory: _Memory
    """What the view keeps from frame to frame, and the game's state does not hold."""
    moment: Moment

    def taking(self, option: Option) -> Callable[[], None] | None:
        """Return the click that takes an option, if it is on offer to a person."""
        return self.moment.taking(option)

    def title_of(self, sheet: _Sheet) -> str:
        """Return the name of a seat's player, if one was typed, and of its character."""
        return dotted(self.moment.setup.seats[sheet.seat].name, self.words.name(sheet.who))

    def note(self, word: str) -> Note:
        """Return the tip that explains one of the game's terms."""
        return Note(self.words.term(word), self.words.explain(word))
