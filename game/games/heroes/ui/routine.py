"""The answers that are given for a person, because asking him would tell nobody anything."""

from collections import Counter
from collections.abc import Hashable, Sequence

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.cards.terms import STATS
from game.games.heroes.power_targets import power_of
from game.games.heroes.rules.equipment import after
from game.games.heroes.state import Sheet
from game.games.heroes.ui.boons import is_tempted
from game.games.heroes.ui.context import ViewContext
from game.ui.table.view import Choice


def routine_answer(context: ViewContext, choices: Sequence[Choice]) -> Option | None:
    """Return the obvious answer, if there is one. The choices are the bar's."""
    moment, sheet = context.moment, context.actor
    if moment.pacing.asks_routine:
        return None
    match moment.question:
        case op.StartQuestion() if not moment.pacing.pause_for_rolls:
            roll = op.RollDie(sheet.seat)
            shown = (each.key for each in choices if each.click and not each.folded)
            is_alone = [each for each in shown if not _is_a_healing(context, each)] == [roll]
            return roll if is_alone and not is_tempted(context) else None
        case op.EndQuestion():
            return _with_his_finds(context, sheet)
        case op.TradeQuestion(is_first_pick=True) if not _has_the_means(context, sheet):
            return op.Pass(sheet.seat)
    return None


def _is_a_healing(context: ViewContext, key: Hashable) -> bool:
    """Return whether a button heals, which he can do as well once he has rolled."""
    catalogue = context.position.catalogue
    return isinstance(key, op.Use) and power_of(catalogue, key.source, key.number).feat.do == "heal"


def _new_finds(context: ViewContext, sheet: Sheet) -> list[str]:
    """Return what has come into his inventory since he set out."""
    return list(Counter(sheet.inventory) - Counter(context.memory.set_out_with))


def is_put_on_unasked(context: ViewContext, change: op.Equip) -> bool:
    """Return whether a find fits an empty slot, has no drawback, and was never taken off."""
    bonuses = context.position.catalogue.items[change.card].bonuses
    return not (
        context.moment.pacing.asks_routine
        or change.replaces
        or any(amount < 0 for amount in bonuses.values())
        or (change.seat, change.card) in context.memory.taken_off
    )


def is_worth_weighing(context: ViewContext, change: op.Equip) -> bool:
    """Return whether a change puts on a find, unless what he wears is as good in every way."""
    items, sheet = context.position.catalogue.items, context.state.sheets[change.seat]
    find, worn = items[change.card], [items[card] for card in change.replaces]
    if change.card not in _new_finds(context, sheet):
        return False
    if (
        context.moment.pacing.asks_routine
        or not worn
        or find.power
        or find.modifiers
        or find.triggers
    ):
        return True
    return any(
        find.bonuses.get(stat, 0) > sum(each.bonuses.get(stat, 0) for each in worn)
        for stat in STATS
    )


def _with_his_finds(context: ViewContext, sheet: Sheet) -> Option | None:
    """Return the answer that puts a find on, or ends the turn once nothing is left to weigh."""
    options = context.moment.options
    ways = [it for it in options if isinstance(it, op.Equip) and is_worth_weighing(context, it)]
    if ways or any(isinstance(each, op.PickUp) for each in options):
        return next((each for each in ways if is_put_on_unasked(context, each)), None)
    return op.Pass(sheet.seat)


def is_faster(context: ViewContext, change: op.Equip | op.Unequip) -> bool:
    sheet, stat = context.state.sheets[change.seat], context.position.stat
    return stat(after(sheet, change), "speed") > stat(sheet, "speed")


def _has_the_means(context: ViewContext, sheet: Sheet) -> bool:
    """Return whether he could buy some ware, if need be by selling all that he may."""
    decision = context.moment.decision
    assert decision
    sales = (each for each in decision.options if isinstance(each, op.Sell))
    means = sheet.experience + sum(it.price * sheet.inventory.count(it.card) for it in sales)
    listed = (*decision.options, *(each.option for each in decision.barred))
    return any(isinstance(each, op.Buy) and each.price <= means for each in listed)
