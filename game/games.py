"""The games that can be played, each as saves, bots and the command line need to know it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from game.ai import Bot, RandomBot, derive_seed
from game.arkham.bots import NormalBot
from game.arkham.cards.catalogue import Box, open_box
from game.arkham.cards.terms import DECKS, MAX_SEATS
from game.arkham.rules import ArkhamRules
from game.arkham.rules.setup import OPTIONS
from game.arkham.rules.table import STATE
from game.arkham.state import ArkhamState
from game.engine import Rules, SeededChance, Setup, SetupError, State, Table
from game.storage import PackStamp

States = Mapping[str, State]


@dataclass(frozen=True)
class Game:
    name: str
    rules: Rules
    packs: tuple[PackStamp, ...]
    options: tuple[str, ...]
    seats: range
    bots: Mapping[str, Callable[[int], Bot]]
    """For each level, what makes a bot from a seed."""
    progress: Callable[[States], dict[str, Any]]
    """How far a game has come, as a little JSON for the list of saves."""
    lacks: Callable[[States], Iterator[str]]
    """The cards and spaces in these states that the installed packs and maps do not have."""

    def deal(self, setup: Setup, seed: int) -> Table:
        """Raises SetupError."""
        for seat in setup.seats:
            if seat.bot is not None and seat.bot not in self.bots:
                levels = ", ".join(self.bots)
                raise SetupError(f"there is no bot of level {seat.bot!r}; choose from {levels}")
        return Table(self.rules, setup, SeededChance(seed))

    def seat_bots(self, setup: Setup, seed: int) -> dict[int, Bot]:
        """A bot's own seed tells it nothing of the game's, and so nothing of the dice."""
        return {
            index: self.bots[seat.bot](derive_seed(seed, "bot", index))
            for index, seat in enumerate(setup.seats)
            if seat.bot is not None
        }


def _arkham() -> Game:
    box = open_box()
    return Game(
        name="arkham",
        rules=ArkhamRules(box),
        packs=(PackStamp(id=box.pack.id, version=box.pack.version, digest=box.pack.digest),),
        options=OPTIONS,
        seats=range(1, MAX_SEATS + 1),
        bots={"random": RandomBot, "normal": NormalBot},
        progress=_arkham_progress,
        lacks=partial(_arkham_lacks, box),
    )


GAMES: Mapping[str, Callable[[], Game]] = {"arkham": _arkham}


@cache
def open_game(name: str) -> Game:
    """Raises SetupError for an unknown name, and ContentError or BoardError for faulty data."""
    if name not in GAMES:
        raise SetupError(f"there is no game {name!r}; choose from {', '.join(GAMES)}")
    return GAMES[name]()


def _arkham_state(states: States) -> ArkhamState:
    state = states[STATE]
    assert isinstance(state, ArkhamState)
    return state


def _arkham_progress(states: States) -> dict[str, Any]:
    state = _arkham_state(states)
    return {
        "ancient_one": state.ancient_one,
        "investigators": [sheet.who for sheet in state.sheets],
        "round": state.round,
        "doom": state.doom,
        "doom_track": state.doom_track,
        "seals": len(state.seals),
        "ending": state.ending,
    }


def _arkham_lacks(box: Box, states: States) -> Iterator[str]:
    state, catalogue = _arkham_state(states), box.catalogue
    sheets, monsters = state.sheets, state.monsters.values()

    def pile(name: Any) -> tuple[str, ...]:
        return tuple(state.piles.get(name, ()))

    def held(what: str) -> list[str]:
        return [each for sheet in sheets for each in getattr(sheet, what)]

    occupied = [each.space for each in sheets] + [each.space for each in monsters]
    marked = [*state.gates, *state.clues, *state.seals, *state.shuttered]
    in_play = [state.environment, state.rumor.card if state.rumor else None]
    for known, used in (
        ({space.id for space in box.spaces}, [*state.spaces, *occupied, *marked]),
        (catalogue.ancient_ones, [state.ancient_one]),
        (catalogue.investigators, [*pile("investigators"), *(each.who for each in sheets)]),
        (catalogue.cards, [card for deck in DECKS for card in pile(deck)]),
        (catalogue.cards, [*held("cards"), *state.boxed]),
        (catalogue.monsters, [*pile("cup"), *held("monster_trophies")]),
        (catalogue.monsters, [each.kind for each in monsters]),
        (catalogue.gates, [*pile("gates"), *held("gate_trophies"), *state.gates.values()]),
        (catalogue.mythos, [*pile("mythos"), *in_play]),
        (catalogue.encounters, [*pile("encounters")]),
        (catalogue.world_encounters, [*pile("world_encounters")]),
    ):
        yield from (name for name in used if name and name not in known)
