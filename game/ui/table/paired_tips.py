"""Two tips shown as one."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip

_GAP = 4


@dataclass(frozen=True)
class PairedTips:
    """A card with a note under it, or beside it where the two would be too tall."""

    card: Tip
    note: Tip

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return FRect.union(*self._boxes(canvas)).size

    def draw(self, canvas: Canvas, box: FRect) -> None:
        for tip, place in zip((self.card, self.note), self._boxes(canvas), strict=True):
            tip.draw(canvas, place.move(box.topleft))

    def _boxes(self, canvas: Canvas) -> tuple[FRect, FRect]:
        card, note = FRect((0, 0), self.card.size(canvas)), FRect((0, 0), self.note.size(canvas))
        if card.height + note.height + 3 * _GAP > canvas.box.height:
            return card, note.move_to(left=card.right + _GAP)
        middle = max(card.width, note.width) / 2
        return card.move_to(centerx=middle), note.move_to(midtop=(middle, card.bottom + _GAP))
