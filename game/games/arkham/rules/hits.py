"""Hits on the woken Ancient One."""

from game.games.arkham.events import AncientOneHit
from game.games.arkham.goals.occurrences import AncientOneBeaten
from game.games.arkham.rules.goal import end_game
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet


def land_hits(table: ArkhamTable, sheet: Sheet, hits: int) -> None:
    state = table.state
    removed, spare = divmod(state.spare_hits + hits, table.team_size)
    table.emit(AncientOneHit(sheet.seat, hits, min(removed, state.doom), spare))


def end_if_beaten(table: ArkhamTable) -> None:
    if not table.state.doom:
        end_game(table, AncientOneBeaten())
