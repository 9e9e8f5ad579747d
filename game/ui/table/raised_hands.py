"""The buttons by which people ask not to be passed over."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil, sin
from typing import NamedTuple

from pygame import FRect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Hotspot
from game.ui.drawing.layout import around, cut_bottom, cut_right, grid
from game.ui.drawing.pictures import Icon
from game.ui.keys import OWN, PEOPLE, Command
from game.ui.table.view import Character, Moment
from game.ui.widgets.buttons import button_face
from game.ui.widgets.controller_buttons import uses_a_controller
from game.ui.widgets.tips import Note

RAISED_HAND = "mdi:hand-wave"
_LOWEST = 18
_CAP = 16


class Hand(NamedTuple):
    """One person's, who may play several seats."""

    seats: tuple[int, ...]
    key: Command
    commands: tuple[Command, ...]
    """What presses its button now. A person's own key answers for him while he decides."""


def hands_of(moment: Moment, own_keys: Mapping[int, Command]) -> list[Hand]:
    """Return each person's hand. One person alone has no own key, and gets the first."""
    deciders = set(moment.decision.seats if moment.decision else ())
    if not own_keys:
        commands = (PEOPLE[0],) if deciders else (PEOPLE[0], OWN)
        return [Hand(moment.setup.people, PEOPLE[0], commands)] if moment.setup.people else []
    people = {
        key: tuple(seat for seat in own_keys if own_keys[seat] == key) for key in own_keys.values()
    }
    return [
        Hand(seats, key, (key,) if deciders.isdisjoint(seats) else ())
        for key, seats in people.items()
    ]


def draw_hands(
    canvas: Canvas,
    box: FRect,
    hands: list[Hand],
    moment: Moment,
    characters: Callable[[], list[Character]],
) -> None:
    """Draw a button for each person, all in the place of one."""
    rows = min(len(hands), max(1, int(box.height // _LOWEST)))
    cells = grid(box, ceil(len(hands) / rows), rows, gap=2)
    for hand, cell in zip(hands, cells, strict=False):
        is_up = not moment.hands.isdisjoint(hand.seats)
        click = partial(_set, moment, hand, not is_up)
        tip = partial(_note, canvas, hand, is_up, characters if len(hands) > 1 else None)
        if is_up:
            canvas.glow(cell, theme.GOLD, 6, 0.75 + 0.25 * sin(canvas.clock * 5))
        hotspot = Hotspot(("hand", hand.seats[0]), cell.copy(), click, tip, keys=hand.commands)
        ink = button_face(canvas, hotspot, primary=is_up)
        if len(hands) > 1 and not is_up:
            ink = theme.SEAT_COLOURS[hand.seats[0]]
        _draw_face(canvas, cell, hand, is_up, ink)


def _draw_face(canvas: Canvas, box: FRect, hand: Hand, is_up: bool, ink: theme.Colour) -> None:
    cap = canvas.keys.cap(hand.key)
    if max(box.size) > 2.4 * _CAP and len(cap) == 1 and not uses_a_controller(canvas):
        place = cut_bottom(box, _CAP + 6) if box.height > box.width else cut_right(box, _CAP + 2)
        canvas.write(cap, place, theme.STRONG.sized(12).inked(ink), "centre")
    picture = Icon(RAISED_HAND if is_up else "mdi:hand-back-right-outline", ink)
    canvas.picture(picture, around(box.center, min(24, min(box.size) * 0.8)))


def _set(moment: Moment, hand: Hand, is_up: bool) -> None:
    assert moment.set_hand
    for seat in hand.seats:
        moment.set_hand(seat, is_up)


def _note(
    canvas: Canvas, hand: Hand, is_up: bool, characters: Callable[[], list[Character]] | None
) -> Note:
    say, key = canvas.say, canvas.keys.cap(hand.key)
    title = (
        say("Lower your hand ({key})", key=key) if is_up else say("Raise a hand ({key})", key=key)
    )
    meaning = say(
        "With a hand up, you are asked at your next chance to meddle, and nothing is done for you."
    )
    who = characters()[hand.seats[0]].title if characters else ""
    return Note(title, f"{who}\n{meaning}".strip())
