"""Two tips shown as one."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip

_GAP = 4
_Placed = list[tuple[Tip, FRect]]


@dataclass(frozen=True)
class PairedTips:
    """A card with a note under it, or beside it where the two would be too tall.

    A canvas that is too small for all loses the postscript, and then the card.
    """

    card: Tip
    note: Tip
    postscript: Tip | None = None
    has_terms: bool = True
    """Whether the card's terms are explained beside it to one who lingers."""

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return _whole(self._placed(canvas)).size

    def draw(self, canvas: Canvas, box: FRect) -> None:
        for tip, place in self._placed(canvas):
            tip.draw(canvas, place.move(box.topleft))
        if not self.has_terms:
            canvas.hotspots[-1].glosses = ()

    def _placed(self, canvas: Canvas) -> _Placed:
        screen = canvas.box.inflate(-2 * _GAP, -2 * _GAP).move_to(topleft=(0, 0))
        card, note = ((tip, FRect((0, 0), tip.size(canvas))) for tip in (self.card, self.note))
        columns = [[note]]
        if self.postscript:
            columns.insert(
                0, [note, (self.postscript, FRect((0, 0), self.postscript.size(canvas)))]
            )
        for notes in columns:
            beside = [(tip, box.move(card[1].right + _GAP, 0)) for tip, box in _in_a_column(notes)]
            for placed in (_in_a_column([card, *notes]), [card, *beside]):
                if screen.contains(_whole(placed)):
                    return placed
        return [note]


def _in_a_column(tips: _Placed) -> _Placed:
    middle, top, placed = max(box.width for _, box in tips) / 2, 0.0, []
    for tip, box in tips:
        placed.append((tip, box.move_to(midtop=(middle, top))))
        top += box.height + _GAP
    return placed


def _whole(placed: _Placed) -> FRect:
    return placed[0][1].unionall([box for _, box in placed])
