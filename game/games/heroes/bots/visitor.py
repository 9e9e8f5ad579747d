"""What things are worth to a hero who is only crossing, among allies, with business elsewhere."""

from functools import cache

from game.ai.lazy import lazy
from game.engine.goals import Target
from game.games.heroes.bots.appraisal import Appraisal
from game.games.heroes.bots.gear import CardWeights, usual_weights
from game.games.heroes.exchange import FACES

TURN = 3.0
"""What a turn spent on the road costs him."""
FALL = 18.0
"""What a fall costs him: the whole trip, and more."""
ALLY = 0.9
LENT_GEAR = 0.4
"""The share of its worth that an item has to a hero who will leave it behind."""


@cache
def turns_to_walk(steps: int, speed: int) -> float:
    if steps <= 0:
        return 0
    return 1 + sum(turns_to_walk(steps - max(1, face + speed), speed) for face in FACES) / len(
        FACES
    )


class VisitorAppraisal(Appraisal):
    @lazy
    def card_weights(self) -> CardWeights:
        return usual_weights(self.catalogue, self.state.adventure)

    @lazy
    def _end(self) -> str:
        return next(self.position.goal.targets(self.position, self.sheet.seat)).space

    @lazy
    def targets(self) -> list[Target]:
        """Return no targets, as he wins nothing here: `goal_worth_at` counts the turns saved."""
        return []

    def goal_worth_at(self, space: str) -> float:
        if space == self._end:
            return TURN * self._turns_from(self.state.start)
        return TURN * (self._turns_from(self.state.start) - self._turns_from(space))

    def _turns_from(self, space: str) -> float:
        return turns_to_walk(self.distance_table[space][self._end], self.speed)

    def weight_of(self, seat: int) -> float:
        return 1 if seat == self.sheet.seat else ALLY

    @lazy
    def experience(self) -> float:
        return 1

    @lazy
    def fall(self) -> float:
        return FALL

    def gaining(self, card: str) -> float:
        return super().gaining(card) * (1 if self.state.campaign else LENT_GEAR)
