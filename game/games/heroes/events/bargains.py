"""Offers, threats and pleas."""

from typing import ClassVar, Literal

from game.engine import fact
from game.games.heroes.events.base import HeroesEvent
from game.games.heroes.state import HeroesState

BargainKind = Literal["offer", "threat", "plea"]


@fact("fee_named")
class FeeNamed(HeroesEvent):
    """A hero proposes a bargain, or counters with another price."""

    shows_intent: ClassVar[bool] = True
    seat: int
    to: int | None
    """Who is to answer. A plea is made to all."""
    kind: BargainKind
    experience: int
    item: str | None
    """An item or a Trick."""
    source: str = ""
    number: int = 0
    """With `source`, the power that is offered or threatened. A plea names none."""
    is_a_counter: bool = False


@fact("fee_answered")
class FeeAnswered(HeroesEvent):
    """A bargain is struck, or falls through."""

    shows_intent: ClassVar[bool] = True
    seat: int
    """Who was to pay."""
    asker: int | None
    """Who was to be paid. For a plea that nobody has answered, None."""
    experience: int
    item: str | None
    agreed: bool
    kind: BargainKind = "offer"

    def apply(self, state: HeroesState) -> None:
        if self.agreed and self.kind == "threat" and self.asker is not None:
            state.bought_off += (self.asker,)
