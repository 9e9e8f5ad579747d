"""A Milestone as it lies on the track, with its marks inside its own edges."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Surface

from game.engine import Value
from game.games.heroes.cards.milestones import Location, Lock, Monster, Trap
from game.games.heroes.rewards import is_taken
from game.games.heroes.rules.milestones import TIDINGS_LAST
from game.games.heroes.ui.card_art import icon, kind_badge, terrain_badge
from game.games.heroes.ui.context import ViewContext
from game.games.heroes.ui.placing import BANNER
from game.ui.drawing import theme
from game.ui.drawing.pictures import Disc, Greyed, Picture, Plate, Size, painted
from game.ui.table.marks import WHOLE, Composed, Shares, Tag, Wording

_WIDE, _HIGH = 0.33, 0.266
"""A round badge's width and height, as shares of the card's."""
TIDINGS_BLUE = (36, 104, 214)


class Mark(NamedTuple):
    picture: Picture
    place: Shares
    term: str = ""
    """The word of the glossary that explains it, if there is one."""


class _Face(Value):
    """A Milestone that has been turned up."""

    picture: Picture
    colour: theme.Colour

    def paint(self, size: Size) -> Surface:
        edge = max(2, round(size[0] / 14))
        surface = Plate(self.colour, theme.SEPIA, edge * 3 // 2, max(1, edge // 4)).paint(size)
        room = surface.get_rect().inflate(-2 * edge, -2 * edge)
        surface.blit(painted(self.picture, room.size), room)
        return surface


def face_of(context: ViewContext, space: str, name: str) -> tuple[Picture, list[Mark]]:
    """Return the face of the card in a sector, and the marks that are on it."""
    picture, colour = context.card_art.picture(name)
    face = _Face(picture if context.position.milestone(space) else Greyed(picture), colour)
    marks = list(_marks(context, space, name))
    parts = [Mark(face, WHOLE), *marks]
    if context.state.is_tidings(space):
        parts = [*map(_under_the_banner, parts), _banner(context, space)]
    return Composed(tuple((part.picture, part.place) for part in parts)), parts[1:]


def _under_the_banner(mark: Mark) -> Mark:
    left, top, width, height = mark.place
    return mark._replace(place=(left, BANNER + top * (1 - BANNER), width, height * (1 - BANNER)))


def _banner(context: ViewContext, space: str) -> Mark:
    glory, rounds = context.position.glory_of_tidings(space), context.state.rounds_of_tidings(space)
    return Mark(tidings_banner(glory, rounds), (0, 0, 1, BANNER), "tidings")


def tidings_banner(glory: int, rounds: int) -> Composed:
    """Return the banner over Tidings: their Glory, and a lit pip for each round that is left."""
    parts: list[tuple[Picture, Shares]] = [
        (Plate(TIDINGS_BLUE, theme.WHITE, 5, 1), WHOLE),
        (icon("glory"), (0.03, 0.1, 0.33, 0.8)),
        (Wording(str(glory), theme.WHITE), (0.35, 0, 0.22, 1)),
    ]
    lit = theme.WHITE if rounds > 1 else theme.GOLD
    for pip in range(TIDINGS_LAST):
        row, column = divmod(pip, 2)
        place = (0.62 + 0.16 * column, 0.16 + 0.37 * row, 0.13, 0.31)
        parts.append((Disc(lit if pip < rounds else theme.NIGHT), place))
    return Composed(tuple(parts))


def _marks(context: ViewContext, space: str, name: str) -> Iterator[Mark]:
    position, card = context.position, context.position.milestone(space)
    if isinstance(card, Location | Lock | Trap):
        step = min(1, 2 / len(card.terrain))
        for place, terrain in enumerate(card.terrain):
            shares = (place * _WIDE * step, 1 - _HIGH * step, _WIDE * step, _HIGH * step)
            yield Mark(terrain_badge(terrain), shares, terrain)
        if sign := kind_badge(card.kind):
            yield Mark(sign, (1 - _WIDE, 1 - _HIGH, _WIDE, _HIGH))
    if isinstance(card, Monster):
        health = card.health - context.state.sectors[space].wounds
        for left, term, figure in ((0, "attack", card.attack), (0.5, "health", health)):
            tag = Tag(str(figure), theme.WHITE, theme.NIGHT, theme.BRASS, icon(term))
            yield Mark(tag, (left, 0.76, 0.5, 0.24), term)
    goal = position.goal
    if goal.needs(position, name) and not (goal.burden and is_taken(position, goal.burden)):
        yield Mark(icon("goal"), (0, 0, 0.5, 0.4), "goal")
