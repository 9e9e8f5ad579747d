"""A visit to an Other World: its Movement phase and its encounters."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.events import EncounterDrawn, StoodUp, TravelledOn
from game.games.arkham.options import Pass, Trade, Use
from game.games.arkham.rules.gates import return_home
from game.games.arkham.rules.movement import end_move
from game.games.arkham.rules.offers import add_actions, take_action
from game.games.arkham.rules.outcomes import note_beginning
from game.games.arkham.rules.table import ArkhamTable, Origin
from game.games.arkham.rules.trading import add_trades, linger, trade
from game.games.arkham.state import Sheet


class Visit(NamedTuple):
    """What a visitor does in two phases. A world may be given a visit of its own."""

    movement: Callable[[ArkhamTable, Sheet], Flow[None]]
    encounter: Callable[[ArkhamTable, Sheet], Flow[None]]


def _journey(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    yield from go_on(table, sheet)
    yield from end_the_journey(table, sheet)


def go_on(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Move him to the next area of his world, or home from the last."""
    if sheet.delayed:
        table.emit(StoodUp(sheet.seat))
        return
    area = sheet.space
    yield from prepare_to_go_on(table, sheet)
    if sheet.space == area and (ahead := table.state.spaces[area].links):
        table.emit(TravelledOn(sheet.seat, ahead[0]))
    elif sheet.space == area:
        yield from return_home(table, sheet)


def end_the_journey(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    return (end_move if table.state.in_town(sheet.space) else linger)(table, sheet)


def prepare_to_go_on(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    area = sheet.space
    while sheet.space == area:
        menu: Menu[qs.JourneyOption] = Menu()
        add_actions(menu, table, sheet, "movement")
        menu.add(Pass(sheet.seat))
        add_trades(menu, table, sheet)
        choice = yield from table.ask(qs.Journey(sheet.seat), menu.options, menu.barred)
        match choice:
            case Use():
                yield from take_action(table, sheet, choice.card)
            case Trade():
                yield from trade(table, sheet, choice.partner)
            case Pass():
                return
            case _:
                assert_never(choice)


def _encounter(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    world = table.state.spaces[sheet.space].board
    encounters, fitting = table.catalogue.world_encounters, table.catalogue.encounters_in[world]
    if card := table.draw_afresh("world_encounters", fitting):
        table.emit(EncounterDrawn(sheet.seat, "world_encounters", card))
        note_beginning(table, Origin(card, sheet))
        yield from table.resolve(encounters[card].effects, Origin(card, sheet))


ORDINARY_VISIT = Visit(_journey, _encounter)
