"""A Rumor in play: its task, and its clock."""

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.mythos import Rumor
from game.games.arkham.events import RumorEnded, RumorPursued, RumorSpread
from game.games.arkham.odds import skill_check
from game.games.arkham.options import Pass, TryTask
from game.games.arkham.rules.checks import activate, make_check
from game.games.arkham.rules.costs import shortfall
from game.games.arkham.rules.harm import collapse_if_spent
from game.games.arkham.rules.table import ArkhamTable, Fall, Origin
from game.games.arkham.state import ActiveRumor, Sheet


def offer_task(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    active, rumor, seat = table.state.rumor, table.rumor(), sheet.seat
    if not (active and rumor and rumor.task.at == sheet.space):
        return
    card, task = active.card, rumor.task
    if shortfall(table, sheet, task.cost, card):
        return
    options: list[TryTask | Pass] = [TryTask(seat), Pass(seat)]
    choice = yield from table.ask(qs.Task(seat, card), options)
    if isinstance(choice, Pass):
        return
    if (yield from activate(table, sheet, card, task.cost)):
        yield from _attempt_task(table, sheet, active, rumor)
    yield from collapse_if_spent(table, sheet)


def _attempt_task(
    table: ArkhamTable, sheet: Sheet, active: ActiveRumor, rumor: Rumor
) -> Flow[None]:
    """Make the task's check, if it has one, and count the attempt if it passes."""
    seat, card, task = sheet.seat, active.card, rumor.task
    if task.skill:
        check = skill_check(table, sheet, task.skill, card, task.modifier)
        if not (yield from make_check(table, check, gains=rumor.passed)):
            return
    table.emit(RumorPursued(seat, card, active.progress + 1))
    if active.progress + 1 >= task.needed:
        table.emit(RumorEnded(card, "passed"))
        yield from table.resolve(rumor.passed, Origin(card))
        if sheet.resting or sheet.absence:
            raise Fall


def spread(table: ArkhamTable, active: ActiveRumor, rumor: Rumor) -> Flow[None]:
    if active.rounds_left > 1:
        table.emit(RumorSpread(active.card, active.rounds_left - 1))
    else:
        table.emit(RumorEnded(active.card, "failed"))
        yield from table.resolve(rumor.failed, Origin(active.card))
