"""Rolls, hits and fights, and the meddling in them."""

from typing import Literal

from game.engine import fact
from game.games.heroes.cards.moves import MoveName
from game.games.heroes.cards.terms import Stance
from game.games.heroes.events.base import HeroesEvent, change_fight, change_sector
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
    space: str = ""
    """The sector of a monster that is struck from a distance."""

    def apply(self, state: HeroesState) -> None:
        state.sheets[self.seat].used += ((self.source, self.number),)
        if state.fight and state.fight.is_fought_out:
            change_fight(state, is_fought_out=False, stopped_by=self.seat)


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
        change_fight(state, hexes=(*state.fight.hexes, (self.target, self.cause, self.amount)))


@fact("move_shown")
class MoveShown(HeroesEvent):
    move: MoveName

    def apply(self, state: HeroesState) -> None:
        change_fight(state, move=self.move)


@fact("howl_interrupted")
class HowlInterrupted(HeroesEvent):
    """A wound cuts the monster's howl short, and leaves it a plain swipe."""

    def apply(self, state: HeroesState) -> None:
        change_fight(state, move="swipe")


@fact("stance_taken")
class StanceTaken(HeroesEvent):
    seat: int
    stance: Stance
    is_fought_out: bool = False

    def apply(self, state: HeroesState) -> None:
        assert state.fight
        stances = (*state.fight.stances, self.stance)
        change_fight(state, stances=stances, is_fought_out=self.is_fought_out, stopped_by=None)


@fact("bout_ended")
class BoutEnded(HeroesEvent):
    """A round of a fight is over, and both sides are on their feet."""

    opening: int | None
    """The seat whose Guard has won it."""

    def apply(self, state: HeroesState) -> None:
        change_fight(state, move=None, stances=(), opening=self.opening)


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
        if state.fight and self.amount > 0:
            change_fight(state, has_drawn_blood=True)


@fact("monster_rallied")
class MonsterRallied(HeroesEvent):
    """A goal's monster regains Health between fights."""

    space: str
    card: str
    amount: int

    def apply(self, state: HeroesState) -> None:
        change_sector(state, self.space, wounds=state.sectors[self.space].wounds - self.amount)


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
            state.played_out += (self.card,)
        elif self.fate == "stays" and self.space not in sheet.beaten:
            sheet.beaten += (self.space,)
