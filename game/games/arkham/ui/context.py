"""What every part of the Arkham table draws from."""

from game.games.arkham.position import Position
from game.games.arkham.state import ArkhamState, Sheet
from game.games.arkham.text import Narrator
from game.games.arkham.ui.card_art import CardArt
from game.games.arkham.ui.memory import Memory
from game.ui.drawing.pictures import Picture
from game.ui.table.context import BaseViewContext


class ViewContext(BaseViewContext[Position, Narrator, CardArt, Memory]):
    @property
    def state(self) -> ArkhamState:
        return self.position.state

    @property
    def actor(self) -> Sheet | None:
        """Return the investigator who decides, rolls or has the turn."""
        state = self.state
        doer = self.moment.question or state.check or state.combat
        seat = doer.seat if doer else state.acting
        return state.sheets[seat] if seat < len(state.sheets) else None

    def picture(self, name: str) -> Picture:
        return self.card_art.picture(name)[0]
