"""Rolling a check, and saving it with clues and cards."""

from game.engine import Flow
from game.games.arkham import questions as qs
from game.games.arkham.cards.effects import Cost, Effects
from game.games.arkham.cards.traits import Aid
from game.games.arkham.events import (
    CheckBegan,
    CheckEnded,
    ClueCounted,
    DiceRolled,
    ResourceChanged,
)
from game.games.arkham.odds import spell_check
from game.games.arkham.options import Pass, SpendClue, Use
from game.games.arkham.rules.costs import pay
from game.games.arkham.rules.powers import begin_to_use, usable_aids
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet, SkillCheck


def make_check(
    table: ArkhamTable, check: SkillCheck, gains: Effects = (), risks: Effects = ()
) -> Flow[bool]:
    """Roll a check, and return whether it is passed.

    The gains and risks are told to whoever decides; the caller makes them happen.
    """
    return (yield from _roll(table, check, gains, risks, every_hit_counts=False)).passed


def roll_check(table: ArkhamTable, check: SkillCheck, risks: Effects = ()) -> Flow[SkillCheck]:
    """Roll a check as `make_check` does, and return it with its dice."""
    return _roll(table, check, (), risks, every_hit_counts=False)


def count_successes(table: ArkhamTable, check: SkillCheck) -> Flow[int]:
    """Roll a check in which falling short is still worth something, and return its successes."""
    return (yield from _roll(table, check, (), (), every_hit_counts=True)).successes


def activate(table: ArkhamTable, sheet: Sheet, card: str, cost: Cost) -> Flow[bool]:
    """Pay a cost, cast the spell if it is one, and return whether it works.

    A spell may leave him at 0 Sanity: the caller resolves it, then sees to his collapse.
    """
    yield from pay(table, sheet, cost, card)
    if cost.cast is None:
        return True
    return (yield from make_check(table, spell_check(table, sheet, card, cost.cast)))


def can_pass(table: ArkhamTable, sheet: Sheet, check: SkillCheck) -> bool:
    """Return whether a check yet to be rolled could be passed, with every clue and aid spent."""
    aids = usable_aids(table, sheet, check)
    return check.pool + _dice_to_be_had(table, sheet, check, aids) >= check.difficulty


def _roll(
    table: ArkhamTable, check: SkillCheck, gains: Effects, risks: Effects, every_hit_counts: bool
) -> Flow[SkillCheck]:
    state = table.state
    seat = check.seat
    sheet = state.sheets[seat]
    table.emit(CheckBegan(check))
    table.emit(DiceRolled(seat, table.roll(sheet, check.pool)))
    question = qs.Check(seat, gains, risks)
    while state.check and not state.check.passed:
        check = state.check
        aids = usable_aids(table, sheet, check)
        if not (every_hit_counts or _can_be_saved(table, sheet, check, aids)):
            break
        options: list[qs.CheckOption] = [SpendClue(seat)] if table.clues_to_spend(sheet) else []
        options += [
            Use(seat, card) for card, aid in aids.items() if aid.dice != "reroll" or check.dice
        ]
        choice = yield from table.ask(question, [*options, Pass(seat)])
        if isinstance(choice, SpendClue):
            table.emit(ResourceChanged(seat, "clues", -1, check.cause))
            if state.showdown:
                table.emit(ClueCounted(seat))
            table.emit(DiceRolled(seat, table.roll(sheet, check.dice_per_clue)))
        elif isinstance(choice, Use):
            yield from _use_aid(table, sheet, choice.card, aids[choice.card], len(check.dice))
        else:
            break
    result = state.check
    assert result
    table.emit(CheckEnded(seat, result.passed))
    return result


def _use_aid(table: ArkhamTable, sheet: Sheet, card: str, aid: Aid, rolled: int) -> Flow[None]:
    begin_to_use(table, sheet, card)
    yield from pay(table, sheet, aid.cost, card)
    if aid.dice == "reroll":
        table.emit(DiceRolled(sheet.seat, table.roll(sheet, rolled), reroll=True))
    else:
        table.emit(DiceRolled(sheet.seat, table.roll(sheet, aid.dice)))


def _dice_to_be_had(
    table: ArkhamTable, sheet: Sheet, check: SkillCheck, aids: dict[str, Aid]
) -> int:
    dice = table.clues_to_spend(sheet) * check.dice_per_clue
    for card, aid in aids.items():
        if aid.dice != "reroll":
            dice += aid.dice * max(1, sheet.cards.count(card))
    return dice


def _can_be_saved(
    table: ArkhamTable, sheet: Sheet, check: SkillCheck, aids: dict[str, Aid]
) -> bool:
    can_reroll = aids and any(aid.dice == "reroll" for aid in aids.values())
    kept = len(check.dice) if can_reroll else check.successes
    return kept + _dice_to_be_had(table, sheet, check, aids) >= check.difficulty
