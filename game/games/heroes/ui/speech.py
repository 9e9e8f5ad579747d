"""Speech from the seats: bargains, and the Tricks, Talents and boons that come and go.

A bubble lingers while play goes on, so that it can be read without being waited for.
"""

from dataclasses import dataclass

from pygame import FRect

from game.games.heroes import events as ev
from game.games.heroes.state import HeroesState
from game.games.heroes.text.amounts import counted
from game.games.heroes.ui.card_art import token
from game.games.heroes.ui.context import ViewContext
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import around, cut_left, inset
from game.ui.drawing.pictures import Icon, Picture, Plate

_SECONDS, _FADE = 3.2, 0.3
_WIDEST, _FACE, _MARGIN, _TAIL = 250, 32, 6, 12
_STYLE = theme.STRONG.inked(theme.SEPIA)
_SPOKEN = (
    ev.FeeNamed,
    ev.FeeAnswered,
    ev.SwapAnswered,
    ev.PowerUsed,
    ev.TrickGained,
    ev.TalentTaken,
    ev.BoonGained,
)


@dataclass
class _Bubble:
    event: ev.HeroesEvent
    age: float = 0


class Speech:
    def __init__(self) -> None:
        self._bubbles: dict[int, _Bubble] = {}
        """Each seat's last words."""
        self._asked: int | None = None
        """Who is to answer the last price that was named."""

    def follow(self, event: ev.HeroesEvent, state: HeroesState) -> None:
        """Give an event that is about to be played its bubble, if it has one."""
        if not isinstance(event, _SPOKEN):
            return
        if isinstance(event, ev.PowerUsed) and event.source not in state.sheets[event.seat].tricks:
            return
        if isinstance(event, ev.TrickGained) and event.cause == ev.Rule.SETUP:
            return
        seat = event.seat
        if isinstance(event, ev.FeeNamed):
            self._asked = event.to
        elif isinstance(event, ev.FeeAnswered) and event.asker is not None:
            seat = event.asker if self._asked is None else self._asked
        self._bubbles[seat] = _Bubble(event)

    def update(self, seconds: float) -> None:
        for bubble in self._bubbles.values():
            bubble.age += seconds
        self._bubbles = {seat: it for seat, it in self._bubbles.items() if it.age < _SECONDS}

    def draw(self, canvas: Canvas, board: FRect, context: ViewContext) -> None:
        """Draw the bubbles down the board's right edge, each as near as it can be to its seat."""
        if not self._bubbles or context.walk_numbers:  # no sector on offer may be hidden
            return
        rows = {spot.key: spot.box for spot in canvas.hotspots}
        top = board.top + 4
        for seat, bubble in sorted(self._bubbles.items()):
            picture, text = _said(context, seat, bubble.event)
            size = canvas.measure(text, _STYLE, _WIDEST)
            box = FRect(0, 0, size.x + _FACE + 3 * _MARGIN + 4, max(size.y, _FACE) + 2 * _MARGIN)
            row = rows.get(("seat", seat), box)
            box.topright = (board.right - _TAIL, max(top, row.centery - box.height / 2))
            top = box.bottom + 3
            _draw_bubble(canvas, box, seat, picture, text, min(1, (_SECONDS - bubble.age) / _FADE))


def _draw_bubble(
    canvas: Canvas, box: FRect, seat: int, picture: Picture, text: str, opacity: float
) -> None:
    colour = theme.SEAT_COLOURS[seat]
    canvas.cover(box)
    tail = around((box.right + _TAIL / 2 - 2, box.top + _MARGIN + _FACE / 2), _TAIL + 2, 18)
    canvas.picture(Icon("mdi:play", colour), tail, opacity)
    canvas.picture(Plate(theme.CREAM, colour, canvas.pixels(12), canvas.pixels(3)), box, opacity)
    room = inset(box, _MARGIN)
    canvas.picture(picture, around(cut_left(room, _FACE, gap=_MARGIN).center, _FACE), opacity)
    canvas.write(text, room, _STYLE, opacity=opacity)


def _said(context: ViewContext, seat: int, event: ev.HeroesEvent) -> tuple[Picture, str]:
    say, name, badge = context.say, context.words.name, context.card_art.badge
    face = token(context.state.sheets[seat].who, seat)
    match event:
        case ev.FeeNamed():
            return face, _proposal(context, event)
        case ev.FeeAnswered():
            return face, _answer(context, event, is_the_payer=seat == event.seat)
        case ev.SwapAnswered():
            return face, say("It's a deal!") if event.agreed else say("No deal.")
        case ev.PowerUsed():
            return badge(event.source), say("I play a Trick: {name}!", name=name(event.source))
        case ev.TrickGained():
            return badge(event.card), say("Up my sleeve: {name}", name=name(event.card))
        case ev.TalentTaken():
            return badge(event.card), say("My new Talent: {name}", name=name(event.card))
    assert isinstance(event, ev.BoonGained)
    return badge(event.card), name(event.card)


def _proposal(context: ViewContext, event: ev.FeeNamed) -> str:
    say, words = context.say, context.words
    price = words.name(event.item) if event.item else counted(say, "experience", event.experience)
    if event.kind == "plea":
        return say("Help! The reward: {price}.", price=price)
    if event.is_a_counter:
        return say("My last word: {price}.", price=price)
    power = words.power(event.source, event.number).title
    if event.kind == "threat":
        return say("Pay up, or else: {power}! My price: {price}.", power=power, price=price)
    return say("I can help: {power}. My price: {price}.", power=power, price=price)


def _answer(context: ViewContext, event: ev.FeeAnswered, is_the_payer: bool) -> str:
    say = context.say
    if event.asker is None:
        return say("Nobody? I shall remember this.")
    if event.kind == "threat" and is_the_payer:
        return say("Take it, and choke on it.") if event.agreed else say("Do your worst!")
    return say("It's a deal!") if event.agreed else say("No deal.")
