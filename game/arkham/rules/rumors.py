"""A Rumor in play: its task, and its clock."""

from game.arkham.cards.mythos import Rumor
from game.arkham.events import RumorEnded, RumorPursued, RumorSpread
from game.arkham.odds import skill_check
from game.arkham.options import Pass, Question, TryTask
from game.arkham.rules.checks import activate, make_check
from game.arkham.rules.costs import shortfall
from game.arkham.rules.harm import collapse_if_spent
from game.arkham.rules.table import ArkhamTable, Fall, Origin
from game.arkham.state import Hearsay, Sheet
from game.engine import Flow


def offer_task(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    hearsay, rumor, seat = table.state.rumor, table.rumor(), sheet.seat
    if not (hearsay and rumor and rumor.task.at == sheet.space):
        return
    card, task = hearsay.card, rumor.task
    if shortfall(table, sheet, task.cost, card):
        return
    choice = yield from table.ask(Question("task", seat, card), [TryTask(seat), Pass(seat)])
    if isinstance(choice, Pass):
        return
    if (yield from activate(table, sheet, card, task.cost)):
        yield from _pursue(table, sheet, hearsay, rumor)
    yield from collapse_if_spent(table, sheet)


def _pursue(table: ArkhamTable, sheet: Sheet, hearsay: Hearsay, rumor: Rumor) -> Flow[None]:
    """Make the task's check, if it has one, and count the attempt if it passes."""
    seat, card, task = sheet.seat, hearsay.card, rumor.task
    if task.skill:
        check = skill_check(table, sheet, task.skill, card, task.modifier)
        if not (yield from make_check(table, check, gains=rumor.passed)):
            return
    table.emit(RumorPursued(seat, card, hearsay.progress + 1))
    if hearsay.progress + 1 >= task.needed:
        table.emit(RumorEnded(card, "passed"))
        yield from table.resolve(rumor.passed, Origin(card))
        if sheet.resting or sheet.absence:
            raise Fall


def spread(table: ArkhamTable, hearsay: Hearsay, rumor: Rumor) -> Flow[None]:
    if hearsay.rounds_left > 1:
        table.emit(RumorSpread(hearsay.card, hearsay.rounds_left - 1))
    else:
        table.emit(RumorEnded(hearsay.card, "failed"))
        yield from table.resolve(rumor.failed, Origin(hearsay.card))
