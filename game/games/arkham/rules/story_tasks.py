"""Trying the task of a personal story, before an encounter."""

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.stories import Step
from game.games.arkham.odds import story_check
from game.games.arkham.options import Pass, TryTask
from game.games.arkham.position import Position
from game.games.arkham.quests import counts_at, next_step
from game.games.arkham.rules.belongings import give_up, losable
from game.games.arkham.rules.checks import make_check
from game.games.arkham.rules.costs import pay, shortfall
from game.games.arkham.rules.stories import advance
from game.games.arkham.rules.table import ArkhamTable, Origin
from game.games.arkham.state import Sheet


def task_at(position: Position, sheet: Sheet, space: str) -> Step | None:
    """Return his story's task, if he could try it in that space with what he has."""
    step = next_step(position, sheet)
    if step is None or step.on or not counts_at(position, sheet, step, space):
        return None
    lacks_a_thing = step.gives and not losable(position, sheet, step.gives)
    return None if lacks_a_thing or shortfall(position, sheet, step.cost, "") else step


def offer_story_task(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    space, seat = sheet.space, sheet.seat
    if not (sheet.quest and (step := task_at(table, sheet, space))):
        return
    card = sheet.quest.card
    options: list[TryTask | Pass] = [TryTask(seat), Pass(seat)]
    if isinstance((yield from table.ask(qs.Pursue(seat, card), options)), Pass):
        return
    yield from pay(table, sheet, step.cost, card)
    check = story_check(table, sheet)
    if check and not (yield from make_check(table, check, risks=step.failure)):
        yield from table.resolve(step.failure, Origin(card, sheet))
        return
    if step.gives:
        yield from give_up(table, sheet, step.gives, 1, card)
    yield from advance(table, sheet, step, space)
