"""The course of a campaign: its adventures, rounds, turns and Trade."""

from typing import ClassVar

from game.boards import Space
from game.engine import Pile, fact
from game.games.heroes.cards.terms import Ending
from game.games.heroes.events.base import HeroesEvent, put_in
from game.games.heroes.state import HeroesState, PileName, Result, Sector, Sheet


@fact("campaign_began")
class CampaignBegan(HeroesEvent):
    adventures: tuple[str, ...]
    options: tuple[str, ...]
    heroes: tuple[str, ...]
    box: tuple[str, ...]

    def apply(self, state: HeroesState) -> None:
        state.campaign = self.adventures
        state.options = self.options
        state.sheets = [Sheet(seat, who) for seat, who in enumerate(self.heroes)]
        state.piles = dict.fromkeys(("milestones", "shuffled", "loot", "curio", "dealer"), Pile())
        state.piles["box"] = Pile.of(self.box)
        state.phase = "opening"


@fact("box_restocked")
class BoxRestocked(HeroesEvent):
    """Built-in cards that are newer than the campaign join its box."""

    cards: tuple[str, ...]

    def apply(self, state: HeroesState) -> None:
        put_in(state, "box", *self.cards)


class TrackLaid(HeroesEvent):
    """The decks and the pinned cards come out of the box."""

    adventure: str
    spaces: tuple[Space, ...]
    start: str
    decks: tuple[tuple[PileName, tuple[str, ...]], ...]
    face_down: tuple[str, ...]

    def apply(self, state: HeroesState) -> None:
        state.adventure, state.start = self.adventure, self.start
        state.round = state.reveals = state.misses = 0
        state.opened, state.marks, state.quarry = (), (), None
        state.spaces = {space.id: space for space in self.spaces}
        state.sectors = {
            space.id: Sector(space.card or None, space.id in self.face_down)
            for space in self.spaces
        }
        pinned = [space.card for space in self.spaces if space.card]
        dealt = (*pinned, *(card for _, cards in self.decks for card in cards))
        state.piles["box"] = state.piles["box"].without_from_the_bag(dealt)
        for pile, cards in self.decks:
            put_in(state, pile, *cards)
        for sheet in state.sheets:
            sheet.space, sheet.trail = self.start, ()


@fact("adventure_began")
class AdventureBegan(TrackLaid):
    """The track is laid, with the heroes on Start."""

    order: tuple[int, ...]
    twist: str = ""

    def apply(self, state: HeroesState) -> None:
        super().apply(state)
        state.order, state.acting, state.twist = self.order, self.order[0], self.twist


@fact("round_began")
class RoundBegan(HeroesEvent):
    round: int

    def apply(self, state: HeroesState) -> None:
        state.round = self.round


@fact("turn_began")
class TurnBegan(HeroesEvent):
    seat: int

    def apply(self, state: HeroesState) -> None:
        state.phase, state.acting, state.played = "turn", self.seat, ()
        state.bought_off = ()
        for sheet in state.sheets:
            sheet.used = ()


@fact("goal_marked")
class GoalMarked(HeroesEvent):
    """A hero has done a step of the goal."""

    seat: int
    mark: str

    def apply(self, state: HeroesState) -> None:
        state.marks += ((self.seat, self.mark),)


@fact("adventure_ended")
class AdventureEnded(HeroesEvent):
    seat: int
    """Its winner."""
    ending: Ending

    def apply(self, state: HeroesState) -> None:
        state.results += (Result(state.adventure, self.seat, self.ending, state.round),)
        state.phase = "closing"


@fact("track_cleared")
class TrackCleared(HeroesEvent):
    """The adventure's cards and Trophies go back in the box, and the heroes rest."""

    for_sale: tuple[str, ...]
    """The items that go to the Junk Dealer."""

    def apply(self, state: HeroesState) -> None:
        for pile in ("milestones", "shuffled", "loot", "curio"):
            put_in(state, "box", *state.piles[pile])
            state.piles[pile] = Pile()
        for sector in state.sectors.values():
            put_in(state, "box", *sector.items, *filter(None, [sector.card]))
        # The card that ended the adventure has not been replaced.
        finished = (each.card for each in state.sectors.values() if each.done and each.card)
        state.played_out += tuple(sorted({*finished, *state.opened} - {*state.played_out}))
        state.sectors = dict.fromkeys(state.sectors, Sector())
        state.quarry, state.visiting = None, False
        state.twist, state.boons_offered = "", ()
        for sheet in state.sheets:
            put_in(state, "box", *sheet.trophies)
            sheet.trophies = sheet.beaten = sheet.used = sheet.boons = ()
            sheet.wounds = sheet.spent = sheet.companion_wounds = 0
            sheet.dawdling = sheet.away = False
        state.piles["box"] = state.piles["box"].without_from_the_bag(self.for_sale)
        put_in(state, "dealer", *self.for_sale)


@fact("trade_began")
class TradeBegan(HeroesEvent):
    order: tuple[int, ...]

    def apply(self, state: HeroesState) -> None:
        state.phase, state.order, state.acting, state.lap = "trade", self.order, self.order[0], 0


@fact("trade_went_on")
class TradeWentOn(HeroesEvent):
    shows_intent: ClassVar[bool] = True

    seat: int
    """Who is next at the stall."""
    passes: int = 0
    """Saves of format 1 may hold a count here, which means nothing now."""
    lap: int = 0

    def apply(self, state: HeroesState) -> None:
        state.acting, state.lap = self.seat, self.lap


@fact("trade_ended")
class TradeEnded(HeroesEvent):
    shows_intent: ClassVar[bool] = True

    def apply(self, state: HeroesState) -> None:
        state.phase = "opening"
        for sheet in state.sheets:
            sheet.traded = ()
