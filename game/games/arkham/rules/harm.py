"""Losing Sanity and Stamina, and the fates that take an investigator off the board."""

from collections.abc import Mapping
from typing import NoReturn

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.modifiers import ReduceLoss
from game.games.arkham.cards.terms import VITALS, Vital
from game.games.arkham.cards.traits import Ward
from game.games.arkham.events import (
    Carried,
    Collapsed,
    CombatEnded,
    Delayed,
    Rule,
    ScarReopened,
    ScarTaken,
    StatusEnded,
    TakenAway,
)
from game.games.arkham.options import Pass, Use
from game.games.arkham.position import Position
from game.games.arkham.rules.belongings import deduct, discard, gain, give_up
from game.games.arkham.rules.checks import activate
from game.games.arkham.rules.powers import bar_to_using, begin_to_use, powers
from game.games.arkham.rules.scars import offer_scar, usual_loss
from game.games.arkham.rules.table import ArkhamTable, Fall
from game.games.arkham.rules.triggers import fire
from game.games.arkham.state import JAIL, LOST, NOWHERE, Absence, Sheet


def reduced(position: Position, sheet: Sheet, vital: Vital, amount: int) -> int:
    for _, reducer in position.modifiers(ReduceLoss, sheet):
        if reducer.vital == vital:
            amount -= reducer.amount
    return max(0, amount)


def lose(table: ArkhamTable, sheet: Sheet, losses: Mapping[Vital, int], cause: str) -> Flow[None]:
    """Take Sanity and Stamina from him together. Raises Fall if he collapses or is devoured."""
    landing = {}
    for vital, amount in losses.items():
        if amount:
            landing[vital] = yield from _ward(table, sheet, vital, amount, cause)
    for vital, amount in landing.items():
        deduct(table, sheet, vital, amount, cause)
    yield from collapse_if_spent(table, sheet)


def _ward(table: ArkhamTable, sheet: Sheet, vital: Vital, amount: int, cause: str) -> Flow[int]:
    seat = sheet.seat
    amount = reduced(table, sheet, vital, amount)
    while amount > 0:
        held = powers(table, sheet, Ward)
        if not held:
            return amount
        wards = {
            card: ward
            for card, ward in held
            if ward.vital == vital and not bar_to_using(table, sheet, card, ward)
        }
        options: list[Use | Pass] = [*(Use(seat, card) for card in wards), Pass(seat)]
        choice = yield from table.ask(qs.Ward(seat, cause, amount, vital), options)
        if isinstance(choice, Pass):
            return amount
        ward = wards[choice.card]
        begin_to_use(table, sheet, choice.card)
        if (yield from activate(table, sheet, choice.card, ward.cost)):
            amount -= amount if ward.amount == "all" else ward.amount
    return 0


def is_spent(sheet: Sheet) -> bool:
    return not (sheet.sanity and sheet.stamina)


def collapse_if_spent(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Have him collapse, and raise Fall, if his Sanity or Stamina is at 0."""
    if not is_spent(sheet):
        return
    spent = [vital for vital in VITALS if not getattr(sheet, vital)]
    vital, space = spent[0], sheet.space
    if not all(table.maximum(sheet, each) for each in spent):
        devour(table, sheet, Rule.MAXIMUM)
    if len(spent) > 1 or table.state.waking:
        devour(table, sheet, Rule.COLLAPSE)
    _break_off_combat(table, sheet)
    table.emit(Collapsed(sheet.seat, vital))
    if scar := (yield from offer_scar(table, sheet, vital)):
        _bear(table, sheet, scar, vital)
    else:
        yield from _pay_penalty(table, sheet)
        gain(table, sheet, vital, 1, Rule.COLLAPSE)
    if table.state.world_of(sheet.space):
        _take_away(table, sheet, "lost", LOST, Rule.COLLAPSE)
    elif not sheet.absence:
        refuges = table.catalogue.refuges
        refuge = next(each for each in refuges if refuges[each] == vital and table.in_arkham(each))
        table.emit(Carried(sheet.seat, table.doorstep(refuge), Rule.COLLAPSE))
    yield from fire(table, "fell", sheet, at=space)
    raise Fall


def _bear(table: ArkhamTable, sheet: Sheet, scar: str, vital: Vital) -> None:
    if scar in sheet.marks:
        table.emit(ScarReopened(sheet.seat, scar))
        devour(table, sheet, scar)
    table.emit(ScarTaken(sheet.seat, scar))
    gain(table, sheet, vital, table.maximum(sheet, vital), Rule.COLLAPSE)


def _pay_penalty(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    loss = usual_loss(table, sheet)
    yield from give_up(table, sheet, "item", loss.items, Rule.COLLAPSE)
    deduct(table, sheet, "clues", loss.clues, Rule.COLLAPSE)
    if loss.retainer:
        table.emit(StatusEnded(sheet.seat, "retainer", Rule.COLLAPSE))


def delay(table: ArkhamTable, sheet: Sheet, cause: str) -> None:
    if not (sheet.delayed or table.spares("delayed", sheet)):
        table.emit(Delayed(sheet.seat, cause))


def get_lost(table: ArkhamTable, sheet: Sheet, cause: str) -> NoReturn:
    if table.state.waking:
        devour(table, sheet, cause)
    _take_away(table, sheet, "lost", LOST, cause)
    raise Fall


def arrest(table: ArkhamTable, sheet: Sheet, cause: str) -> None:
    """Jail him and raise Fall, unless the police cannot reach him."""
    if table.state.waking or table.state.world_of(sheet.space) or table.spares("arrested", sheet):
        return
    town = table.town_of(sheet.space)
    local_jail = table.catalogue.towns[town].jail if town else None
    _take_away(table, sheet, "jailed", local_jail or JAIL, cause)
    deduct(table, sheet, "money", sheet.money // 2, Rule.ARREST)
    raise Fall


def devour(table: ArkhamTable, sheet: Sheet, cause: str) -> NoReturn:
    _take_away(table, sheet, "devoured", NOWHERE, cause)
    for card in sheet.cards:
        discard(table, sheet, card, Rule.DEVOURED)
    for status in sheet.statuses:
        table.emit(StatusEnded(sheet.seat, status, Rule.DEVOURED))
    raise Fall


def _take_away(table: ArkhamTable, sheet: Sheet, absence: Absence, space: str, cause: str) -> None:
    _break_off_combat(table, sheet)
    turns_missed = 0 if absence == "devoured" else 1
    table.emit(TakenAway(sheet.seat, absence, space, table.state.round + 1 + turns_missed, cause))


def _break_off_combat(table: ArkhamTable, sheet: Sheet) -> None:
    if table.state.combat and table.state.combat.seat == sheet.seat:
        table.emit(CombatEnded())
