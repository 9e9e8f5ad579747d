"""What every part of the Arkham table draws from."""

from dataclasses import dataclass

from game.arkham.position import Position
from game.arkham.state import ArkhamState, Sheet
from game.engine import Option
from game.text import Language
from game.text.arkham import Narrator
from game.text.grammar import dotted
from game.ui.arkham.looks import Looks
from game.ui.arkham.memory import Memory
from game.ui.drawing.pictures import Picture
from game.ui.table.view import Moment
from game.ui.widgets.buttons import Action
from game.ui.widgets.tips import Note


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
