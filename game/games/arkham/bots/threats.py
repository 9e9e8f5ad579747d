"""What the far towns threaten: their tracks, the monsters that feed them, and their bosses."""

from game.games.arkham.bots import weights as w
from game.games.arkham.bots.outlook import Outlook
from game.games.arkham.bots.values.effects import AVERAGE, graded
from game.games.arkham.rules.towns.raid import evidence_lacking

ARROWS = ("white", "black")


def track_rise(outlook: Outlook, town: str, amount: int) -> float:
    """Return what it costs for the town's track to rise by so much.

    A fall is a negative cost.
    """
    if town not in outlook.towns() or outlook.state.waking:
        return 0
    track = outlook.catalogue.towns[town].track
    scale = w.STEP_TO_WAKING if track.wakes else w.STEP_TO_A_BOSS
    level = outlook.state.tracks.get(town, 0)
    low, high = sorted((level, max(0, min(level + amount, track.length))))
    cost = sum(graded(scale, track.length - step - 1) for step in range(low, high))
    return cost if amount > 0 else -cost


def vortex_threat(outlook: Outlook, kind: str, space: str) -> float:
    """Return what a monster there can be expected to cost by walking into a vortex."""
    town, movement = outlook.town_of(space), outlook.catalogue.monsters[kind].movement
    if not town or movement not in ("normal", "fast"):
        return 0
    spaces, reached = outlook.state.spaces, {space}
    for links in range(len(w.VORTEX_ODDS)):
        reached = {
            ahead for each in reached for hue in ARROWS if (ahead := spaces[each].arrow(hue))
        }
        if any(spaces[each].kind == "vortex" for each in reached):
            odds = w.VORTEX_ODDS[links // 2 if movement == "fast" else links]
            return odds * (w.TERROR + track_rise(outlook, town, 1))
    return 0


def boss_threat(outlook: Outlook, kind: str) -> float:
    """Return the worth of being rid of a boss: the harm that it would do, and a fresh track."""
    monster = outlook.catalogue.monsters[kind]
    if not monster.guises:
        return 0
    harm = -AVERAGE.worth(monster.on_move) * w.STIRRED * min(outlook.rounds_left, w.BOSS_ROUNDS)
    return harm + w.BOSS_BEATEN


def evidence_worth(outlook: Outlook, name: str, amount: int = 1) -> float:
    """Return the worth of so much evidence for the town's raid: its share of what is lacking."""
    town, lacking = outlook.catalogue.towns[name], evidence_lacking(outlook, name)
    if not (town.raid and lacking):
        return 0
    relief = graded(w.RAID, town.track.length - outlook.state.tracks.get(name, 0) - 1)
    return (relief + AVERAGE.worth(town.raid.spoils)) * min(amount, lacking) / lacking
