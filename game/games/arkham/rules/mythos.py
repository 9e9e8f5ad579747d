"""The Mythos phase: gate, clue, monster movement, effect."""

from game.engine import Flow
from game.games.arkham.cards.mythos import Environment, Headline, MythosCard, Reshuffle, Rumor
from game.games.arkham.events import (
    EnvironmentBegan,
    EnvironmentEnded,
    MythosDrawn,
    PileReshuffled,
    RumorBegan,
    RumorIgnored,
)
from game.games.arkham.rules.belongings import trim_to_maximums
from game.games.arkham.rules.chains import play_follow_ups
from game.games.arkham.rules.clues import place_clues
from game.games.arkham.rules.gates import burst_seal, open_or_surge
from game.games.arkham.rules.monster_movement import move_monsters
from game.games.arkham.rules.moving_gates import move_gates
from game.games.arkham.rules.rumors import spread
from game.games.arkham.rules.stories import fail_overdue_stories
from game.games.arkham.rules.table import ArkhamTable, Origin
from game.games.arkham.rules.tracks import clear_closed_locations
from game.games.arkham.rules.triggers import fire_in_town


def mythos_phase(table: ArkhamTable) -> Flow[None]:
    name = _draw(table)
    card = table.catalogue.mythos[name]
    if card.gate and card.bursts and card.gate in table.state.seals:
        yield from burst_seal(table, card.gate, name)
    elif card.gate:
        yield from open_or_surge(table, card.gate, name)
    if card.clue:
        yield from place_clues(table, card.clue, 1, name)
    yield from move_gates(table, card)
    yield from move_monsters(table, card)
    yield from _take_effect(table, name, card)
    if table.state.round:
        yield from fire_in_town(table, "mythos", spared=name)
    active, rumor = table.state.rumor, table.rumor()
    if active and rumor and active.card != name:
        yield from spread(table, active, rumor)
    yield from play_follow_ups(table)
    fail_overdue_stories(table)
    for sheet in table.present():
        trim_to_maximums(table, sheet)


def _draw(table: ArkhamTable) -> str:
    cards = table.catalogue.mythos
    fitting = cards if table.state.round else table.catalogue.openers
    while True:
        name = table.draw_afresh("mythos", fitting)
        assert name, "packs are checked for an opening card, and a Headline"
        table.emit(MythosDrawn(name))
        if not isinstance(cards[name], Reshuffle):
            return name
        table.emit(PileReshuffled("mythos", table.state.piles["mythos"].bottom))


def _take_effect(table: ArkhamTable, name: str, card: MythosCard) -> Flow[None]:
    state = table.state
    match card:
        case Headline():
            yield from table.resolve(card.effects, Origin(name))
        case Environment():
            if state.environment:
                table.emit(EnvironmentEnded(state.environment))
            table.emit(EnvironmentBegan(name))
        case Rumor():
            table.emit(RumorIgnored(name) if state.rumor else RumorBegan(name, card.rounds))
    clear_closed_locations(table)
