"""The goal of beating one monster."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from game.engine import Flow
from game.engine.goals import Objective, Target, Verdict
from game.games.heroes.cards.goals.base import GLORY_A_STEP, GoalDefaults, cards_to_beat, marks_of
from game.games.heroes.cards.goals.occurrences import MonsterDefeated, Occurrence
from game.games.heroes.cards.goals.views import GoalPosition, GoalTable
from game.games.heroes.cards.milestones import Milestone, Monster
from game.games.heroes.cards.terms import Creature, Ending, MilestoneId
from game.pack_format import Positive

_HENCHMAN_SHARE = 0.08
"""The part of a win, to a bot, that beating one of the band is worth."""


class Slay(GoalDefaults):
    """Beat the monster, which is pinned or shuffled in.

    It may have a band. It then has 1 more Attack for each of them that a hero has yet to beat.
    """

    kind: Literal["slay"]
    monster: MilestoneId
    band: Creature | None = None
    """The type of its henchmen."""
    band_size: Positive = 2
    """How many of them each hero has to beat."""

    can_deadlock = True

    def react(self, table: GoalTable, occurrence: Occurrence) -> Flow[None]:
        if (
            isinstance(occurrence, MonsterDefeated)
            and self._is_a_henchman(table, occurrence.card)
            and self._band_left(table, occurrence.seat)
        ):
            table.credit(occurrence.seat, "band", GLORY_A_STEP)
        yield from ()

    def handicap(self, position: GoalPosition, seat: int, card: str) -> int:
        return self._band_left(position, seat) if card == self.monster else 0

    def verdict(self, position: GoalPosition, occurrence: Occurrence) -> Verdict[Ending] | None:
        if isinstance(occurrence, MonsterDefeated) and occurrence.card == self.monster:
            return Verdict("slay", (occurrence.seat,))
        return None

    def progress(self, position: GoalPosition, seat: int) -> Sequence[Objective]:
        is_found = any(sector.card == self.monster for sector in position.state.sectors.values())
        band = [Objective("band", marks_of(position, seat, "band"), self.band_size)]
        return *(band if self.band else ()), Objective("find", int(is_found)), Objective("slay", 0)

    def targets(self, position: GoalPosition, seat: int) -> Iterator[Target]:
        yield from cards_to_beat(self, position)
        if self._band_left(position, seat):
            for space, sector in position.state.sectors.items():
                if sector.card and not sector.done and self._is_a_henchman(position, sector.card):
                    yield Target(space, _HENCHMAN_SHARE, obstacle=sector.card)

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        return float(card == self.monster)

    def share_of_a_stage(self, position: GoalPosition, seat: int, card: str) -> float:
        is_wanted = self._is_a_henchman(position, card) and self._band_left(position, seat)
        return _HENCHMAN_SHARE if is_wanted else 0

    def needs(self, position: GoalPosition, card: str) -> bool:
        return card == self.monster

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        if not isinstance(placed.get(self.monster), Monster):
            yield f"{self.monster!r} must be a monster that is pinned or shuffled in"
        if "band_size" in self.model_fields_set and not self.band:
            yield "its goal has a band_size, but no band to say of which type"
        if self.band and not any(isinstance(it, Monster) and self.band in it.types for it in deck):
            yield f"its band is of the type {self.band!r}, and its deck has no such monster"

    def _band_left(self, position: GoalPosition, seat: int) -> int:
        return self.band_size - marks_of(position, seat, "band") if self.band else 0

    def _is_a_henchman(self, position: GoalPosition, card: str) -> bool:
        monster = position.monster_card(card)
        return bool(monster and self.band in monster.types and card != self.monster)
