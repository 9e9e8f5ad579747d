"""The Upkeep phase. Its effects come in the order that is best for the player."""

from functools import cache
from itertools import product
from typing import assert_never

from game.engine import Flow, Menu
from game.games.arkham import questions as qs
from game.games.arkham.cards.terms import Status
from game.games.arkham.events import CameBack, Refreshed, SlidersSet
from game.games.arkham.options import GiveEvidence, RepayLoan, Retire, SetSliders, Trade, Use
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.rules import statuses
from game.games.arkham.rules.offers import add_actions, take_action
from game.games.arkham.rules.scars import may_retire, retire
from game.games.arkham.rules.setup import bring_in_a_successor
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.rules.towns.raid import add_evidence, give_evidence
from game.games.arkham.rules.trading import add_trades, trade
from game.games.arkham.rules.triggers import fire
from game.games.arkham.state import Sheet, Stops


def prepare(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    """Have a new investigator set his sliders anywhere."""
    options = _settings(sheet.seat, sheet.sliders, focus=3 * SLIDER_STEPS)
    choice = yield from table.ask(qs.Prepare(sheet.seat), options)
    table.emit(SlidersSet(sheet.seat, choice.stops))


def upkeep(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    if sheet.absence == "devoured":
        yield from _hand_over(table, sheet)
        return
    if sheet.absence:
        yield from come_back(table, sheet)
    due: list[Status] = [status for status in sheet.statuses if status not in sheet.fresh]
    table.emit(Refreshed(sheet.seat))
    if "cursed" in due:
        statuses.roll_to_keep(table, sheet, "cursed")
    statuses.collect_wages(table, sheet)
    yield from fire(table, "upkeep", sheet)
    if isinstance((yield from _act_and_set_sliders(table, sheet)), Retire):
        retire(table, sheet)
        yield from _hand_over(table, sheet)
        return
    if "blessed" in due:
        statuses.roll_to_keep(table, sheet, "blessed")
    if not table.state.waking:
        if "retainer" in due:
            statuses.roll_to_keep(table, sheet, "retainer")
        if "loan" in due:
            statuses.roll_for_interest(table, sheet)


def _hand_over(table: ArkhamTable, gone: Sheet) -> Flow[None]:
    yield from prepare(table, (yield from bring_in_a_successor(table, gone.seat)))


def come_back(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    if table.state.in_town(sheet.space):
        space = table.doorstep(sheet.space)  # a town's own jail lets him out at its door
    elif sheet.absence == "jailed":
        places = table.catalogue.places
        doors = (each for each in places if places[each].releases_prisoners)
        space = table.doorstep(next(filter(table.in_arkham, doors)))
    else:
        space = yield from table.ask_for_space(qs.Reappear(sheet.seat), table.anywhere())
    table.emit(CameBack(sheet.seat, space))


def _act_and_set_sliders(table: ArkhamTable, sheet: Sheet) -> Flow[SetSliders | Retire]:
    """Let him act, and return the choice with which he ends his Upkeep."""
    seat = sheet.seat
    while True:
        focus = table.focus(sheet)
        menu: Menu[qs.UpkeepOption] = Menu(*_settings(seat, sheet.sliders, focus))
        add_actions(menu, table, sheet, "upkeep")
        if "loan" in sheet.statuses:
            menu.add(RepayLoan(seat), "money" if sheet.money < statuses.LOAN else None)
        add_evidence(menu, table, sheet)
        if sheet.marks and may_retire(table, sheet):
            menu.add(Retire(seat))
        if table.state.waking:
            add_trades(menu, table, sheet)
        choice = yield from table.ask(qs.Upkeep(seat, focus), menu.options, menu.barred)
        match choice:
            case Use(card=card):
                yield from take_action(table, sheet, card)
            case Trade(partner=partner):
                yield from trade(table, sheet, partner)
            case RepayLoan():
                statuses.repay_loan(table, sheet)
            case GiveEvidence():
                yield from give_evidence(table, sheet, choice)
            case SetSliders(stops=stops):
                if stops != sheet.sliders:
                    table.emit(SlidersSet(seat, stops))
                return choice
            case Retire():
                return choice
            case _:
                assert_never(choice)


@cache
def _settings(seat: int, now: Stops, focus: int) -> tuple[SetSliders, ...]:
    """Return the slider settings that are within reach, the present one first."""
    return tuple([SetSliders(seat, stops) for stops in _within_reach(now, focus)])


@cache
def _within_reach(now: Stops, focus: int) -> tuple[Stops, ...]:
    track = range(SLIDER_STEPS + 1)
    speed, fight, lore = now
    steps = {
        (first, second, third): abs(first - speed) + abs(second - fight) + abs(third - lore)
        for first, second, third in product(track, track, track)
    }
    return tuple(sorted([stops for stops in steps if steps[stops] <= focus], key=steps.__getitem__))
