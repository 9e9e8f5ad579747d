"""Where a saga stands. Its adventures and its town are the two games' own states."""

from game.engine import Holder, Value, replace
from game.games.arkham.state import VICTORIES, Ending, StoryEnd

STATE = "saga"


class Fate(Value):
    """How a night ended for one seat."""

    investigator: str
    gate_trophies: int
    devoured: bool
    marks: tuple[str, ...] = ()
    story_end: StoryEnd | None = None


class Night(Value):
    ancient_one: str
    ending: Ending
    rounds: int
    seals: int
    fates: tuple[Fate, ...]

    @property
    def is_won(self) -> bool:
        return self.ending in VICTORIES


class SagaState(Holder):
    length: int = 0
    """The number of chapters."""
    chapter: int = 0
    """The present chapter, from 1. Odd ones are adventures, and even ones nights in Arkham."""
    subject: str = ""
    """This chapter's adventure, or its Ancient One."""
    investigators: tuple[str, ...] = ()
    """Each seat's investigator, as its latest night began, or as its first will."""
    nights: tuple[Night, ...] = ()
    """The nights that are over."""

    def copy(self) -> "SagaState":
        return replace(self)

    @property
    def is_night(self) -> bool:
        return self.chapter > 0 and self.chapter % 2 == 0
