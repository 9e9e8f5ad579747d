"""What one chapter hands on to the next. The rules apply it, and the chapter screen shows it."""

from collections.abc import Collection

from game.engine import replace
from game.games.arkham.cards.terms import KINGDOM
from game.games.heroes.cards.catalogue import Box
from game.games.heroes.position import Position
from game.games.heroes.routes import distances
from game.games.heroes.rules.campaign import head_start
from game.games.heroes.rules.layout import twists_of
from game.games.heroes.rules.vitals import level_earned
from game.games.heroes.state import Sheet
from game.games.saga.state import Fate, SagaState

EXPERIENCE_A_GATE = 2
ANYONE = "anyone"


def clues_from(hero: Sheet) -> int:
    return hero.level - 1


def experience_from(fate: Fate) -> int:
    return EXPERIENCE_A_GATE * fate.gate_trophies


def levels_ahead(road: Position, adventure: str, hero: Sheet, owed: int) -> tuple[int, int]:
    """Return a hero's level once `owed` Experience is paid, and the level he will set out at."""
    earned = level_earned(road.state, hero, owed)
    return earned, max(earned, head_start(road, adventure)[0])


def herald_pins(box: Box, saga: SagaState, campaign: Collection[str]) -> dict[str, str]:
    """Return the herald on this chapter's track by its sector, if there is one and it has room."""
    if saga.is_night or not saga.nights or saga.nights[-1].is_won:
        return {}
    heralds = {
        monster.herald_of: card
        for card, monster in box.catalogue.monsters.items()
        if monster.herald_of
        and monster.adventure in (KINGDOM, *campaign)  # no other is in the box
        and card not in box.catalogue.retired
    }
    herald = heralds.get(saga.nights[-1].ancient_one) or heralds.get(ANYONE)
    post = heralds_post(box, saga.subject) if herald else None
    return {post: herald} if post and herald else {}


def heralds_post(box: Box, adventure: str) -> str | None:
    """Return a free sector near the middle of the lap, if possible one that no fork avoids.

    It is one that no twist pins, and never the last in which a shuffled card could turn up.
    """
    track, catalogue = box.tracks[adventure], box.catalogue
    twists = [catalogue.twists[name] for name in twists_of(catalogue, adventure)]
    start = next(space.id for space in track.spaces.values() if space.kind == "start")
    steps = distances(track.spaces, start)
    taken = {start, *(space for twist in twists for space in twist.pins)}
    free = [each.id for each in track.spaces.values() if not each.card and each.id not in taken]
    is_shuffled = catalogue.tales[adventure].shuffled or any(each.shuffled for each in twists)
    if len(free) == 1 and is_shuffled:
        return None

    def merit(space: str) -> tuple[bool, float]:
        blocked = track.spaces | {space: replace(track.spaces[space], links=())}
        can_be_avoided = start in distances(blocked, start)
        return can_be_avoided, abs(steps[space] - steps[start] / 2)

    return min(free, key=merit, default=None)
