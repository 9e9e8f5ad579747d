"""Dealing the Patrons or the Harbingers of a game's level."""

from game.engine import Setup
from game.games.arkham.cards.catalogue import Box
from game.games.arkham.cards.ladder import SMALL_TEAM, USUAL_LEVEL
from game.games.arkham.events import LevelDealt
from game.games.arkham.ladder import Draw, draws_at, level_of, picked_cards
from game.games.arkham.rules.table import ArkhamTable


def deal_the_level(table: ArkhamTable, box: Box, setup: Setup) -> None:
    level, picked = level_of(setup), picked_cards(box, setup)
    if level == USUAL_LEVEL:
        return
    draws = draws_at(box, level, setup.options, is_alone=len(setup.seats) == 1)
    known = table.catalogue.patrons
    cards = [card for draw in draws for card in _deal(table, draw, picked)]
    patrons = {card: known[card] for card in cards if card in known}
    kept = [each.keeps for each in patrons.values() if each.keeps]
    table.emit(
        LevelDealt(
            level,
            favours=tuple((card, each.favours) for card, each in patrons.items()),
            harbingers=tuple(card for card in cards if card not in patrons),
            seals=tuple(dict.fromkeys(kept)) if len(setup.seats) <= SMALL_TEAM else (),
        )
    )


def _deal(table: ArkhamTable, draw: Draw, picked: list[str]) -> list[str]:
    dealt = [card for card in picked if card in draw.cards]
    while len(dealt) < min(draw.number, len(draw.cards)):
        dealt.append(table.pick("ladder", [card for card in draw.cards if card not in dealt]))
    return dealt
