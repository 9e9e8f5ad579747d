"""The goal of bringing Trophies to Start."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, Self

from pydantic import model_validator

from game.engine import Flow
from game.engine.goals import Objective, Target
from game.games.heroes.cards.goals.base import GLORY_A_STEP, HomecomingGoal, cards_to_beat, marks_of
from game.games.heroes.cards.goals.occurrences import MonsterDefeated, Occurrence
from game.games.heroes.cards.goals.views import GoalPosition, GoalSheet, GoalTable
from game.games.heroes.cards.milestones import Milestone, Monster
from game.games.heroes.cards.terms import MAX_SEATS, Creature
from game.pack_format import Positive

_ALL_TROPHIES = 0.7
"""The part of a win, to a bot, that holding every Trophy is worth."""


class Gather(HomecomingGoal):
    """Come home with so many Trophies of a type.

    No card can take those from a hero, but one escapes whenever he falls.
    """

    kind: Literal["gather"]
    type: Creature
    count: Positive
    shy: bool = False
    """Whether one that outlives a hero's visit goes back into the deck."""
    eased_from: Positive | None = None
    """The round from which one fewer will do."""

    ending = "gather"

    @property
    def prey(self) -> tuple[Creature, ...]:
        return (self.type,)

    @model_validator(mode="after")
    def _one_is_always_needed(self) -> Self:
        if self.eased_from and self.count == 1:
            raise ValueError("`eased_from` needs a count of 2 or more")
        return self

    def count_in(self, round_: int) -> int:
        """Return how many Trophies win in this round."""
        return self.count - bool(self.eased_from and round_ >= self.eased_from)

    def react(self, table: GoalTable, occurrence: Occurrence) -> Flow[None]:
        if (
            isinstance(occurrence, MonsterDefeated)
            and self.needs(table, occurrence.card)
            and marks_of(table, occurrence.seat, "trophy") < self.count
        ):
            table.credit(occurrence.seat, "trophy", GLORY_A_STEP)
        yield from ()

    def counts_trophy(self, monster: Monster) -> bool:
        return monster.trophy and self.type in monster.types

    def hides_if_spared(self, position: GoalPosition, card: str) -> bool:
        monster = position.monster_card(card)
        return bool(self.shy and monster and self.counts_trophy(monster) and not monster.permanent)

    def wins_at_home(self, position: GoalPosition, sheet: GoalSheet) -> bool:
        return self._held(position, sheet) >= self.count_in(position.state.round)

    def progress(self, position: GoalPosition, seat: int) -> Sequence[Objective]:
        held = self._held(position, position.state.sheets[seat])
        needed = self.count_in(position.state.round)
        return Objective("trophies", held, needed), Objective("home", 0)

    def targets(self, position: GoalPosition, seat: int) -> Iterator[Target]:
        if self.wins_at_home(position, position.state.sheets[seat]):
            yield Target(position.state.start, 1, wins=True)
        else:
            yield from cards_to_beat(self, position)

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        return _ALL_TROPHIES / self.count if self.needs(position, card) else 0

    def needs(self, position: GoalPosition, card: str) -> bool:
        monster = position.monster_card(card)
        return monster is not None and self.counts_trophy(monster)

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        stock = sum(
            card.copies for card in deck if isinstance(card, Monster) and self.counts_trophy(card)
        )
        needed = MAX_SEATS * (self.count - 1) + 1
        if stock < needed:
            yield f"{stock} such Trophies can be shared so that nobody wins; it takes {needed}"

    def _held(self, position: GoalPosition, sheet: GoalSheet) -> int:
        return sum([self.needs(position, card) for card in sheet.trophies])
