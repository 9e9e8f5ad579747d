"""Health, Mana and Experience going up and down."""

from game.engine import Flow
from game.games.heroes.cards.terms import MAX_LEVEL
from game.games.heroes.events import (
    CompanionHealthChanged,
    ExperienceChanged,
    HealthChanged,
    LevelGained,
    ManaChanged,
    Rule,
)
from game.games.heroes.options import Share, ShareDamageQuestion, ShareHealingQuestion
from game.games.heroes.position import EXPERIENCE_A_LEVEL
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.state import HeroesState, Sheet


def wound(table: HeroesTable, sheet: Sheet, amount: int, cause: str) -> Flow[None]:
    """Apply a hit that has landed, shared with his companion. The caller sees to a fall."""
    shares = range(min(amount, table.companion_health(sheet)) + 1)
    share = yield from _share(table, ShareDamageQuestion(sheet.seat, amount), shares)
    _change_health(table, sheet, -min(amount - share, table.health(sheet)), -share, cause)


def heal(table: HeroesTable, sheet: Sheet, amount: int, cause: str) -> Flow[None]:
    amount = min(amount, sheet.wounds + sheet.companion_wounds)
    shares = range(max(0, amount - sheet.wounds), min(amount, sheet.companion_wounds) + 1)
    share = yield from _share(table, ShareHealingQuestion(sheet.seat, amount), shares)
    _change_health(table, sheet, amount - share, share, cause)


def _share(
    table: HeroesTable, question: ShareDamageQuestion | ShareHealingQuestion, shares: range
) -> Flow[int]:
    options = [Share(question.seat, share) for share in shares]
    return (yield from table.ask(question, options)).amount


def _change_health(table: HeroesTable, sheet: Sheet, own: int, companions: int, cause: str) -> None:
    if companions and sheet.companion:
        table.emit(CompanionHealthChanged(sheet.seat, sheet.companion, companions))
    if own:
        table.emit(HealthChanged(sheet.seat, own, cause))


def pay_health(table: HeroesTable, sheet: Sheet, amount: int, cause: str) -> None:
    """Take Health as a cost, which nobody reacts to and no companion shares."""
    _change_health(table, sheet, -amount, 0, cause)


def change_mana(table: HeroesTable, sheet: Sheet, amount: int, cause: str) -> None:
    if amount and (amount := max(-table.mana(sheet), min(amount, sheet.spent))):
        table.emit(ManaChanged(sheet.seat, amount, cause))


def change_experience(table: HeroesTable, sheet: Sheet, amount: int, cause: str) -> None:
    if amount := max(amount, -sheet.experience):
        table.emit(ExperienceChanged(sheet.seat, amount, cause))
    gain_levels(table, sheet)


def gain_levels(table: HeroesTable, sheet: Sheet) -> None:
    if not table.state.visiting:
        for level in range(sheet.level, level_earned(table.state, sheet)):
            table.emit(LevelGained(sheet.seat, level + 1, EXPERIENCE_A_LEVEL))


def level_earned(state: HeroesState, sheet: Sheet, gain: int = 0) -> int:
    """Return the level that his Experience comes to, with so much more."""
    level = sheet.level + (sheet.experience + gain) // EXPERIENCE_A_LEVEL
    return level if "no-level-cap" in state.options else min(level, MAX_LEVEL)


def clamp_to_maximums(table: HeroesTable, sheet: Sheet, least_health: int = 1) -> None:
    """Keep his Health at its least or more, and his Mana at 0, after his maximums have dropped."""
    if (short := least_health - table.health(sheet)) > 0:
        table.emit(HealthChanged(sheet.seat, short, Rule.MAXIMUM))
    if (short := -table.mana(sheet)) > 0:
        table.emit(ManaChanged(sheet.seat, short, Rule.MAXIMUM))
