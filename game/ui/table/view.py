"""What a game supplies to be played at the table."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import partial
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from game.engine import Changed, Chosen, Decision, Event, Option, Seat, Setup, State
from game.text import Language
from game.text.grammar import with_aside
from game.text.wording import Label, Line, Remark
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip
from game.ui.drawing.pictures import Picture
from game.ui.drawing.theme import Colour, Skin
from game.ui.table.foreseen import Foreseen
from game.ui.table.pacing import Pacing
from game.ui.widgets.cards import Card
from game.ui.widgets.tips import Note


class KeptCard(NamedTuple):
    """A card that stays beside the board after its event, for as long as a person wants it."""

    card: Callable[[], Card]
    undo: "Callable[[Moment], Choice | None] | None" = None
    """Returns the button that takes back what was done with it unasked."""


class Beat(NamedTuple):
    """The time that an event takes on the screen."""

    seconds: float
    sound: str | None = None
    waits: bool = False
    """Whether the event then stays until the player goes on."""
    is_staged: bool = True
    """Whether its cards and dice are held up. If not, the board and the bar tell of it."""
    keeps: KeptCard | None = None
    is_for_reading: bool = False
    """Whether it lasts longer for a kept card that has more to read."""

    def keeping(self, kept: KeptCard) -> "Beat":
        """Return the beat with the card that it leaves beside the board."""
        if not self.is_for_reading:
            return self._replace(keeps=kept)
        card = kept.card()
        words = len(" ".join((card.title, card.story, *card.rules)).split())
        seconds = min(_LONGEST_READING, _A_GLANCE + words / _WORDS_A_SECOND)
        return self._replace(keeps=kept, seconds=max(self.seconds, seconds))


TONES = {
    "heading": theme.GOLD,
    "plain": theme.CREAM,
    "good": theme.GOOD,
    "bad": theme.BAD,
    "doom": theme.DOOM,
    "story": theme.STORY,
}
TURNING = 0.5
"""The seconds that a card takes to turn over."""
_READING = 3.2
_OWN_READING, _LONGEST_READING = 4.5, 10
_A_GLANCE, _WORDS_A_SECOND = 2, 7


def card_beat(waits: bool) -> Beat:
    return Beat(TURNING if waits else _READING, "card", waits)


def own_card_beat(pacing: Pacing) -> Beat:
    """Return the beat of a card that is a person's to read, and will be kept for him."""
    if pacing.pause_at_cards:
        return card_beat(waits=True)
    return Beat(_OWN_READING, "card", is_for_reading=True)


def in_passing(seconds: float, sound: str | None = None) -> Beat:
    """Return the beat of an event that the board and the bar are enough to tell of."""
    return Beat(seconds, sound, is_staged=False)


class Cue(NamedTuple):
    """What lies around an event in the log."""

    after: Option | None
    """The choice that it follows, unless chance has spoken since."""
    before: Event[Any] | None
    """The next event, or None if a decision comes first."""
    pacing: Pacing = Pacing()


class LogLine(NamedTuple):
    text: str
    colour: Colour
    heading: bool = False
    mark: Colour | None = None
    """The colour of the seat that it is about."""
    tip: Callable[[], Tip] | None = None
    thread: Hashable = None
    """A line replaces the one before if both have the same thread, so that a walk is one line."""
    at: int = 0
    """How many records come before its event."""
    times: int = 1
    """How often it has happened in a row."""
    how_often: str = ""
    """The same in words, if more than once."""
    reason: str = ""
    """Why a bot did it."""

    @classmethod
    def of(cls, line: Line) -> "LogLine":
        mark = None if line.seat is None else theme.SEAT_COLOURS[line.seat]
        return cls(line.text, TONES[line.tone], line.tone == "heading", mark)

    @property
    def wording(self) -> str:
        told = with_aside(self.text, self.how_often)
        return f"{told} — {self.reason}" if self.reason else told


