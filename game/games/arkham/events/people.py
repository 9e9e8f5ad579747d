"""What happens to an investigator: his numbers, his statuses and his whereabouts."""

from game.engine import fact
from game.games.arkham.cards.terms import Resource, Status, Vital
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import Absence, ArkhamState, Sheet, Stops


@fact("investigator_arrived")
class InvestigatorArrived(ArkhamEvent):
    """An investigator joins at the deal, or replaces a devoured one and inherits his trophies."""

    seat: int
    who: str
    space: str
    sanity: int
    stamina: int

    def apply(self, state: ArkhamState) -> None:
        vitals = (self.sanity, self.stamina)
        sheet = Sheet(self.seat, self.who, self.space, *vitals, *vitals)
        waiting = state.piles["investigators"]
        if self.seat < len(state.sheets):
            gone = state.sheets[self.seat]
            sheet.monster_trophies = gone.monster_trophies
            sheet.gate_trophies = gone.gate_trophies
            waiting = waiting.put_under(gone.who)
            if gone.quest or gone.story_end:
                state.departed += (gone,)
        state.sheets[self.seat : self.seat + 1] = [sheet]
        state.piles["investigators"] = waiting.without(self.who)


@fact("sliders_set")
class SlidersSet(ArkhamEvent):
    seat: int
    stops: Stops

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].sliders = self.stops


@fact("resource_changed")
class ResourceChanged(ArkhamEvent):
    seat: int
    resource: Resource
    amount: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        setattr(sheet, self.resource, getattr(sheet, self.resource) + self.amount)


@fact("maximum_changed")
class MaximumChanged(ArkhamEvent):
    seat: int
    vital: Vital
    amount: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        if self.vital == "sanity":
            sheet.max_sanity += self.amount
        else:
            sheet.max_stamina += self.amount


@fact("moves_changed")
class MovesChanged(ArkhamEvent):
    seat: int
    amount: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].moves += self.amount


@fact("status_gained")
class StatusGained(ArkhamEvent):
    seat: int
    status: Status
    cause: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.statuses += (self.status,)
        sheet.fresh += (self.status,)


@fact("status_ended")
class StatusEnded(ArkhamEvent):
    seat: int
    status: Status
    cause: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.statuses = tuple(each for each in sheet.statuses if each != self.status)
        sheet.fresh = tuple(each for each in sheet.fresh if each != self.status)


@fact("loan_defaulted")
class LoanDefaulted(ArkhamEvent):
    seat: int

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].defaulted = True


@fact("refreshed")
class Refreshed(ArkhamEvent):
    """His Upkeep has begun: his cards are ready again, and no status is new."""

    seat: int

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.exhausted = sheet.fresh = ()


def _place(sheet: Sheet, space: str) -> None:
    sheet.space = space
    sheet.explored = sheet.returned = False


@fact("walked")
class Walked(ArkhamEvent):
    """An investigator follows one link, for one movement point."""

    seat: int
    space: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        _place(sheet, self.space)
        sheet.moves -= 1


@fact("carried")
class Carried(ArkhamEvent):
    """An investigator goes straight to a space in town."""

    seat: int
    space: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        _place(state.sheets[self.seat], self.space)


@fact("entered_world")
class EnteredWorld(ArkhamEvent):
    seat: int
    space: str

    def apply(self, state: ArkhamState) -> None:
        _place(state.sheets[self.seat], self.space)


@fact("travelled_on")
class TravelledOn(ArkhamEvent):
    """An investigator goes on to the next area of an Other World."""

    seat: int
    space: str

    def apply(self, state: ArkhamState) -> None:
        _place(state.sheets[self.seat], self.space)


@fact("returned")
class Returned(ArkhamEvent):
    seat: int
    space: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.space = self.space
        sheet.explored = sheet.returned = True


@fact("delayed")
class Delayed(ArkhamEvent):
    seat: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].delayed = True


@fact("stood_up")
class StoodUp(ArkhamEvent):
    seat: int

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].delayed = False


@fact("collapsed")
class Collapsed(ArkhamEvent):
    """An investigator goes insane at 0 Sanity, or falls unconscious at 0 Stamina."""

    seat: int
    vital: Vital

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.resting = True
        sheet.falls += 1


@fact("taken_away")
class TakenAway(ArkhamEvent):
    seat: int
    absence: Absence
    space: str
    back_in_round: int
    cause: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        _place(sheet, self.space)
        sheet.absence = self.absence
        sheet.back_in_round = self.back_in_round
        sheet.delayed = False
        sheet.falls += 1


@fact("came_back")
class CameBack(ArkhamEvent):
    """An investigator comes back from jail, or from being lost."""

    seat: int
    space: str
    breaks_out: bool = False

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        _place(sheet, self.space)
        sheet.absence = None
