"""A town's boss: it rises when the track is full, and wears a new guise in each fight."""

from game.games.arkham.cards.towns import Boss
from game.games.arkham.events import BossDefeated, BossRose, GuiseDrawn, TownTrackMoved
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.state import Sheet


def raise_boss(table: ArkhamTable, boss: Boss) -> None:
    """Put the boss on the board, unless it is there already."""
    state = table.state
    if all(each.kind != boss.monster for each in state.monsters.values()):
        table.emit(BossRose(state.monsters_drawn, boss.monster, boss.at))


def draw_guise(table: ArkhamTable, kind: str) -> None:
    """Draw the guise for this fight, if the monster is a boss."""
    if keys := [guise.key for guise in table.catalogue.monsters[kind].guises]:
        table.emit(GuiseDrawn(kind, keys.index(table.pick("guise", keys))))


def defeat_boss(table: ArkhamTable, sheet: Sheet, monster: int) -> None:
    """Take the boss off the board, and clear its town's track."""
    kind = table.state.monsters[monster].kind
    table.emit(BossDefeated(sheet.seat, monster, kind))
    for name, town in table.towns().items():
        if town.boss and town.boss.monster == kind and (level := table.state.tracks.get(name)):
            table.emit(TownTrackMoved(name, -level, kind))
