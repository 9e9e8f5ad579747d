"""The games that have both sets of rules at the table: Arkham with its Kingdom, and the Saga."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.ai import Bot
from game.games.arkham.cards.catalogue import open_box as open_town_box
from game.games.arkham.game import arkham
from game.games.game import Game, States
from game.games.heroes.cards.catalogue import open_box as open_road_box
from game.games.heroes.game import heroes
from game.games.saga.bots import DelegatingBot
from game.games.saga.chapters import SagaRules, options_of, saga_of
from game.games.saga.kingdom import KingdomRules
from game.games.saga.pack_use import JointPackUse
from game.pack_format import Pack

_UNFORKED = {"hard": "normal"}
"""The level that stands in for one that searches, where a table cannot be forked."""


def arkham_with_its_kingdom(packs: tuple[Pack, ...] = ()) -> Game:
    rules = KingdomRules(open_town_box(packs), open_road_box(packs))
    return replace(_joined(arkham(packs), heroes(packs)), rules=rules)


def saga(packs: tuple[Pack, ...] = ()) -> Game:
    town, road = arkham(packs), heroes(packs)
    return replace(
        _joined(town, road),
        name="saga",
        rules=SagaRules(open_town_box(packs), open_road_box(packs)),
        options=options_of(open_town_box(packs)),
        seats=road.seats,
        progress=partial(_progress, town, road),
    )


def _joined(town: Game, road: Game) -> Game:
    def lacks(states: States) -> Iterator[str]:
        yield from town.lacks(states)
        yield from road.lacks(states)

    return replace(
        town,
        built_in=town.built_in + road.built_in,
        added=tuple(sorted({*town.added, *road.added}, key=lambda pack: pack.id)),
        bots=_bots(town, road),
        lacks=lacks,
        pack_use=JointPackUse(),
        automatic_pass=road.automatic_pass,
    )


def _bots(town: Game, road: Game) -> Mapping[str, Callable[[int], Bot]]:
    return {
        level: make
        if make is road.bots[level]
        else partial(DelegatingBot, make, road.bots[level], road.bots[_UNFORKED.get(level, level)])
        for level, make in town.bots.items()
    }


def _progress(town: Game, road: Game, states: States) -> dict[str, Any]:
    state = saga_of(states)
    chapter = (town if state.is_night else road).progress(states)
    return {"chapter": state.chapter, "chapters": state.length, **chapter}
