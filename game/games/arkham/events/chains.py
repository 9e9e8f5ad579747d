"""How encounters turn out, and the follow-ups that they set going."""

from game.engine import fact
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, Pending


@fact("outcome_reached")
class OutcomeReached(ArkhamEvent):
    """An encounter has taken a branch that has a line. The card has the words."""

    seat: int | None
    card: str
    outcome: str


@fact("follow_up_set")
class FollowUpSet(ArkhamEvent):
    seat: int | None
    card: str
    due: int

    def apply(self, state: ArkhamState) -> None:
        who = None if self.seat is None else state.sheets[self.seat].who
        state.follow_ups = (*state.follow_ups, Pending(self.card, self.due, self.seat, who))


class _FollowUpEnded(ArkhamEvent):
    seat: int | None
    card: str

    def apply(self, state: ArkhamState) -> None:
        ended = self.seat, self.card
        state.follow_ups = tuple(it for it in state.follow_ups if (it.seat, it.card) != ended)


@fact("follow_up_came")
class FollowUpCame(_FollowUpEnded):
    pass


@fact("follow_up_dropped")
class FollowUpDropped(_FollowUpEnded):
    """The investigator whom it was coming for has been devoured."""
