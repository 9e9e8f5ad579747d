"""Patrons and Harbingers."""

from game.engine import fact
from game.engine.piles import without
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState


@fact("level_dealt")
class LevelDealt(ArkhamEvent):
    """The cards of a level other than the usual one come into play."""

    level: int
    favours: tuple[tuple[str, int], ...]
    """Each Patron, with the favours that he will grant."""
    harbingers: tuple[str, ...]
    seals: tuple[str, ...] = ()

    def apply(self, state: ArkhamState) -> None:
        state.level = self.level
        state.patrons = tuple(patron for patron, _ in self.favours)
        state.favours = tuple(patron for patron, count in self.favours for _ in range(count))
        state.harbingers = self.harbingers
        state.seals += self.seals


@fact("favour_spent")
class FavourSpent(ArkhamEvent):
    seat: int
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.favours = without(state.favours, self.card)


@fact("harbinger_acted")
class HarbingerActed(ArkhamEvent):
    """A Harbinger's moment has come, for one investigator or for the town. Its effects follow."""

    seat: int | None
    card: str
