"""The powers that an investigator can use."""

from collections.abc import Collection
from typing import TypeVar

from game.games.arkham.cards.traits import Action, Aid, Banishing, Power, Ward
from game.games.arkham.events import FavourSpent, PowerUsed
from game.games.arkham.options import Reason
from game.games.arkham.position import Position
from game.games.arkham.rules.costs import shortfall
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet, SkillCheck

_P = TypeVar("_P", bound=Power)


def powers(position: Position, sheet: Sheet, kind: type[_P]) -> Collection[tuple[str, _P]]:
    """Return his and the Patrons' powers of this kind, with their cards, each once."""
    givers = position.catalogue.powers[kind]
    found = {sheet.who: givers[sheet.who]} if sheet.who in givers else {}
    for card in sheet.cards + sheet.marks:
        if card in givers:
            found[card] = givers[card]
    for card in position.state.favours:
        if card in givers:
            found[card] = givers[card]
    return found.items()


def begin_to_use(table: ArkhamTable, sheet: Sheet, card: str) -> None:
    """Announce that he uses a power. A Patron's takes one of the team's favours."""
    if card in table.state.favours:
        table.emit(FavourSpent(sheet.seat, card))
    table.emit(PowerUsed(sheet.seat, card))


def bar_to_using(
    position: Position, sheet: Sheet, card: str, power: Action | Aid | Ward | Banishing
) -> Reason | None:
    if power.when and not position.holds(power.when, sheet):
        return "condition"
    return shortfall(position, sheet, power.cost, card)


def usable_aids(position: Position, sheet: Sheet, check: SkillCheck) -> dict[str, Aid]:
    return {
        card: aid
        for card, aid in powers(position, sheet, Aid)
        if not aid.checks or check.kind in aid.checks or check.skill in aid.checks
        if not bar_to_using(position, sheet, card, aid)
    }
