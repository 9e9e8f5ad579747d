"""One hero's turn: roll, move, play the sector, equip."""

from game.engine import Flow, Menu
from game.games.heroes.events import Dawdled, ExchangeEnded, Rule
from game.games.heroes.exchange import Exchange, Side
from game.games.heroes.options import (
    Answer,
    EndQuestion,
    MoveQuestion,
    Pass,
    RollDie,
    StartQuestion,
    Walk,
)
from game.games.heroes.routes import walks
from game.games.heroes.rules.deeds import do_deeds
from game.games.heroes.rules.equipment import bar_to_equipping
from game.games.heroes.rules.hits import begin
from game.games.heroes.rules.milestones import replace_the_spent
from game.games.heroes.rules.table import HeroesTable, TurnOver
from game.games.heroes.rules.travel import walk
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.windows import decide
from game.games.heroes.state import Sheet


def take_turn(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    seat = sheet.seat
    yield from fire(table, "turn_began", sheet)
    yield from decide(table, StartQuestion(seat), lambda: Menu(RollDie(seat)), may_equip=True)
    carried = sheet.inventory
    try:
        yield from roll_and_move(table, sheet)
        has_looked_about = yield from do_deeds(table, sheet)
        may_pick_up = True
    except TurnOver:
        has_looked_about, may_pick_up = True, False
    found = [card for card in sheet.inventory if sheet.inventory.count(card) > carried.count(card)]
    has_new_gear = any(not bar_to_equipping(table.catalogue, sheet.who, card) for card in found)
    if has_new_gear or (table.state.sectors[sheet.space].items and not has_looked_about):
        question = EndQuestion(seat)
        yield from decide(
            table, question, lambda: Menu(Pass(seat)), may_equip=True, may_pick_up=may_pick_up
        )
    replace_the_spent(table)


def roll_and_move(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    state, seat = table.state, sheet.seat
    if sheet.dawdling:
        table.emit(Dawdled(seat, False, Rule.MOVE))
    else:
        begin(table, Exchange("move", Rule.MOVE, (Side(seat, table.parts(sheet, "speed")),)))

    def destinations() -> Menu[Answer]:
        steps = max(1, state.exchange.sides[0].total) if state.exchange else 1
        return Menu(*(Walk(seat, path) for path in walks(table, sheet, steps).values()))

    choice = yield from decide(table, MoveQuestion(seat), destinations)
    assert isinstance(choice, Walk)
    if state.exchange:
        table.emit(ExchangeEnded())
    yield from walk(table, sheet, choice.path)
