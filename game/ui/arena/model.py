"""The parts of a fight on the stage, as they stand at the event that is being played."""

from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from pygame import FRect

from game.text.wording import Label
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hotspots import Tip
from game.ui.drawing.pictures import Picture
from game.ui.drawing.theme import Colour
from game.ui.widgets.cards import Card

Pose = Literal[
    "ready", "waits", "enters", "strikes", "falls", "fallen", "slips by", "leaves", "gone"
]
"""What a figure is doing. That it is being struck follows from its gauges."""


class Gauge(NamedTuple):
    """Health of some kind."""

    word: str
    icon: Picture
    colour: Colour
    left: int
    most: int
    tip: Callable[[], Tip]
    mark: Picture
    """What a blow to it looks like."""
    change: int = 0
    """What the event has just done to it, which `left` already counts."""
    at_stake: int = 0
    """What it stands to lose by the dice in play."""
    stages: tuple[int, ...] = ()
    """The levels that are marked on it."""


class Row(NamedTuple):
    """A line of an itemised sum, or of a list of chances."""

    name: str
    figure: str
    tip: Callable[[], Tip] | None = None


class Effect(NamedTuple):
    """Something other than a blow that is landing on a fighter: a power, a curse, a theft."""

    title: str
    picture: Picture
    tip: Callable[[], Tip]
    colour: Colour
    """Of whoever causes it."""


class Badge(NamedTuple):
    """Something that holds for a fighter just now: how he stands, or what has got into him."""

    picture: Picture
    label: str
    tip: Callable[[], Tip]


class Notice(NamedTuple):
    """Something that hangs over a whole battle."""

    icon: Picture
    title: str
    text: str
    tip: Callable[[], Tip]
    colour: Colour
    story: str = ""


class Programme(NamedTuple):
    """How a battle in acts stands."""

    act: Notice
    threat: Notice | None
    """What will end the round."""
    counts: tuple[tuple[Picture, Row], ...]
    shields: tuple[tuple[Hashable, Hashable], ...]
    """The key of each fighter who shields another, with the other's."""
    announcement: Label | None


class Fighter(NamedTuple):
    key: Hashable
    figure: Picture
    """A square picture that stands on its lower edge."""
    card: Card
    colour: Colour
    gauges: tuple[Gauge, ...]
    pose: Pose = "ready"
    rows: tuple[Row, ...] = ()
    """What his roll is made of."""
    shows: Literal["nothing", "rules", "figures and rules"] = "nothing"
    """How much of his card is set out beneath him. The whole of it is his tip."""
    effect: Effect | None = None
    badges: tuple[Badge, ...] = ()


class Throw(NamedTuple):
    """The dice between the fighters."""

    title: str
    tip: Callable[[], Tip]
    draw_dice: Callable[[Canvas, FRect], None]
    terms: str
    verdict: str
    colour: Colour
    """Of the verdict."""
