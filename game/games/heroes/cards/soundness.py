"""Whether an adventure can be walked and won."""

from collections.abc import Collection, Iterator, Mapping

from game.boards import Board, track_faults
from game.games.heroes.cards.adventures import Adventure
from game.games.heroes.cards.milestones import Milestone
from game.games.heroes.cards.people import Item
from game.pack_format import did_you_mean

_KINDS = ("start", "sector")


def faults_of_adventure(adventure: Adventure, items: Mapping[str, Item]) -> Iterator[str]:
    """Yield what is wrong with an adventure's card. Items missing from `items` are skipped."""
    shuffled, goal = adventure.shuffled, adventure.goal
    if shuffled and shuffled.latest < shuffled.earliest:
        yield "the shuffled card's latest reveal comes before its earliest"
    prize = items.get(adventure.prize or "")
    if not goal.is_crossing and (not adventure.prize or (prize and prize.type != "legendary")):
        yield "its prize is not a legendary item"
    if (burden := items.get(goal.burden or "")) and (pile := burden.deck):
        yield f"{goal.burden!r} is to be carried home, so it cannot be in the {pile} deck"


def faults_of_pins(track: Board, milestones: Collection[str]) -> Iterator[str]:
    for space in track.spaces.values():
        if space.card and space.card not in milestones:
            hint = did_you_mean(space.card, milestones)
            yield f"its map pins {space.card!r}, which is no Milestone{hint}"
        if space.card and space.kind == "start":
            yield f"its map pins {space.card!r} to Start, which holds no card"


def faults_of_track(track: Board, is_a_crossing: bool) -> Iterator[str]:
    for space in track.spaces.values():
        if space.kind not in _KINDS:
            hint = did_you_mean(space.kind, _KINDS)
            yield f'space {space.id!r} is a {space.kind!r}, and not a "sector" or "start"{hint}'
        if space.flags or space.arrows:
            yield f"sector {space.id!r} has a flag or a monster arrow, which only towns use"
    starts = [space.id for space in track.spaces.values() if space.kind == "start"]
    if len(starts) != 1:
        yield f'its map needs one space of type "start", and has {len(starts)}'
        return
    start = end = starts[0]
    if is_a_crossing:
        ends = [space.id for space in track.spaces.values() if not space.links]
        if len(ends) != 1 or any(start in space.links for space in track.spaces.values()):
            yield "a crossing's track has one last sector, and never leads back to Start"
            return
        end = ends[0]
    if broken := list(track_faults(track, start, end)):
        yield from broken
        return
    for space in track.spaces.values():
        if any(space.id in track.spaces[ahead].links for ahead in space.links):
            yield f"a link of sector {space.id!r} goes both ways; make it one_way"


def faults_of_goal(
    name: str, adventure: Adventure, track: Board, milestones: Mapping[str, Milestone]
) -> Iterator[str]:
    sure = [space.card for space in track.spaces.values() if space.card]
    if adventure.shuffled:
        if len(sure) + 1 >= len(track.spaces):
            yield "its map pins every sector, so the shuffled card would never turn up"
        sure.append(adventure.shuffled.card)
    on_the_track = {card: milestones[card] for card in sure if card in milestones}
    deck = [card for card in milestones.values() if card.adventure == name]
    yield from adventure.goal.faults(on_the_track, deck)
