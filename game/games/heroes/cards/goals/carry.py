"""The goal of bringing one item to Start."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Literal

from game.engine import Flow
from game.engine.goals import Objective, Target
from game.games.heroes.cards.effects import Effects, TakeItem, every_effect
from game.games.heroes.cards.goals.base import (
    BURDEN_SHARE,
    GLORY_A_GREAT_STEP,
    GLORY_A_STEP,
    HomecomingGoal,
    cards_to_beat,
    marks_of,
)
from game.games.heroes.cards.goals.occurrences import BurdenTaken, Occurrence
from game.games.heroes.cards.goals.views import GoalPosition, GoalSheet, GoalTable
from game.games.heroes.cards.milestones import Location, Lock, Milestone, Monster
from game.games.heroes.cards.terms import ItemId


class Carry(HomecomingGoal):
    """Come home with the item. It cannot be equipped or discarded, but it can be dropped."""

    kind: Literal["carry"]
    item: ItemId

    ending = "carry"
    stat_weights: ClassVar[Mapping[str, float]] = {"speed": 1.5}

    @property
    def burden(self) -> str:
        return self.item

    def react(self, table: GoalTable, occurrence: Occurrence) -> Flow[None]:
        if isinstance(occurrence, BurdenTaken) and not marks_of(table, occurrence.seat, "item"):
            is_first = all(mark != "item" for _, mark in table.state.marks)
            table.credit(occurrence.seat, "item", GLORY_A_GREAT_STEP if is_first else GLORY_A_STEP)
        yield from ()

    def wins_at_home(self, position: GoalPosition, sheet: GoalSheet) -> bool:
        return self.item in sheet.inventory

    def progress(self, position: GoalPosition, seat: int) -> Sequence[Objective]:
        has_it = self.wins_at_home(position, position.state.sheets[seat])
        return Objective("item", int(has_it)), Objective("home", 0)

    def targets(self, position: GoalPosition, seat: int) -> Iterator[Target]:
        state = position.state
        if self.wins_at_home(position, state.sheets[seat]):
            yield Target(state.start, 1, wins=True)
            return
        for space, sector in state.sectors.items():
            if self.item in sector.items:
                yield Target(space, BURDEN_SHARE)
        yield from cards_to_beat(self, position)

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        return BURDEN_SHARE * self.needs(position, card)

    def needs(self, position: GoalPosition, card: str) -> bool:
        monster = position.monster_card(card)
        spoils = every_effect(monster.on_defeat) if monster else ()
        return any(isinstance(each, TakeItem) and each.item == self.item for each in spoils)

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        if not any(map(self._is_given_outright, placed.values())):
            yield f"no pinned or shuffled monster, lock or offer gives {self.item!r} outright"

    def _is_given_outright(self, card: Milestone) -> bool:
        """Return whether the card gives the item first and for certain, before it leaves play."""
        rewards: list[Effects] = []
        match card:
            case Monster():
                rewards = [card.on_defeat]
            case Lock():
                rewards = [card.success]
            case Location():
                rewards = [offer.then for offer in card.offers]
        firsts = [next(every_effect(reward), None) for reward in rewards]
        return bool(firsts) and all(
            isinstance(each, TakeItem) and each.item == self.item for each in firsts
        )
