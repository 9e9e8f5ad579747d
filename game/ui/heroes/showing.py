"""What every part of the Heroes table draws from."""

from dataclasses import dataclass, field

from game.engine import Option
from game.heroes.exchange import MONSTER, Exchange
from game.heroes.position import Position
from game.heroes.state import Fight, HeroesState, Sheet
from game.text import Language
from game.text.grammar import dotted
from game.text.heroes import Line, Narrator
from game.ui.drawing import theme
from game.ui.drawing.pictures import Picture
from game.ui.heroes.beats import VISITS
from game.ui.heroes.looks import Looks, token
from game.ui.table.marks import medallion
from game.ui.table.view import Moment
from game.ui.widgets.tips import Note


@dataclass
class Memory:
    """What the window keeps that the state does not."""

    story: str | None = None
    """The Milestone being played."""
    exchange: Exchange | None = None
    """The last one, as it ended."""
    fight: Fight | None = None
    """The one that is on, or has just ended."""
    is_won: bool = False
    """Whether that fight's defender is beaten. A permanent monster is whole again at once."""
    told: list[Line] = field(default_factory=list)
    came_from: str = ""
    set_out_with: tuple[str, ...] = ()
    """The inventory of the hero whose turn it is, as he began to move."""
    inspected: int | None = None
    selected: str | None = None
    """The item that he is thinking of parting with, in Trade."""
    passed_by: list[int] = field(default_factory=list)
    """The people who have been told that this Trade has nothing for them."""
    last_choice: Option | None = None
    """The one made before the present visit to the stall began."""
    refusal: str = ""
    """Why the item that he has just tried cannot be equipped."""
    stage_hidden: bool = False


@dataclass(frozen=True)
class Showing:
    say: Language
    position: Position
    words: Narrator
    looks: Looks
    memory: Memory
    moment: Moment

    @property
    def state(self) -> HeroesState:
        return self.position.state

    @property
    def is_at_the_stall(self) -> bool:
        return self.state.phase == "trade" or isinstance(self.moment.event, VISITS)

    @property
    def is_passed_by(self) -> bool:
        """Whether a person is being told that he can make no deal."""
        return self.moment.waits and isinstance(self.moment.event, VISITS)

    @property
    def actor(self) -> Sheet:
        """Who decides, or else has the turn."""
        if self.is_passed_by:
            return self.state.sheets[self.memory.passed_by[-1]]
        decision = self.moment.decision
        sheet = self.state.sheets[decision.seats[0] if decision else self.state.acting]
        return next(iter(self.state.present()), sheet) if sheet.away else sheet

    def title_of(self, sheet: Sheet) -> str:
        return dotted(self.words.name(sheet.who), self.moment.setup.seats[sheet.seat].name)

    def chance_to_win(self, odds: str) -> str:
        """The attacker's. In a duel he is named, or the defender would take it for his own."""
        fight = self.state.fight
        if fight and fight.defender != MONSTER:
            return self.say("{hero}: {odds} to win", hero=self.words.who(fight.attacker), odds=odds)
        return self.say("Chance to win: {odds}", odds=odds)

    def note(self, word: str) -> Note:
        return Note(self.words.term(word), self.words.explain(word))

    def token_of(self, who: int) -> Picture:
        if who != MONSTER:
            return token(self.state.sheets[who].who, who)
        assert self.memory.fight
        return medallion(self.looks.picture(self.memory.fight.card)[0], theme.BAD)
