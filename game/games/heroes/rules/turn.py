"""One hero's turn: roll, move, play the sector, equip."""

from game.engine import Flow, Menu
from game.games.heroes.cards.goals.occurrences import BurdenTaken
from game.games.heroes.events import Dawdled, ExchangeEnded, Rule
from game.games.heroes.exchange import Exchange, Side
from game.games.heroes.options import (
    Answer,
    EndQuestion,
    MoveQuestion,
    Pass,
    Preparation,
    RollDie,
    StartQuestion,
    Walk,
)
from game.games.heroes.routes import walks
from game.games.heroes.rules.deeds import do_deeds
from game.games.heroes.rules.equipment import bar_to_equipping
from game.games.heroes.rules.goal import report
from game.games.heroes.rules.hits import begin
from game.games.heroes.rules.milestones import hide_the_spared, refresh_the_track, replace_the_spent
from game.games.heroes.rules.perks import add_preparations, learn_what_is_due, prepare
from game.games.heroes.rules.table import HeroesTable, TurnOver, catching_turn_over
from game.games.heroes.rules.travel import walk
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.vitals import clamp_to_maximums
from game.games.heroes.rules.windows import decide
from game.games.heroes.state import Sheet


def take_turn(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    for each in table.state.present():
        clamp_to_maximums(table, each)  # His cards may have been rewritten since he was saved.
    refresh_the_track(table)
    yield from learn_what_is_due(table, sheet)
    yield from fire(table, "turn_began", sheet)
    carried = sheet.inventory
    try:
        yield from _get_ready(table, sheet)
        carried = sheet.inventory
        yield from roll_and_move(table, sheet)
        has_looked_about = yield from do_deeds(table, sheet)
        may_pick_up = True
    except TurnOver:
        has_looked_about, may_pick_up = True, False
    yield from learn_what_is_due(table, sheet)
    found = [card for card in sheet.inventory if sheet.inventory.count(card) > carried.count(card)]
    has_new_gear = any(not bar_to_equipping(table.catalogue, sheet.who, card) for card in found)
    if has_new_gear or (table.state.sectors[sheet.space].items and not has_looked_about):
        question, done = EndQuestion(sheet.seat), Pass(sheet.seat)
        yield from catching_turn_over(
            decide(table, question, lambda: Menu(done), may_equip=True, may_pick_up=may_pick_up)
        )
    for each in table.state.present():
        if table.goal.burden in each.inventory:
            yield from report(table, BurdenTaken(each.seat))
    hide_the_spared(table)
    replace_the_spent(table)


def _get_ready(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    """Let him equip and buy, until he rolls for his move."""

    def options() -> Menu[Answer]:
        menu: Menu[Answer] = Menu(RollDie(sheet.seat))
        add_preparations(menu, table, sheet)
        return menu

    question = StartQuestion(sheet.seat)
    while isinstance(
        choice := (yield from decide(table, question, options, may_equip=True)), Preparation
    ):
        yield from prepare(table, choice)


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
