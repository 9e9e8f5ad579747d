"""Whether an adventure can be walked and won."""

from collections.abc import Collection, Iterator, Mapping

from game.boards import Board, broken_ways
from game.games.heroes.cards.adventures import Adventure, Carry, Gather, OpenLocks, Slay
from game.games.heroes.cards.effects import Effects, TakeItem, every_effect
from game.games.heroes.cards.milestones import Location, Lock, Milestone, Monster
from game.games.heroes.cards.people import Item
from game.games.heroes.cards.terms import MAX_SEATS
from game.pack_format import near_miss

_KINDS = ("start", "sector")


def faults_of_adventure(adventure: Adventure, items: Mapping[str, Item]) -> Iterator[str]:
    """An item that is not among these is faulty itself, and is passed over."""
    shuffled, goal = adventure.shuffled, adventure.goal
    if shuffled and shuffled.latest < shuffled.earliest:
        yield "the shuffled card's latest reveal comes before its earliest"
    prize = items.get(adventure.prize or "")
    if goal.kind != "cross" and (not adventure.prize or (prize and prize.type != "legendary")):
        yield "its prize is not a legendary item"
    if isinstance(goal, Carry) and goal.item in items and (pile := items[goal.item].deck):
        yield f"{goal.item!r} is to be carried home, so it cannot be in the {pile} deck"


def faults_of_pins(track: Board, milestones: Collection[str]) -> Iterator[str]:
    for space in track.spaces.values():
        if space.card and space.card not in milestones:
            hint = near_miss(space.card, milestones)
            yield f"its map pins {space.card!r}, which is no Milestone{hint}"
        if space.card and space.kind == "start":
            yield f"its map pins {space.card!r} to Start, which holds no card"


def faults_of_track(track: Board, is_a_crossing: bool) -> Iterator[str]:
    for space in track.spaces.values():
        if space.kind not in _KINDS:
            hint = near_miss(space.kind, _KINDS)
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
    if broken := list(broken_ways(track, start, end)):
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
    match goal := adventure.goal:
        case Slay() if not isinstance(on_the_track.get(goal.monster), Monster):
            yield f"{goal.monster!r} must be a monster that is pinned or shuffled in"
        case OpenLocks():
            for card in goal.locks:
                lock = on_the_track.get(card)
                if not isinstance(lock, Lock) or lock.permanent:
                    yield f"{card!r} must be a pinned or shuffled lock that is not permanent"
        case Carry() if not any(_yields(card, goal.item) for card in on_the_track.values()):
            yield f"no pinned or shuffled monster, lock or offer gives {goal.item!r} outright"
        case Gather():
            monsters = (card for card in deck if isinstance(card, Monster))
            stock = sum(each.copies for each in monsters if each.trophy and goal.type in each.types)
            needed = MAX_SEATS * (goal.count - 1) + 1
            if stock < needed:
                yield f"{stock} such Trophies can be shared so that nobody wins; it takes {needed}"


def _yields(card: Milestone, item: str) -> bool:
    """The card must stay until it has given the item, so the gift comes first and for certain."""
    rewards: list[Effects] = []
    match card:
        case Monster():
            rewards = [card.on_defeat]
        case Lock():
            rewards = [card.success]
        case Location():
            rewards = [offer.then for offer in card.offers]
    firsts = [next(every_effect(reward), None) for reward in rewards]
    return bool(firsts) and all(isinstance(each, TakeItem) and each.item == item for each in firsts)
