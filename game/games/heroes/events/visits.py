"""A track that heroes cross one by one, as they come to it from elsewhere."""

from game.engine import fact
from game.games.heroes.events.base import HeroesEvent, put_in
from game.games.heroes.events.campaign import TrackLaid
from game.games.heroes.state import HeroesState, Sheet


@fact("crossing_opened")
class CrossingOpened(TrackLaid):
    """A crossing's track is laid, with nobody on it yet."""

    def apply(self, state: HeroesState) -> None:
        super().apply(state)
        state.visiting = True
        for sheet in state.sheets:
            sheet.away = True


@fact("visitor_arrived")
class VisitorArrived(HeroesEvent):
    seat: int
    who: str

    def apply(self, state: HeroesState) -> None:
        sheet = state.sheets[self.seat]
        sheet.who, sheet.away = self.who, False
        sheet.banked, sheet.experience = sheet.experience, 0


@fact("visitor_left")
class VisitorLeft(HeroesEvent):
    """A visitor leaves. His Trophies go back in the box, and the trip's Experience is lost."""

    seat: int
    for_good: bool
    """Whether the hero was only lent to the seat, so that he and all that he has go back too."""

    def apply(self, state: HeroesState) -> None:
        old = state.sheets[self.seat]
        new = state.sheets[self.seat] = Sheet(self.seat, "", state.start, away=True)
        put_in(state, "box", *old.trophies)
        if self.for_good:
            put_in(state, "box", *old.equipped, *old.inventory, *filter(None, [old.companion]))
        else:
            new.who, new.level, new.experience = old.who, old.level, old.banked
            new.equipped, new.inventory, new.companion = old.equipped, old.inventory, old.companion
            new.falls, new.glory = old.falls, old.glory
            new.tricks, new.talents = old.tricks, old.talents
