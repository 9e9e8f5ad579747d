"""What an investigator may do in place of his attack, in the battle in acts."""

from game.games.arkham.options import Reason, Shield, WorkRite
from game.games.arkham.position import Position
from game.games.arkham.rules.table import MenuWith
from game.games.arkham.showdown import RITES, in_harms_way, may_be_shielded, showdown_of
from game.games.arkham.state import Rite, Sheet


def add_stands(menu: MenuWith[Shield | WorkRite], position: Position, sheet: Sheet) -> None:
    for rite in RITES:
        menu.add(WorkRite(sheet.seat, rite), bar_to_rite(position, rite))
    for companion in may_be_shielded(position, sheet):
        menu.add(Shield(sheet.seat, companion.seat))


def bar_to_rite(position: Position, rite: Rite) -> Reason | None:
    showdown = showdown_of(position)
    if rite in showdown.worked and rite != "naming":
        return "worked"
    if rite == "naming" and showdown.is_named:
        return "named"
    if not showdown.rites:
        return "rites"
    return "pointless" if rite == "circle" and not in_harms_way(position) else None
