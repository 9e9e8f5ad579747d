"""What every game's narrator does, whatever its words are."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from game.engine import Barred, Option
from game.text.glossary import Glossary
from game.text.grammar import capital, with_aside
from game.text.language import Language
from game.text.wording import Label, Line, Tone


class GameNames(Protocol):
    """The names of the things in one position of a game, in one language."""

    @property
    def say(self) -> Language: ...

    def of(self, id: str, /) -> str: ...


_Names = TypeVar("_Names", bound=GameNames)
_Event = TypeVar("_Event")
_Question = TypeVar("_Question")


@dataclass(frozen=True, kw_only=True)
class GameText(Generic[_Names, _Event, _Question]):
    """The functions that word one game. `BaseNarrator`'s methods say what each returns."""

    term: Callable[[Language, str], str]
    explain: Callable[[Language, str], str]
    glossary: Callable[[Language], Glossary]
    why: Callable[[Language, Option, str], str]
    line: Callable[[_Names, _Event], Line | None]
    question: Callable[[_Names, _Question], str]
    option: Callable[[_Names, _Question, Option], Label]
    reason: Callable[[_Names, Barred], str]
    ending: Callable[[_Names], tuple[str, str]]


class BaseNarrator(Generic[_Names, _Event, _Question]):
    """Words a game for the window. It is cheap to make, and reads the position at every call."""

    def __init__(self, names: _Names, text: GameText[_Names, _Event, _Question]) -> None:
        self._say, self._names, self._text = names.say, names, text

    def name(self, id: str) -> str:
        """Return the name of a card, a rule or anything else that has an id."""
        return self._names.of(id)

    def term(self, word: str) -> str:
        """Return the capitalised name of one of the rules' words, such as "will" or "dealer"."""
        return self._text.term(self._say, word)

    def explain(self, word: str) -> str:
        """Return the meaning of one of the rules' words."""
        return self._text.explain(self._say, word)

    def glossary(self) -> Glossary:
        return self._text.glossary(self._say)

    def why(self, option: Option, motive: str) -> str:
        """Return a bot's motive in words, or nothing if it does not explain this option."""
        return self._text.why(self._say, option, motive)

    def line(self, event: _Event) -> Line | None:
        """Return an event's line in the log, if any. The position must be the one before it."""
        return self._text.line(self._names, event)

    def question(self, question: _Question) -> str:
        return self._text.question(self._names, question)

    def option(self, question: _Question, option: Option) -> Label:
        return self._text.option(self._names, question, option)

    def reason(self, barred: Barred) -> str:
        """Return why an option cannot be taken."""
        return self._text.reason(self._names, barred)

    def ending(self) -> tuple[str, str]:
        """Return a headline and a closing paragraph. The game must be over."""
        return self._text.ending(self._names)


@dataclass(frozen=True, kw_only=True)
class LineBuilder(Generic[_Names]):
    """Builds the log's lines, given how a game names a seat's character and an event's cause."""

    subject: Callable[[_Names, int], str]
    cause: Callable[[_Names, str], str]

    def news(self, names: _Names, text: str, tone: Tone = "plain", cause: str = "") -> Line:
        """Return a line that belongs to no seat, with its cause in brackets."""
        return Line(capital(with_aside(text, cause and self.cause(names, cause))), tone, None)

    def deed(
        self, names: _Names, seat: int, does: str, tone: Tone = "plain", cause: str = ""
    ) -> Line:
        """Return a line on what a seat's character does. The present tense needs no gender."""
        text = f"{self.subject(names, seat)} {does}"
        return self.news(names, text, tone, cause)._replace(seat=seat)

    def titled(self, names: _Names, line: Line, id: str) -> Line:
        """Return the line with the name of a card or a place added."""
        return line._replace(text=f"{line.text}: {names.of(id)}")
