"""Orders and claims."""

from game.engine import fact, replace
from game.games.arkham.aims import Aim, Claim, Order, OrderEnd
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState


@fact("order_given")
class OrderGiven(ArkhamEvent):
    seat: int
    """Who is to carry it out."""
    by: int
    aim: Aim
    until: int

    def apply(self, state: ArkhamState) -> None:
        state.orders += (Order(self.seat, self.by, self.aim, self.until),)


@fact("order_ended")
class OrderEnded(ArkhamEvent):
    seat: int
    aim: Aim
    why: OrderEnd

    def apply(self, state: ArkhamState) -> None:
        state.orders = tuple(each for each in state.orders if each.seat != self.seat)


@fact("claim_made")
class ClaimMade(ArkhamEvent):
    seat: int
    aim: Aim

    def apply(self, state: ArkhamState) -> None:
        state.claims += (Claim(self.seat, self.aim),)


@fact("claim_ended")
class ClaimEnded(ArkhamEvent):
    seat: int
    aim: Aim
    is_given_up: bool
    """Whether the thing is still there, for anybody to take."""

    def apply(self, state: ArkhamState) -> None:
        state.claims = tuple(each for each in state.claims if each.aim != self.aim)


@fact("aims_moved")
class AimsMoved(ArkhamEvent):
    """The orders and the claim that are about a gate follow it to another space."""

    start: str
    space: str

    def apply(self, state: ArkhamState) -> None:
        state.orders = tuple(replace(each, aim=self._moved(each.aim)) for each in state.orders)
        state.claims = tuple(replace(each, aim=self._moved(each.aim)) for each in state.claims)

    def _moved(self, aim: Aim) -> Aim:
        is_moved = aim.is_at_a_gate and aim.space == self.start
        return replace(aim, space=self.space) if is_moved else aim
