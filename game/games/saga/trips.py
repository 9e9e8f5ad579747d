"""An investigator's trip through the Kingdom, which he walks as a hero.

To Arkham it is a world of two areas like any other. He stays in the first while his hero is on
the road, and is in the second once the hero has reached its last sector.
"""

from game.engine import Flow
from game.games.arkham import events as town_events
from game.games.arkham.cards.terms import KINGDOM
from game.games.arkham.rules.belongings import deduct, gain
from game.games.arkham.rules.harm import collapse_if_spent
from game.games.arkham.rules.other_worlds import end_the_journey, go_on, prepare_to_go_on
from game.games.arkham.rules.table import ArkhamTable, until_he_falls
from game.games.arkham.state import ArkhamState, Sheet
from game.games.heroes.events import Rule, TurnBegan, VisitorArrived, VisitorLeft
from game.games.heroes.rules.perks import draw_tricks
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.rules.turn import take_turn

EXPERIENCE_A_CLUE = 3
MOST_CLUES = 3


def clues_for(experience: int) -> int:
    return min(MOST_CLUES, experience // EXPERIENCE_A_CLUE)


def is_home(town: ArkhamState, seat: int) -> bool:
    """Return whether one who is leaving the road has come back on his own feet."""
    sheet = town.sheets[seat]
    is_cut_short = town.waking or town.ending or sheet.absence or sheet.resting
    return town.in_town(sheet.space) and not is_cut_short


class Trips:
    """Plays the trips to the Kingdom within one step of the town's."""

    def __init__(self, town: ArkhamTable, road: HeroesTable) -> None:
        self._town, self._road = town, road

    def move(self, sheet: Sheet) -> Flow[None]:
        """Play a visitor's Movement phase.

        On the road he can only use his cards, and a delay waits.
        """
        if self._is_through(sheet):
            yield from go_on(self._town, sheet)
        elif not sheet.delayed:
            yield from prepare_to_go_on(self._town, sheet)
        self.settle()
        yield from end_the_journey(self._town, sheet)

    def walk(self, sheet: Sheet) -> Flow[None]:
        """Play a visitor's Other World Encounters phase, as his hero's turn."""
        town, road = self._town, self._road
        if self._is_through(sheet):
            return
        if sheet.delayed:
            town.emit(town_events.StoodUp(sheet.seat))
            return
        falls = [(hero, hero.falls) for hero in road.state.present()]
        road.emit(TurnBegan(sheet.seat))
        yield from take_turn(road, road.state.sheets[sheet.seat])
        for hero, before in falls:
            visitor = town.state.sheets[hero.seat]
            if hero.falls != before:
                deduct(town, visitor, "stamina", visitor.stamina, town_events.Rule.KINGDOM)
                yield from until_he_falls(collapse_if_spent(town, visitor))
            elif not (road.state.spaces[hero.space].links or self._is_through(visitor)):
                ahead = town.state.spaces[visitor.space].links
                town.emit(town_events.TravelledOn(hero.seat, ahead[0]))

    def settle(self) -> None:
        """Put a hero on the road for each new visitor, and remove those of departed ones."""
        town, road = self._town.state, self._road.state
        is_over = bool(town.waking or town.ending)
        for sheet, hero in zip(town.sheets, road.sheets, strict=True):
            is_there = town.world_of(sheet.space) == KINGDOM and not is_over
            if is_there and hero.away:
                self._road.emit(VisitorArrived(sheet.seat, hero.who or self._lend_a_hero()))
                draw_tricks(self._road, hero, int(not hero.tricks), Rule.SETUP)
            elif not (is_there or hero.away):
                self._road.emit(VisitorLeft(sheet.seat, for_good=not road.campaign))
                if is_home(town, sheet.seat):
                    clues = clues_for(hero.experience)
                    gain(self._town, sheet, "clues", clues, town_events.Rule.KINGDOM)

    def _lend_a_hero(self) -> str:
        road = self._road
        busy = {hero.who for hero in road.state.sheets}
        heroes = sorted(road.catalogue.heroes)
        return road.pick("heroes", [who for who in heroes if who not in busy] or heroes)

    def _is_through(self, sheet: Sheet) -> bool:
        return not self._town.state.spaces[sheet.space].links
