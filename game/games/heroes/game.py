"""Hero of Heroes among the games."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.ai import RandomBot
from game.engine import Option, Table
from game.games.game import Game, States
from game.games.heroes.bots import EasyBot, HardBot, NormalBot
from game.games.heroes.cards.catalogue import Box, open_box
from game.games.heroes.cards.terms import MAX_SEATS
from game.games.heroes.options import Question
from game.games.heroes.pack_use import HeroesPackUse, heroes_state
from game.games.heroes.position import Position
from game.games.heroes.reactions import automatic_pass
from game.games.heroes.rules import HeroesRules
from game.games.heroes.rules.campaign import OPTIONS
from game.pack_format import Pack


def heroes(packs: tuple[Pack, ...] = ()) -> Game:
    box = open_box(packs)
    return Game(
        name="heroes",
        rules=HeroesRules(box),
        built_in=(box.pack,),
        added=box.pack.additions,
        options=OPTIONS,
        seats=range(1, MAX_SEATS + 1),
        bots={"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot},
        progress=_progress,
        lacks=partial(_lacks, box),
        pack_use=HeroesPackUse(),
        automatic_pass=partial(_automatic_pass, box),
    )


def _progress(states: States) -> dict[str, Any]:
    state = heroes_state(states)
    return {
        "adventure": state.adventure,
        "adventures": len(state.campaign),
        "done": len(state.results),
        "heroes": [sheet.who for sheet in state.sheets],
        "round": state.round,
        "trade": state.phase == "trade",
        "winner": state.results[-1].winner if state.is_over else None,
    }


def _lacks(box: Box, states: States) -> Iterator[str]:
    state = heroes_state(states)
    cards = [state.twist, *state.campaign, *state.boons_offered]
    cards += [card for pile in state.piles.values() for card in pile]
    for sheet in state.sheets:
        cards += [
            sheet.who,
            sheet.companion or "",
            *sheet.equipped,
            *sheet.inventory,
            *sheet.trophies,
            *sheet.tricks,
            *sheet.talents,
            *sheet.boons,
        ]
    for sector in state.sectors.values():
        cards += [sector.card or "", *sector.items]
    yield from (card for card in cards if card and card not in box.catalogue.entries)
    if track := box.tracks.get(state.adventure):
        yield from (space for space in state.spaces if space not in track.spaces)


def _automatic_pass(box: Box, table: Table, seat: int) -> Option | None:
    assert table.decision
    if not isinstance(table.decision.question, Question):
        return None
    position = Position(box.catalogue, heroes_state(table.states))
    return automatic_pass(position, table.decision, seat, table.setup.seats[seat].reactions)
