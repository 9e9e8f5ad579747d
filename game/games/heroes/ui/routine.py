"""The answers that are given for a person, because asking him would tell nobody anything."""

from collections import Counter
from collections.abc import Sequence

from game.engine import Option
from game.games.heroes import options as op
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
            is_alone = [each.key for each in choices if each.click and not each.folded] == [roll]
            has_more_to_weigh = is_tempted(context) or _could_go_faster(context, sheet)
            return roll if is_alone and not has_more_to_weigh else None
        case op.EndQuestion():
            return _with_his_finds(context, sheet)
        case op.TradeQuestion(is_first_pick=True) if not _has_the_means(context, sheet):
            return op.Pass(sheet.seat)
    return None


def new_finds(context: ViewContext, sheet: Sheet) -> list[str]:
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


def _with_his_finds(context: ViewContext, sheet: Sheet) -> Option | None:
    """Return the answer that puts a find on, or ends the turn once nothing is left to weigh."""
    options, finds = context.moment.options, new_finds(context, sheet)
    ways = [each for each in options if isinstance(each, op.Equip) and each.card in finds]
    if ways or any(isinstance(each, op.PickUp) for each in options):
        return next((each for each in ways if is_put_on_unasked(context, each)), None)
    return op.Pass(sheet.seat)


def _could_go_faster(context: ViewContext, sheet: Sheet) -> bool:
    changes = (each for each in context.moment.options if isinstance(each, op.Equip | op.Unequip))
    speed = context.position.stat(sheet, "speed")
    return any(context.position.stat(after(sheet, each), "speed") > speed for each in changes)


def _has_the_means(context: ViewContext, sheet: Sheet) -> bool:
    """Return whether he could buy some ware, if need be by selling all that he may."""
    decision = context.moment.decision
    assert decision
    sales = (each for each in decision.options if isinstance(each, op.Sell))
    means = sheet.experience + sum(it.price * sheet.inventory.count(it.card) for it in sales)
    listed = (*decision.options, *(each.option for each in decision.barred))
    return any(isinstance(each, op.Buy) and each.price <= means for each in listed)
