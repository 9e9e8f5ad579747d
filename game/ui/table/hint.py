"""A hint: what the best bot would do in a person's seat, and why."""

from math import sin

from pygame import FRect

from game.ai import Advice
from game.engine import Decision
from game.session import Session
from game.text.grammar import dotted
from game.text.wording import Label
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.pictures import Disc, Icon
from game.ui.keys import CONFIRM
from game.ui.table.view import Character
from game.ui.widgets.buttons import Action, icon_button

CARD_HEIGHT = 108
_BULB = "mdi:lightbulb-on"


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
        icon_button(canvas, "hint", box, _BULB, meaning, self.ask, ("hint",))


def draw_hint(
    canvas: Canvas, box: FRect, whose: Character, words: Label, take: Action | None
) -> None:
    hotspot = Hotspot("take the hint", box.copy(), take, keys=CONFIRM, solid=True)
    lit = canvas.offer(hotspot) and take
    canvas.plate(box, canvas.skin.lit if lit else theme.NIGHT, theme.HINT)
    room = inset(box, 8, 5)
    if box.height < CARD_HEIGHT / 2:
        canvas.picture(Icon(_BULB, theme.HINT), around(cut_left(room, 24, gap=6).center, 20))
        canvas.write(dotted(*words), inset(box, 40, 2), theme.STRONG.sized(14))
        return
    heading = cut_top(room, 22)
    canvas.picture(whose.token, cut_left(heading, 22, gap=6))
    title = canvas.say("Hint: {who}", who=whose.title)
    canvas.write(title, heading, theme.STRONG.sized(13).inked(theme.HINT), abridged=True)
    if take:
        has_enter = canvas.input_state.focused in (None, hotspot.key)
        how = canvas.say("Click, or press Enter") if has_enter else canvas.say("Click to do it")
        canvas.write(how, cut_bottom(room, 16), theme.CAPTION, "right")
    canvas.write(words.detail, cut_bottom(room, 20), theme.SMALL)
    canvas.write(words.title, room, theme.NAME)


def mark_as_hinted(canvas: Canvas, box: FRect) -> None:
    canvas.glow(box, theme.HINT, 7, 0.85 + 0.15 * sin(canvas.clock * 5))
    canvas.plate(box, theme.with_alpha(theme.HINT, 0), theme.HINT)
    badge = around((box.left, box.top - 2), 19)
    canvas.picture(Disc(theme.NIGHT), badge.inflate(3, 3))
    canvas.picture(Disc(theme.HINT), badge)
    canvas.picture(Icon(_BULB, theme.NIGHT), inset(badge, 3))