@dataclass(frozen=True)
class Moment:
    """What is on the screen: an event being played, or a decision, or neither."""

    choose: Callable[[Option], None]
    go_on: Callable[[], None]
    setup: Setup
    change_seat: Callable[[int, Seat], None]
    event: Event[Any] | None = None
    progress: float = 1
    elapsed: float = 0
    """The seconds that the event has been on the screen, as at normal speed."""
    waits: bool = False
    decision: Decision | None = None
    hint: Option | None = None
    hand_over: Callable[[int], None] | None = None
    """Asks who is to play a seat."""
    pacing: Pacing = Pacing()  # noqa: RUF009 (it is immutable)
    is_staged: bool = True
    """Whether the event's cards and dice are held up."""
    amendments: Mapping[Option, Callable[[], object]] = field(default_factory=dict)
    """What the decider may still put in place of an earlier answer, each with its click."""
    when_allowed: Callable[[Option], None] | None = None
    """Takes an option as soon as the rules offer it."""
    uncover_the_sheet: Callable[[], None] = lambda: None
    hands: frozenset[int] = frozenset()
    """The seats of those who have raised a hand."""
    set_hand: Callable[[int, bool], None] | None = None
    """Raises a seat's hand, or lowers it."""

    @property
    def question(self) -> Any:
        """The game's own question, or None if nothing is being decided."""
        return self.decision.question if self.decision else None

    @property
    def is_idle(self) -> bool:
        """Whether no event plays and no person is asked, as while a bot thinks."""
        return self.event is None and self.decision is None

    def is_watched(self, seats: Sequence[int]) -> bool:
        """Return whether what these seats do is shown in full, and not in brief."""
        people = self.setup.people
        return not (people and self.pacing.bots_in_brief) or any(it in people for it in seats)

    @property
    def options(self) -> tuple[Option, ...]:
        return self.decision.options if self.decision else ()

    def taking(self, option: Option | None) -> Callable[[], None] | None:
        """Return the click that takes an option, if it is on offer to a person."""
        decision = self.decision
        if option is None or decision is None or self.setup.seats[option.seat].bot:
            return None
        return (
            partial(self.choose, option) if option in decision.options + decision.asides else None
        )

    def click_on_board(self, option: Option | None) -> Callable[[], None] | None:
        """Return the click that takes an option, or that cuts short the event being played."""
        return self.go_on if self.event else self.taking(option)


@dataclass(frozen=True)
class Choice:
    """A button in the decision bar. One with no click is greyed, and its detail says why."""

    key: Hashable
    title: str
    click: Callable[[], object] | None
    detail: str = ""
    odds: float | None = None
    icon: Picture | None = None
    tip: Callable[[], Tip] | None = None
    primary: bool = False
    """Whether Enter takes it."""
    folded: bool = False
    """Whether it is seldom wanted, and so is put behind one button with others like it."""
    number: int | None = None
    """The number key that the board shows for it. No other button gets that key meanwhile."""
    seat: int | None = None
    """Where several decide at once, the one whose choices it leads to."""
    odds_before: float | None = None
    """The chance as it stands, for a button that would change it to `odds`."""

    def in_short(self, detail: str = "") -> "Choice":
        """Return the button with less written on it, and its whole detail in its tip."""
        return replace(self, detail=detail, tip=self.tip or partial(Note, self.title, self.detail))


@dataclass(frozen=True)
class Prompt:
    portrait: Picture
    who: str
    what: str
    choices: Sequence[Choice] = ()
    controls: Callable[[Canvas, FRect], None] | None = None
    """Drawn before the choices, for an answer that is put together rather than picked."""
    fold: str = ""
    """The title of the button that the folded choices wait behind."""
    skip: Callable[[], object] | None = None
    """Cuts short the event that is being played."""
    vitals: Callable[[Canvas, FRect], None] | None = None
    """Draws the decider's figures, for when the seats are out of sight."""
    routine: Option | None = None
    """The answer to give for the person, without asking him."""
    keeps_low: bool = False
    """Whether the answer is found on the board or the stage, so the bar must not grow over it."""
    sheds_icons: bool = False
    """Whether the buttons would sooner lose their icons than have the bar grow."""
    on_one_page: bool = False
    """Whether the choices must be seen side by side, even if that takes a taller bar."""
    is_a_reaction: bool = False
    """Whether it interrupts a turn, and so is nobody's move."""
    is_an_aside: bool = False
    """Whether the person has turned aside from his move, so that the heading does not call him."""
    invites_hands: bool = False
    """Whether chances to react come and go, so that people may raise a hand for the next."""
    tool: Callable[[Canvas, FRect], None] | None = None
    """Draws a small button of the game's own, beside the hint's."""


