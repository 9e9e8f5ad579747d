"""Whether an adventure can be walked and won."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from game import engine
from game.boards import Board, track_faults
from game.games.heroes.cards.adventures import Adventure, Twist
from game.games.heroes.cards.milestones import Milestone
from game.games.heroes.cards.people import Item
from game.pack_format import Fault, cycles, did_you_mean

_KINDS = ("start", "sector")


def faults_of_adventure(adventure: Adventure, items: Mapping[str, Item]) -> Iterator[str]:
    """Yield what is wrong with an adventure's card. Items missing from `items` are skipped."""
    shuffled, goal = adventure.shuffled, adventure.goal
    if shuffled and shuffled.latest < shuffled.earliest:
        yield "the shuffled card's latest reveal comes before its earliest"
    prize = items.get(adventure.prize or "")
    if not goal.is_crossing and (not adventure.prize or (prize and not prize.is_legendary)):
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
    deck = [card for card in milestones.values() if card.adventure == name and not card.follows]
    yield from adventure.goal.faults(on_the_track, deck)


def faults_of_twist(
    twist: Twist,
    adventure: Adventure,
    track: Board,
    milestones: Mapping[str, Milestone],
    items: Mapping[str, Item],
) -> Iterator[str]:
    """Yield what is wrong with the adventure as the twist tells it, and not without it."""
    told = twist.applied_to(adventure)
    if adventure.goal.is_crossing or told.goal.is_crossing:
        yield "a crossing has no twists"
        return
    sectors = [space.id for space in track.spaces.values() if space.kind == "sector"]
    for space in twist.pins:
        if space not in sectors:
            yield f"it pins a card to {space!r}, which is no sector{did_you_mean(space, sectors)}"
    spaces = {
        name: engine.replace(space, card=twist.pins.get(name, space.card))
        for name, space in track.spaces.items()
    }

    def faults(telling: Adventure, board: Board) -> list[str]:
        of_goal = faults_of_goal(twist.adventure, telling, board, milestones)
        return [*faults_of_adventure(telling, items), *of_goal]

    known = faults(adventure, track)
    yield from (each for each in faults(told, replace(track, spaces=spaces)) if each not in known)


def faults_of_sequels(milestones: Mapping[str, Milestone]) -> Iterator[Fault]:
    """Yield a fault for each card that follows another and could never come."""
    follows = {name: [card.follows] for name, card in milestones.items() if card.follows}
    for ring in cycles(follows, follows):
        steps = " follows ".join((*ring, ring[0]))
        yield ("milestones", ring[0], "follows"), f"could never come: {steps}"
    for name, (earlier,) in follows.items():
        card, before = milestones[name], milestones.get(earlier)
        if before and before.permanent:
            yield ("milestones", name, "follows"), f"{earlier!r} is permanent, and never played out"
        if card.permanent or card.copies != 1:
            yield (
                ("milestones", name),
                "a card that follows another has one copy, and is not permanent",
            )
