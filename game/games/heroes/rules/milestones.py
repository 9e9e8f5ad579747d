"""Turning Milestones, and replacing those that have been played."""

from game.games.heroes.events import MilestoneReplaced, MilestoneRevealed, MilestoneSpent
from game.games.heroes.routes import distances
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.state import Sheet


def reveal(table: HeroesTable, sheet: Sheet, space: str) -> None:
    piles = table.state.piles
    if piles["shuffled"] and (not piles["milestones"] or _is_shuffled_card_due(table)):
        table.emit(MilestoneRevealed(sheet.seat, space, piles["shuffled"].bag[0], "shuffled"))
    else:
        card = table.pick("milestones", piles["milestones"].candidates())
        table.emit(MilestoneRevealed(sheet.seat, space, card, "milestones"))


def _is_shuffled_card_due(table: HeroesTable) -> bool:
    """Return whether the shuffled card comes now. Any reveal of its range is as likely."""
    shuffled = table.adventure.shuffled
    assert shuffled
    number = table.state.reveals + 1 - shuffled.later_per_seat * len(table.state.sheets)
    if not shuffled.earliest <= number < shuffled.latest:
        return number >= shuffled.latest
    return table.pick("goal", range(shuffled.latest - number + 1)) == 0


def scout(table: HeroesTable, sheet: Sheet, count: int) -> None:
    state = table.state
    ahead = distances(state.spaces, sheet.space)
    for space in [each for each in ahead if state.sectors[each].face_down][:count]:
        reveal(table, sheet, space)


def spend(table: HeroesTable, space: str) -> None:
    """Mark the card in a space as played, unless it is Permanent."""
    card = table.milestone(space)
    if card and not card.permanent:
        table.emit(MilestoneSpent(space))


def replace_the_spent(table: HeroesTable) -> None:
    for space, sector in table.state.sectors.items():
        if sector.done:
            table.emit(MilestoneReplaced(space, face_down=table.deck_size > 0))
