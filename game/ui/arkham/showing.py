"""What every part of the Arkham table draws from."""

from dataclasses import dataclass, field

from game.arkham.events import ArkhamEvent
from game.arkham.forecasts import AllIn
from game.arkham.position import Position
from game.arkham.state import ArkhamState, Sheet, SkillCheck, Stops
from game.engine import Option
from game.text import Language
from game.text.arkham import Line, Narrator
from game.text.grammar import dotted
from game.ui.arkham.looks import Looks
from game.ui.drawing.pictures import Picture
from game.ui.table.view import Moment
from game.ui.widgets.buttons import Action
from game.ui.widgets.tips import Note


@dataclass
class Memory:
    """What the window keeps that the state does not."""

    story: str | None = None
    """The encounter being played."""
    check: SkillCheck | None = None
    """The last one of this turn, as it ended."""
    told: list[Line] = field(default_factory=list)
    """What has come of the last card or roll."""
    news: Line | None = None
    """The line of the latest event, if it has one."""
    latest: ArkhamEvent | None = None
    all_ins: dict[str, AllIn] = field(default_factory=dict)
    fights: dict[tuple[int, str, bool], float] = field(default_factory=dict)
    """Both are forecasts, too dear to make in every frame. They hold until the next event."""
    came_from: str = ""
    """Where the piece that last moved, or left the board, had been."""
    draft: Stops | None = None
    """The sliders, as the player has them before he settles on them."""
    inspected: int | None = None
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
    def state(self) -> ArkhamState:
        return self.position.state

    @property
    def actor(self) -> Sheet | None:
        """Who decides, rolls or has the turn."""
        state = self.state
        doer = self.moment.question or state.check or state.combat
        seat = doer.seat if doer else state.acting
        return state.sheets[seat] if seat < len(state.sheets) else None

    def taking(self, option: Option) -> Action | None:
        return self.moment.taking(option)

    def title_of(self, sheet: Sheet) -> str:
        return dotted(self.words.name(sheet.who), self.moment.setup.seats[sheet.seat].name)

    def note(self, word: str) -> Note:
        return Note(self.words.term(word), self.words.explain(word))

    def picture(self, name: str) -> Picture:
        return self.looks.picture(name)[0]
