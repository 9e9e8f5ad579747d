"""The goal of beating one monster."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from game.engine.goals import Objective, Target, Verdict
from game.games.heroes.cards.goals.base import GoalDefaults, cards_to_beat
from game.games.heroes.cards.goals.occurrences import MonsterDefeated, Occurrence
from game.games.heroes.cards.goals.views import GoalPosition
from game.games.heroes.cards.milestones import Milestone, Monster
from game.games.heroes.cards.terms import Ending, MilestoneId


class Slay(GoalDefaults):
    """Beat the monster, which is pinned or shuffled in."""

    kind: Literal["slay"]
    monster: MilestoneId

    can_deadlock = True

    def verdict(self, position: GoalPosition, occurrence: Occurrence) -> Verdict[Ending] | None:
        if isinstance(occurrence, MonsterDefeated) and occurrence.card == self.monster:
            return Verdict("slay", (occurrence.seat,))
        return None

    def progress(self, position: GoalPosition, seat: int) -> Sequence[Objective]:
        is_found = any(sector.card == self.monster for sector in position.state.sectors.values())
        return Objective("find", int(is_found)), Objective("slay", 0)

    def targets(self, position: GoalPosition, seat: int) -> Iterator[Target]:
        return cards_to_beat(self, position)

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        return float(card == self.monster)

    def needs(self, position: GoalPosition, card: str) -> bool:
        return card == self.monster

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        if not isinstance(placed.get(self.monster), Monster):
            yield f"{self.monster!r} must be a monster that is pinned or shuffled in"
