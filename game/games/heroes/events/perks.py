"""Glory, Tricks, Talents and boons."""

from game.engine import fact
from game.engine.piles import without
from game.games.heroes.events.base import HeroesEvent
from game.games.heroes.state import HeroesState


@fact("glory_changed")
class GloryChanged(HeroesEvent):
    seat: int
    amount: int
    cause: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].glory += self.amount


@fact("trick_gained")
class TrickGained(HeroesEvent):
    seat: int
    card: str
    cause: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].tricks += (self.card,)


@fact("trick_lost")
class TrickLost(HeroesEvent):
    """A Trick is played, paid or taken away, and may be drawn again."""

    seat: int
    card: str
    cause: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.tricks = without(sheet.tricks, self.card)


@fact("trick_passed")
class TrickPassed(HeroesEvent):
    """A Trick changes hands as the price of a bargain."""

    seat: int
    to: int
    card: str

    def apply(self, state: HeroesState) -> None:
        giver = state.sheets[self.seat]
        giver.tricks = without(giver.tricks, self.card)
        state.sheets[self.to].tricks += (self.card,)


@fact("talent_taken")
class TalentTaken(HeroesEvent):
    seat: int
    card: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].talents += (self.card,)


@fact("boons_offered")
class BoonsOffered(HeroesEvent):
    cards: tuple[str, ...]

    def apply(self, state: HeroesState) -> None:
        state.boons_offered = self.cards


@fact("boon_gained")
class BoonGained(HeroesEvent):
    seat: int
    card: str
    cause: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].boons += (self.card,)
