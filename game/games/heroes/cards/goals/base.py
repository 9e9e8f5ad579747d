"""The methods that every goal of Hero of Heroes must have, and defaults for the rest."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Protocol

from game.engine import Flow
from game.engine.goals import Goal, Target, Verdict
from game.games.heroes.cards.effects import Trial
from game.games.heroes.cards.goals.occurrences import CameHome, Occurrence
from game.games.heroes.cards.goals.views import GoalPosition, GoalSheet, GoalState, GoalTable
from game.games.heroes.cards.milestones import Milestone, Monster
from game.games.heroes.cards.terms import Creature, Ending
from game.pack_format import Declined, Model, Positive, Text

GLORY_A_STEP = 1
"""For a henchman, a Trophy, a grab at the quarry, or first laying hands on the burden."""
GLORY_A_GREAT_STEP = 2
"""For a lock, or for being the first of all to hold the burden."""
BURDEN_SHARE = 0.6
"""The part of a win, to a bot, that holding a goal's burden is worth."""


class HeroesGoal(Goal[GoalPosition, GoalTable, Occurrence, Ending], Protocol):
    """The engine's goal, and two more methods that each of this game's goals must write."""

    def share_of_a_win(self, position: GoalPosition, card: str) -> float:
        """Return the part of a win, to a bot, that beating this monster or lock is worth."""

    def faults(self, placed: Mapping[str, Milestone], deck: Sequence[Milestone]) -> Iterator[str]:
        """Yield why it cannot be won, given the pinned or shuffled cards and the deck."""


class Quarry(Declined):
    """What runs along the track to be caught."""

    story: Text
    emblem: str
    pace: Positive
    """How many sectors it runs at a time."""


class GoalDefaults(Model):
    """A goal that changes no rule. Each goal overrides what it does change.

    `verdict`, `progress`, `targets`, `share_of_a_win` and `faults` have no default, so that a
    goal without one fails mypy.
    """

    is_crossing: ClassVar[bool] = False
    """Whether its track runs one way, for visitors, and is no part of a campaign."""
    can_deadlock: ClassVar[bool] = False
    """Whether heroes who wait on Start can spoil each other's every try."""
    stat_weights: ClassVar[Mapping[str, float]] = {}
    """How many times its usual worth a parameter has to a bot."""
    feat_weights: ClassVar[Mapping[str, float]] = {}
    """How many times its usual worth a feat has to a bot, by its `do`."""

    def set_up(self, table: GoalTable) -> Flow[None]:
        yield from ()

    def react(self, table: GoalTable, occurrence: Occurrence) -> Flow[None]:
        yield from ()

    def wins_at_home(self, position: GoalPosition, sheet: GoalSheet) -> bool:
        """Return whether the hero has only to reach Start."""
        return False

    def bars(self, position: GoalPosition, lock: str) -> bool:
        """Return whether the lock may not be tried yet."""
        return False

    def needs(self, position: GoalPosition, card: str) -> bool:
        """Return whether the goal needs this Milestone, which so must not leave play unclaimed."""
        return False

    def counts_trophy(self, monster: Monster) -> bool:
        """Return whether the monster is a Trophy that the goal counts, and no card can take."""
        return False

    def hides_if_spared(self, position: GoalPosition, card: str) -> bool:
        """Return whether this Milestone goes back into the deck if it outlives a hero's visit."""
        return False

    def is_the_boss(self, position: GoalPosition, card: str) -> bool:
        """Return whether the goal rests on this one monster, which rallies between fights."""
        monster = position.monster_card(card)
        return bool(monster and self.needs(position, card) and not self.counts_trophy(monster))

    def handicap(self, position: GoalPosition, seat: int, card: str) -> int:
        """Return what is added to this monster's Attack, or this lock's difficulty, for a hero."""
        return 0

    def catch_trial(self, state: GoalState) -> Trial | None:
        """Return the trial that catches the quarry now, if the goal has a quarry."""
        return None

    def share_of_a_catch(self, position: GoalPosition, seat: int) -> float:
        """Return the part of a win, to a bot, that a hero's next grab at the quarry is worth."""
        return 0

    def share_of_a_stage(self, position: GoalPosition, seat: int, card: str) -> float:
        """Return the part of a win, to a bot, by which beating this monster eases a hero's task."""
        return 0

    @property
    def quarry(self) -> Quarry | None:
        """What runs along the track to be caught, if anything."""
        return None

    @property
    def burden(self) -> str | None:
        """The item that is to be carried home, if any."""
        return None

    @property
    def lock_series(self) -> tuple[str, ...]:
        """The locks that are to be opened, if any. The last one wins."""
        return ()

    @property
    def prey(self) -> tuple[Creature, ...]:
        """The types of creature whose Trophies it counts. They are then its first objective."""
        return ()


class HomecomingGoal(GoalDefaults):
    """A goal that is won by walking onto Start while `wins_at_home` holds."""

    ending: ClassVar[Ending]

    def verdict(self, position: GoalPosition, occurrence: Occurrence) -> Verdict[Ending] | None:
        if isinstance(occurrence, CameHome) and self.wins_at_home(
            position, position.state.sheets[occurrence.seat]
        ):
            return Verdict(self.ending, (occurrence.seat,))
        return None


def marks_of(position: GoalPosition, seat: int, mark: str) -> int:
    """Return how many times the hero has been credited with this step of the goal."""
    return position.state.marks.count((seat, mark))


def cards_to_beat(goal: HeroesGoal, position: GoalPosition) -> Iterator[Target]:
    """Yield a target for each face-up card that is worth some of a win."""
    for space, sector in position.state.sectors.items():
        card = sector.card
        if card and not sector.done and (share := goal.share_of_a_win(position, card)):
            yield Target(space, share, wins=share == 1, obstacle=card)
