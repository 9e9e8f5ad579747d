"""Reaction windows, and the decisions of the hero whose turn it is."""

from collections.abc import Callable
from typing import assert_never

from game.engine import Flow, Menu, replace
from game.games.heroes.events import ItemDropped, ItemPickedUp
from game.games.heroes.options import (
    ActQuestion,
    Answer,
    Drop,
    EndQuestion,
    Equip,
    Haggle,
    MoveQuestion,
    Pass,
    PickUp,
    Plead,
    ReactQuestion,
    StartQuestion,
    Unequip,
    Use,
)
from game.games.heroes.power_targets import PowerTargets
from game.games.heroes.rules.bargains import haggle, plead
from game.games.heroes.rules.equipment import add_changes, make_change
from game.games.heroes.rules.powers import add_powers, use_power
from game.games.heroes.rules.reacting import helps_for, reactions
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.state import Sheet


def hold_window(
    table: HeroesTable, question: ReactQuestion, sitting_out: int | None = None
) -> Flow[None]:
    """Play a reaction window, open to all seats at once until all have passed in a row."""
    have_bargained: set[int] = set()
    have_passed: set[int] = set()
    menus = reactions(table, sitting_out, have_bargained)
    while waiting := [own for seat, own in menus.items() if seat not in have_passed]:
        menu: Menu[Answer] = Menu()
        for own in waiting:
            menu.options += own.options
            menu.barred += own.barred
        choice = question.answer((yield from table.ask(question, menu.options, menu.barred)))
        meddler: int | None = choice.seat
        match choice:
            case Pass():
                have_passed.add(choice.seat)
                continue
            case Use():
                yield from use_power(table, choice)
            case Haggle():
                have_bargained.add(choice.seat)
                meddler = choice.seat if (yield from haggle(table, choice, question)) else None
            case Plead():
                have_bargained.add(choice.seat)
                helps = helps_for(table, choice.seat, menus)
                meddler = yield from plead(table, choice, helps, question)
            case _:
                assert_never(choice)
        menus = reactions(table, sitting_out, have_bargained)
        if meddler is not None:
            have_passed.clear()
            question = replace(question, meddlers=(*question.meddlers, meddler))


def decide(
    table: HeroesTable,
    question: StartQuestion | MoveQuestion | ActQuestion | EndQuestion,
    deeds: Callable[[], Menu[Answer]],
    *,
    may_equip: bool = False,
    may_pick_up: bool = True,
) -> Flow[Answer]:
    """Ask a question of his turn, again after each free action, and return his final answer."""
    sheet = table.state.sheets[question.seat]
    rivals_may_react = True
    while True:
        if rivals_may_react:
            yield from hold_window(table, ReactQuestion(sheet.seat), sitting_out=sheet.seat)
            power_targets, asides = (
                PowerTargets(table, table.state.exchange),
                onlookers_changes(table),
            )
        menu = deeds()
        add_powers(menu, table, sheet, power_targets)
        if may_pick_up:
            _add_pick_ups_and_drops(menu, table, sheet)
        if may_equip:
            add_changes(menu, table, sheet)
        choice = yield from table.ask(question, menu.options, menu.barred, asides)
        rivals_may_react = isinstance(choice, Use)
        match choice:
            case Use():
                yield from use_power(table, choice)
            case Equip() | Unequip():
                make_change(table, choice)
                power_targets = PowerTargets(table, table.state.exchange)
                if choice.seat != sheet.seat:
                    asides = onlookers_changes(table)
            case Drop():
                table.emit(ItemDropped(sheet.seat, choice.card, sheet.space))
            case PickUp():
                table.emit(ItemPickedUp(sheet.seat, choice.card, sheet.space))
            case _:
                return choice


def onlookers_changes(table: HeroesTable) -> list[Answer]:
    """Return the changes of equipment open to heroes who are neither acting nor fighting."""
    state = table.state
    busy = (state.fight.attacker, state.fight.defender) if state.fight else ()
    menu: Menu[Answer] = Menu()
    for sheet in state.present():
        if sheet.seat != state.acting and sheet.seat not in busy:
            add_changes(menu, table, sheet)
    return menu.options


def _add_pick_ups_and_drops(menu: Menu[Answer], table: HeroesTable, sheet: Sheet) -> None:
    seat, lying = sheet.seat, table.state.sectors[sheet.space].items
    if lying:
        menu.options += [PickUp(seat, card) for card in dict.fromkeys(lying)]
    if sheet.inventory:
        menu.options += [Drop(seat, card) for card in dict.fromkeys(sheet.inventory)]
