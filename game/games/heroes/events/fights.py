"""Rolls, hits and fights, and the meddling in them."""

from typing import ClassVar, Literal

from game.engine import fact, replace
from game.games.heroes.events.base import HeroesEvent, change_sector
from game.games.heroes.exchange import Exchange
from game.games.heroes.state import Fight, HeroesState


@fact("exchange_began")
class ExchangeBegan(HeroesEvent):
    exchange: Exchange

    def apply(self, state: HeroesState) -> None:
        state.exchange = self.exchange


@fact("dice_rolled")
class DiceRolled(HeroesEvent):
    dice: tuple[int, ...]
    """The face of each side's die."""

    def apply(self, state: HeroesState) -> None:
        assert state.exchange
        state.exchange = state.exchange.with_dice(self.dice)


@fact("exchange_altered")
class ExchangeAltered(HeroesEvent):
    """The power that has just been used changes the exchange."""

    exchange: Exchange

    def apply(self, state: HeroesState) -> None:
        state.exchange = self.exchange


@fact("exchange_ended")
class ExchangeEnded(HeroesEvent):
    stands: bool = True
    """Whether the exchange takes effect. A leap undoes it."""

    def apply(self, state: HeroesState) -> None:
        state.exchange = None


@fact("power_used")
class PowerUsed(HeroesEvent):
    seat: int
    source: str
    number: int
    target: int

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].used += ((self.source, self.number),)


@fact("fee_answered")
class FeeAnswered(HeroesEvent):
    shows_intent: ClassVar[bool] = True

    seat: int
    """Who was asked to pay."""
    asker: int
    experience: int
    item: str | None
    agreed: bool


@fact("fight_began")
class FightBegan(HeroesEvent):
    seat: int
    defender: int
    space: str
    card: str

    def apply(self, state: HeroesState) -> None:
        state.fight = Fight(self.seat, self.defender, self.space, self.card)


@fact("hexed")
class Hexed(HeroesEvent):
    target: int
    amount: int
    cause: str

    def apply(self, state: HeroesState) -> None:
        assert state.fight
        hexes = (*state.fight.hexes, (self.target, self.cause, self.amount))
        state.fight = replace(state.fight, hexes=hexes)


@fact("fight_ended")
class FightEnded(HeroesEvent):
    how: Literal["won", "lost", "both_fell", "retreat", "leap"]
    """How it ended, from the attacker's side."""

    def apply(self, state: HeroesState) -> None:
        state.fight = None


@fact("monster_wounded")
class MonsterWounded(HeroesEvent):
    space: str
    card: str
    amount: int
    """The damage. Below 0 it is healing."""

    def apply(self, state: HeroesState) -> None:
        change_sector(state, self.space, wounds=state.sectors[self.space].wounds + self.amount)


@fact("monster_slain")
class MonsterSlain(HeroesEvent):
    seat: int | None
    """The victor, or None if the hero fell with the monster."""
    space: str
    card: str
    fate: Literal["discarded", "taken", "stays"]

    def apply(self, state: HeroesState) -> None:
        change_sector(state, self.space, wounds=0, done=self.fate != "stays")
        if self.seat is None:
            return
        sheet = state.sheets[self.seat]
        if self.fate == "taken":
            change_sector(state, self.space, card=None)
            sheet.trophies += (self.card,)
        elif self.fate == "stays" and self.space not in sheet.beaten:
            sheet.beaten += (self.space,)
