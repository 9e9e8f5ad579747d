"""What happens on the track: heroes moving, and cards being turned, played and replaced."""

from typing import Literal

from game.engine import fact
from game.games.heroes.cards.backs import Back
from game.games.heroes.events.base import HeroesEvent, change_sector, put_in, take_from
from game.games.heroes.state import Deed, HeroesState, Sector

_TRAIL_KEPT = 24


@fact("stepped")
class Stepped(HeroesEvent):
    seat: int
    space: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.trail = (*sheet.trail, sheet.space)[-_TRAIL_KEPT:]
        sheet.space = self.space


@fact("stepped_back")
class SteppedBack(HeroesEvent):
    seat: int
    space: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.space, sheet.trail = self.space, sheet.trail[:-1]


@fact("sent_home")
class SentHome(HeroesEvent):
    seat: int
    cause: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.space, sheet.trail = state.start, ()


@fact("dawdled")
class Dawdled(HeroesEvent):
    """A hero is set to dawdle on his next turn, or has now done so."""

    seat: int
    dawdling: bool
    cause: str

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].dawdling = self.dawdling


@fact("backs_dealt")
class BacksDealt(HeroesEvent):
    backs: tuple[tuple[str, Back], ...]
    """Face-down sectors, each with its back."""

    def apply(self, state: HeroesState) -> None:
        for space, back in self.backs:
            change_sector(state, space, back=back)


@fact("tidings_came")
class TidingsCame(HeroesEvent):
    """A Milestone is laid face up, in place of a face-down one."""

    space: str
    card: str
    pile: Literal["milestones", "box"]
    """The box, for a card that follows from an earlier one."""
    last_round: int

    def apply(self, state: HeroesState) -> None:
        take_from(state, self.pile, self.card)
        change_sector(
            state, self.space, card=self.card, face_down=False, back=None, tidings=self.last_round
        )
        state.seen += (self.card,)


@fact("milestone_revealed")
class MilestoneRevealed(HeroesEvent):
    """A hero turns a card. The shuffled card turns up ahead of him, when he has turned another."""

    seat: int
    space: str
    card: str
    pile: Literal["milestones", "shuffled"]

    def apply(self, state: HeroesState) -> None:
        take_from(state, self.pile, self.card)
        change_sector(state, self.space, card=self.card, face_down=False, back=None)
        state.reveals += 1
        state.seen += (self.card,)


@fact("played")
class Played(HeroesEvent):
    """A hero does something that may be done only once a turn."""

    seat: int
    space: str
    deed: Deed
    card: str

    def apply(self, state: HeroesState) -> None:
        state.played += ((self.seat, self.space, self.deed),)


@fact("milestone_spent")
class MilestoneSpent(HeroesEvent):
    space: str

    def apply(self, state: HeroesState) -> None:
        change_sector(state, self.space, done=True)


@fact("milestone_replaced")
class MilestoneReplaced(HeroesEvent):
    space: str
    face_down: bool
    """Whether a new card is laid face down. None is when the deck has run out."""

    def apply(self, state: HeroesState) -> None:
        if card := state.sectors[self.space].card:
            put_in(state, "box", card)
            state.played_out += (card,)
        items = state.sectors[self.space].items
        state.sectors[self.space] = Sector(face_down=self.face_down, items=items)


@fact("prey_hid")
class PreyHid(HeroesEvent):
    """A monster that the goal hunts goes back into the deck, and a card is laid in its place."""

    space: str
    card: str

    def apply(self, state: HeroesState) -> None:
        put_in(state, "milestones", self.card)
        items = state.sectors[self.space].items
        state.sectors[self.space] = Sector(face_down=True, items=items)


@fact("lock_opened")
class LockOpened(HeroesEvent):
    seat: int
    card: str

    def apply(self, state: HeroesState) -> None:
        state.opened += (self.card,)


@fact("quarry_ran")
class QuarryRan(HeroesEvent):
    space: str

    def apply(self, state: HeroesState) -> None:
        state.quarry = self.space


@fact("quarry_missed")
class QuarryMissed(HeroesEvent):
    seat: int

    def apply(self, state: HeroesState) -> None:
        state.misses += 1
