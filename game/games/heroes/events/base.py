"""The family of the events of Hero of Heroes.

An event's `cause` is the id of a card, a hero or an adventure, or a `Rule`.
"""

from typing import Any, ClassVar, Final

from game.engine import Event, replace
from game.games.heroes.state import HeroesState, PileName


class HeroesEvent(Event[HeroesState]):
    kinds: ClassVar[dict[str, type[Any]]] = {}


class Rule:
    """The causes that are no card. The dot keeps them apart from ids."""

    SETUP: Final = "rule.setup"
    MOVE: Final = "rule.move"
    START: Final = "rule.start"
    RETREAT: Final = "rule.retreat"
    FALL: Final = "rule.fall"
    DUEL: Final = "rule.duel"
    FEE: Final = "rule.fee"
    MAXIMUM: Final = "rule.maximum"
    PRIZE: Final = "rule.prize"
    TRADE: Final = "rule.trade"
    GATES: Final = "rule.gates"
    NO_LOOT: Final = "rule.no_loot"
    NO_CURIO: Final = "rule.no_curio"
    GUARD: Final = "rule.guard"
    HOWL: Final = "rule.howl"
    BAND: Final = "rule.band"
    TIDINGS: Final = "rule.tidings"
    QUEST: Final = "rule.quest"
    GOAL: Final = "rule.goal"
    CHAMPION: Final = "rule.champion"
    WEAKEST: Final = "rule.weakest"
    TALENT: Final = "rule.talent"
    BOON: Final = "rule.boon"
    SWAP: Final = "rule.swap"
    PLAYED: Final = "rule.played"


def cause_of_move(move: str) -> str:
    """Return the cause that stands for a monster's move."""
    return f"move.{move}"


def change_fight(state: HeroesState, **changes: Any) -> None:
    assert state.fight
    state.fight = replace(state.fight, **changes)


def take_from(state: HeroesState, pile: PileName, card: str) -> None:
    state.piles[pile] = state.piles[pile].without(card)


def put_in(state: HeroesState, pile: PileName, *cards: str) -> None:
    state.piles[pile] = state.piles[pile].mixed_in(*cards)


def change_sector(state: HeroesState, space: str, **changes: Any) -> None:
    state.sectors[space] = replace(state.sectors[space], **changes)
