"""What a use of a power would do for a hero, so that the bar can show the telling ones first."""

from statistics import fmean
from typing import NamedTuple

from game.games.heroes.cards.powers import Feat
from game.games.heroes.exchange import FACES, MONSTER, Exchange
from game.games.heroes.options import Haggle, Use
from game.games.heroes.position import Position
from game.games.heroes.power_targets import power_of
from game.games.heroes.rewards import dies_from_afar
from game.games.heroes.routes import is_a_winning_move
from game.games.heroes.swings import chance_after, chance_as_it_stands

NOTABLE = 0.1
"""The worth at which a use earns a button in its owner's own turn."""
_A_POINT = 0.04
"""The worth of a point of damage or of movement, where winning a fight is worth 1."""


class Swing(NamedTuple):
    worth: float
    """How far it serves the hero. Below 0 it works against him."""
    before: float | None = None
    after: float | None = None
    """The chance in the trial or the fight: his own if he is in it, else that of who began it."""


def swing_for(position: Position, seat: int, use: Use | Haggle) -> Swing:
    """Return what a use, by him or by anyone, would mean to a seat."""
    feat, exchange = (
        power_of(position.catalogue, use.source, use.number).feat,
        position.state.exchange,
    )
    relief = _relief(position, seat, feat, use.target)
    if exchange is None:
        return Swing(max(relief, _finishes(position, feat, use)))
    is_in_it = exchange.side(seat) is not None
    if feat.do == "leap" and is_in_it:
        return Swing(1 if use.target == seat and _falls(position, exchange, seat) else 0)
    before, after = chance_as_it_stands(position), chance_after(position, feat, use.target)
    shift = (after or 0) - (before or 0) + _A_POINT * _points_gained(exchange, feat, use.target)
    shift += _homecoming_gained(position, exchange, feat, use.target)
    leaning = _leaning(position, seat, exchange)
    worth = relief + (shift * leaning if leaning else abs(shift))
    if before is None or after is None or round(after - before, 2) == 0:
        return Swing(worth)
    if is_in_it and leaning < 0:
        return Swing(worth, 1 - before, 1 - after)
    return Swing(worth, before, after)


def chance_for(position: Position, seat: int) -> float | None:
    """Return the chance as it stands: his own if he defends, else that of who rolls or attacks."""
    chance, fight = chance_as_it_stands(position), position.state.fight
    return 1 - chance if chance is not None and fight and fight.defender == seat else chance


def _leaning(position: Position, seat: int, exchange: Exchange) -> int:
    """Return 1 if he wishes the first side well, -1 if ill, and 0 if he watches a duel."""
    first, last = exchange.sides[0].who, exchange.sides[-1].who
    if seat == first or position.state.visiting:
        return 1
    return 0 if last not in (first, seat, MONSTER) else -1


def _points_gained(exchange: Exchange, feat: Feat, target: int) -> float:
    """Return what the first side gains in damage dealt and spared, or in sectors."""

    def points(each: Exchange) -> int:
        if each.stage in ("move", "roll"):
            return each.sides[0].total
        dealt = each.damage_to(each.sides[1]) if len(each.sides) > 1 else 0
        return dealt - each.damage_to(each.sides[0])

    faces = FACES if feat.do == "reroll" else (0,)
    after = fmean(points(exchange.after(feat, target, "", face)) for face in faces)
    return after - points(exchange)


def _homecoming_gained(position: Position, roll: Exchange, feat: Feat, target: int) -> float:
    """Return how much likelier a roll to move becomes to win the adventure on Start."""
    if roll.stage != "move":
        return 0
    after = (is_a_winning_move(position, roll.after(feat, target, "", face)) for face in FACES)
    return fmean(after) - is_a_winning_move(position, roll)


def _falls(position: Position, exchange: Exchange, seat: int) -> bool:
    side = exchange.side(seat)
    return side is not None and exchange.damage_to(side) >= position.endurance_of(seat)


def _relief(position: Position, seat: int, feat: Feat, target: int) -> float:
    """Return the worth of healing him. In a fight his chance counts it already."""
    is_healed = feat.do == "heal" and target == seat
    return NOTABLE if is_healed and not position.state.fight else 0


def _finishes(position: Position, feat: Feat, use: Use | Haggle) -> float:
    """Return 1 for a strike from a distance that kills a monster or fells a hero, and else 0."""
    if feat.do != "strike":
        return 0
    if not (isinstance(use, Use) and use.space):
        return feat.amount >= position.endurance_of(use.target)
    return dies_from_afar(position, use.space, feat.amount)
