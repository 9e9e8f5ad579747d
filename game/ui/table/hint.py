"""A hint: what the best bot would do in a person's seat, and why."""

from math import sin

from pygame import FRect

from game.ai import Advice
from game.engine import Decision
from game.session import Session
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, inset
from game.ui.drawing.pictures import Disc, Icon
from game.ui.widgets.buttons import icon_button

BULB = "mdi:lightbulb-on"


class Hint:
    """The hint for the current decision. It is dropped when the decision changes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._decision: Decision | None = None
        self.seat: int | None = None
        self.advice: Advice | None = None
        """None while the bot thinks."""

    def follow(self, decision: Decision | None) -> None:
        """Track the decision that people now face, and collect the advice once it is ready."""
        if decision is not self._decision:
            self._decision, self.seat, self.advice = decision, None, None
        if self.seat is not None and self.is_awaited:
            self.advice = self._session.hint(self.seat)

    @property
    def next_seat(self) -> int | None:
        """The seat that the next request is for.

        Seats take turns, and after the last it is None.
        """
        turns = [None, *(self._decision.seats if self._decision else ()), None]
        return turns[turns.index(self.seat) + 1]

    @property
    def is_awaited(self) -> bool:
        return self.seat is not None and self.advice is None

    def ask(self) -> None:
        self.seat, self.advice = self.next_seat, None

    def draw_button(self, canvas: Canvas, box: FRect) -> None:
        say = canvas.say
        key = canvas.keys.cap("hint")
        if self.seat is None:
            meaning = say("Hint ({key})", key=key)
        elif self.next_seat is None:
            meaning = say("Hide the hint ({key})", key=key)
        else:
            meaning = say("A hint for the next player ({key})", key=key)
        icon_button(canvas, "hint", box, BULB, meaning, self.ask, ("hint",))


def mark_as_hinted(canvas: Canvas, box: FRect) -> None:
    canvas.glow(box, theme.HINT, 7, 0.85 + 0.15 * sin(canvas.clock * 5))
    canvas.plate(box, theme.with_alpha(theme.HINT, 0), theme.HINT)
    badge = around((box.left, box.top - 2), 19)
    canvas.picture(Disc(theme.NIGHT), badge.inflate(3, 3))
    canvas.picture(Disc(theme.HINT), badge)
    canvas.picture(Icon(BULB, theme.NIGHT), inset(badge, 3))
