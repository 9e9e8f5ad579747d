"""The left end of the decision bar: who decides, and what he is asked or advised."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pygame import FRect

from game.engine import Option
from game.text.grammar import dotted
from game.text.wording import Label
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.pictures import Icon, Picture
from game.ui.drawing.theme import Colour
from game.ui.keys import CONFIRM, Command
from game.ui.table.hint import BULB
from game.ui.table.panes import is_roomy
from game.ui.table.view import Prompt
from game.ui.widgets.buttons import Action

_WIDTHS = (290, 360, 430, 500)
_PORTRAIT, _GAP = 58, 8
_NAME_HEIGHT = 23
_VITALS_WIDTH = 168
_BULB = 22
_NAME = theme.HEADING.sized(17)


class ShownHint(NamedTuple):
    words: Label
    take: Action | None
    """None while the bot thinks."""


@dataclass(frozen=True)
class Question:
    portrait: Picture
    who: str
    what: str
    vitals: Callable[[Canvas, FRect], None] | None = None
    hint: ShownHint | None = None
    """Shown in place of what is asked."""
    hinted: Option | None = None
    """The option whose button is marked."""
    call: Colour | None = None
    """The colour of the seat that play has just passed to, whose player is then called."""
    own_keys: Mapping[int, Command] = field(default_factory=dict)
    """The own key of each seat that decides, where several people share the screen."""

    @classmethod
    def of(cls, prompt: Prompt) -> "Question":
        return cls(prompt.portrait, prompt.who, prompt.what, prompt.vitals)

    def put_to(self, seat: int, portrait: Picture, who: str) -> "Question":
        """Return the question as it is put to one of several deciders."""
        keys = {each: key for each, key in self.own_keys.items() if each == seat}
        return replace(self, portrait=portrait, who=who, own_keys=keys)

    def width(self, canvas: Canvas, height: float) -> float:
        """Return the least of a few widths that holds the words, so that buttons seldom shift."""
        text = dotted(*self.hint.words) if self.hint else self.what
        beside = _PORTRAIT + _GAP + (_BULB + 8 if self.hint else 0)
        name = canvas.measure(self._name(canvas), _NAME).x + 12
        name += _VITALS_WIDTH + _GAP if self.vitals else 0

        def fits(width: float) -> bool:
            needed = canvas.measure(text, theme.BODY, width - beside).y
            return needed <= height - _NAME_HEIGHT and name <= width - _PORTRAIT - _GAP

        return next(filter(fits, _WIDTHS), _WIDTHS[-1])

    def draw(self, canvas: Canvas, box: FRect) -> None:
        room, roomy = box.copy(), is_roomy(canvas)
        side = _PORTRAIT if roomy else 38
        canvas.picture(self.portrait, around(cut_left(room, side, _GAP).center, side))
        style = _NAME if roomy else _NAME.sized(15)
        width = canvas.measure(self._name(canvas), style).x + (12 if self.call else 0)
        if roomy:
            row = cut_top(room, _NAME_HEIGHT)
            spare = row.width - (_VITALS_WIDTH + _GAP if self.vitals else 0)
            label, vitals = cut_left(row, min(width, spare), _GAP), row.move_to(width=_VITALS_WIDTH)
        else:
            width = _VITALS_WIDTH if self.vitals else min(room.width / 3, width)
            label = around(cut_left(room, width, gap=12).center, width, side)
            vitals = cut_bottom(label, 18) if self.vitals else label
        self._draw_name(canvas, label, style)
        if self.vitals:
            self.vitals(canvas, vitals)
        if self.hint:
            _draw_hint(canvas, room, self.hint)
        else:
            canvas.write(self.what, room, theme.BODY, top=roomy)

    def _name(self, canvas: Canvas) -> str:
        return canvas.say("Your move: {who}", who=self.who) if self.call else self.who

    def _draw_name(self, canvas: Canvas, box: FRect, style: theme.Style) -> None:
        if self.call:
            canvas.plate(inset(box, 0, 1), self.call, theme.NIGHT, radius=4)
            box, style = inset(box, 5, 0), style.inked(theme.SEPIA)
        canvas.write(self._name(canvas), box, style, abridged=True)


def _draw_hint(canvas: Canvas, box: FRect, hint: ShownHint) -> None:
    hotspot = Hotspot("take the hint", box.copy(), hint.take, keys=CONFIRM)
    lit = canvas.offer(hotspot) and hint.take
    canvas.plate(box, canvas.skin.lit if lit else theme.NIGHT, theme.HINT, radius=4)
    room = inset(box, 3, 0)
    canvas.picture(Icon(BULB, theme.HINT), around(cut_left(room, _BULB, gap=2).center, 18))
    canvas.write(dotted(*hint.words), room, theme.BODY)
