"""What every part of the Arkham table draws from."""

from dataclasses import dataclass

from game.engine import Option
from game.games.arkham.position import Position
from game.games.arkham.state import ArkhamState, Sheet
from game.games.arkham.text import Narrator
from game.games.arkham.ui.card_art import CardArt
from game.games.arkham.ui.memory import Memory
from game.text import Language
from game.text.grammar import dotted
from game.ui.drawing.pictures import Picture
from game.ui.table.view import Moment
from game.ui.widgets.buttons import Action
from game.ui.widgets.tips import Note


@dataclass(frozen=True)
class ViewContext:
    say: Language
    position: Position
    words: Narrator
    card_art: CardArt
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
        return self.card_art.picture(name)[0]
