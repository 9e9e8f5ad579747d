"""What one chapter hands on to the next. The rules apply it, and the chapter screen shows it."""

from game.boards import Board
from game.engine import replace
from game.heroes.cards.catalogue import Catalogue
from game.heroes.routes import distances
from game.heroes.state import Sheet
from game.saga.state import Fate, Night

EXPERIENCE_A_GATE = 2
ANYONE = "anyone"


def clues_from(hero: Sheet) -> int:
    return hero.level - 1


def experience_from(fate: Fate) -> int:
    return EXPERIENCE_A_GATE * fate.gate_trophies


def herald_after(catalogue: Catalogue, night: Night) -> str | None:
    if night.is_won:
        return None
    heralds = {it.herald_of: card for card, it in catalogue.monsters.items() if it.herald_of}
    return heralds.get(night.ancient_one) or heralds.get(ANYONE)


def heralds_post(track: Board) -> str | None:
    """A free sector near the middle of the lap, and if it can be, one that no fork avoids."""
    start = next(space.id for space in track.spaces.values() if space.kind == "start")
    steps = distances(track.spaces, start)
    free = [each.id for each in track.spaces.values() if not each.card and each.id != start]

    def merit(space: str) -> tuple[bool, float]:
        blocked = track.spaces | {space: replace(track.spaces[space], links=())}
        can_be_avoided = start in distances(blocked, start)
        return can_be_avoided, abs(steps[space] - steps[start] / 2)

    return min(free, key=merit, default=None)
