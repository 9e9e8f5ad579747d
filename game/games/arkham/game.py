"""Arkham Gates among the games."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.ai import RandomBot
from game.games.arkham.bots import EasyBot, HardBot, NormalBot
from game.games.arkham.cards.catalogue import Box, open_box
from game.games.arkham.cards.ladder import USUAL_LEVEL
from game.games.arkham.cards.terms import DECKS, MAX_SEATS
from game.games.arkham.open_sliders import open_sliders
from game.games.arkham.pack_use import ArkhamPackUse, arkham_state
from game.games.arkham.rules import ArkhamRules
from game.games.arkham.rules.setup import options_of
from game.games.arkham.score import score
from game.games.arkham.state import VICTORIES
from game.games.game import Game, States
from game.pack_format import Pack


def arkham(packs: tuple[Pack, ...] = ()) -> Game:
    """Return the game by itself, with the Kingdom as an ordinary world. The Saga adds heroes."""
    box = open_box(packs)
    return Game(
        name="arkham",
        rules=ArkhamRules(box),
        built_in=(box.pack,),
        added=box.pack.additions,
        options=options_of(box.catalogue),
        seats=range(1, MAX_SEATS + 1),
        bots={"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot},
        progress=_progress,
        lacks=partial(_lacks, box),
        pack_use=ArkhamPackUse(),
        open_answer=open_sliders,
    )


def _progress(states: States) -> dict[str, Any]:
    state = arkham_state(states)
    level = {} if state.level == USUAL_LEVEL else {"level": state.level}
    return {
        **level,
        "ancient_one": state.ancient_one,
        "investigators": [sheet.who for sheet in state.sheets],
        "round": state.round,
        "doom": state.doom,
        "doom_track": state.doom_track,
        "seals": len(state.seals),
        "ending": state.ending,
    } | ({"score": sum(score(state).values())} if state.ending in VICTORIES else {})


def _lacks(box: Box, states: States) -> Iterator[str]:
    state, catalogue = arkham_state(states), box.catalogue
    sheets, monsters = state.sheets, state.monsters.values()

    def pile(name: Any) -> tuple[str, ...]:
        return tuple(state.piles.get(name, ()))

    def held(what: str) -> list[str]:
        return [each for sheet in sheets for each in getattr(sheet, what)]

    lived = (*sheets, *state.departed)
    occupied = [each.space for each in sheets] + [each.space for each in monsters]
    marked = [*state.gates, *state.clues, *state.seals, *state.shuttered, *state.raid]
    in_play = [state.environment, state.rumor.card if state.rumor else None]
    for known, used in (
        ({space.id for space in box.spaces}, [*state.spaces, *occupied, *marked]),
        (catalogue.towns, [*state.tracks, *state.martial_law]),
        (catalogue.ancient_ones, [state.ancient_one]),
        (catalogue.entries, [state.showdown and state.showdown.attack]),
        (catalogue.investigators, [*pile("investigators"), *(each.who for each in sheets)]),
        (catalogue.cards, [card for deck in DECKS for card in pile(deck)]),
        (catalogue.cards, [*held("cards"), *state.boxed]),
        (catalogue.monsters, [*pile("cup"), *held("monster_trophies")]),
        (catalogue.monsters, [each.kind for each in monsters]),
        (catalogue.gates, [*pile("gates"), *held("gate_trophies"), *state.gates.values()]),
        (catalogue.mythos, [*pile("mythos"), *in_play]),
        (catalogue.encounters, [*pile("encounters")]),
        (catalogue.follow_ups, [each.card for each in state.follow_ups]),
        (catalogue.stories, [it.card for each in lived if (it := each.quest or each.story_end)]),
        (catalogue.traits, [mark for sheet in lived for mark in sheet.marks]),
        (catalogue.patrons, state.patrons),
        (catalogue.harbingers, state.harbingers),
        (catalogue.world_encounters, [*pile("world_encounters")]),
    ):
        yield from (name for name in used if name and name not in known)