def passing_prompt(say: Language, moment: Moment, portrait: Picture, who: str, what: str) -> Prompt:
    """Return the bar's prompt while an event plays, or waits to be read."""
    if not moment.waits:
        return Prompt(portrait, who, what, skip=moment.go_on if moment.event else None)
    go_on = Choice("go on", say.within("card", "Continue"), moment.go_on, primary=True)
    return Prompt(portrait, who, what, [go_on])


class Passage(NamedTuple):
    pictures: tuple[Picture, ...]
    title: str
    text: str


@dataclass(frozen=True)
class Summary:
    """How a game ended."""

    picture: Picture
    headline: str
    tale: str
    rows: tuple[tuple[str, str], ...]
    total: tuple[str, str] | None
    honoured: tuple[Picture, str] | None
    epilogue: tuple[Passage, ...] = ()
    """The passages that are read before the result, if there are any."""
    field: tuple[tuple[str, str], ...] = ()
    """How each rival has fared, best first."""
    subject: float | None = None
    """How far across the picture lies what must stay in sight beside a wide panel."""
    behind_the_epilogue: Picture | None = None
    """The epilogue's backdrop, if it is not the result's."""
    level: str = ""
    """The level of difficulty, in a game that has them."""


class Character(NamedTuple):
    token: Picture
    title: str


class Weight(IntEnum):
    """How much a piece of news matters."""

    MINOR = 1
    NOTABLE = 2
    MAJOR = 3
    GRAVE = 4


class News(NamedTuple):
    """An event that is worth a place in the recap."""

    line: LogLine
    weight: Weight
    befalls: tuple[int, ...] = ()
    """The seats that it happens to."""
    chosen_by: int | None = None
    """The seat whose own move it is. A person is not told of his."""


class Regions(NamedTuple):
    """The boxes that a view draws in.

    The seats and the sheet are empty while out of sight, and may lie over the board.
    """

    status: FRect
    seats: FRect
    board: FRect
    sheet: FRect


class GameView(Protocol):
    """Draws a game's table. It folds its own copy of the state, to show the event being played."""

    @property
    def skin(self) -> Skin: ...

    def reset(self, say: Language, states: Mapping[str, State]) -> None:
        """Jump to a checkpoint, taking ownership of its states."""

    def beat(self, changed: Changed, cue: Cue) -> Beat | None:
        """Return the time that an event takes.

        It is called before `show`, unless the event is skipped.
        """

    def show(self, changed: Changed) -> LogLine | None: ...

    def foresee(self, coming: Event[Any] | Decision) -> Iterable[Foreseen]:
        """Return the large pictures that it will be shown with, to be decoded beforehand.

        Some events before it may not have been shown yet. What is left out only costs time.
        """

    def remark(self, chosen: Chosen) -> Remark | None:
        """Return what the log says of a choice, before the events that follow it are shown."""

    def advice(self, decision: Decision, option: Option, motive: str) -> Label:
        """Return what a hint says to do, and why."""

    def characters(self) -> list[Character]:
        """Return each seat's character, once they have been dealt."""

    def news(self, event: Event[Any], line: LogLine | None) -> News | None:
        """Return what the recap makes of an event that has been shown, and of its log line."""

    def let_go(self) -> bool:
        """Clear the selection on Escape, and return whether there was one."""

    def update(self, seconds: float) -> None:
        """Move the pieces on. Infinite time puts everything in its place."""

    def draw(self, canvas: Canvas, regions: Regions, moment: Moment) -> None: ...

    def prompt(self, moment: Moment) -> Prompt: ...

    def summary(self) -> Summary: ...
