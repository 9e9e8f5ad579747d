"""What the box holds for a campaign, and what comes out of it for one track."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import ceil

from game.boards import Space
from game.engine import replace
from game.games.heroes.cards.catalogue import Box, Catalogue
from game.games.heroes.position import Position
from game.games.heroes.state import PileName

Decks = tuple[tuple[PileName, tuple[str, ...]], ...]

SEATS_A_SET = 2
"""The Loot and Curio decks hold one set of their cards for each so many seats."""
AMPLE_DECK = 100
"""A deck that has so many cards takes no further set."""
_ITEM_DECKS: tuple[PileName, ...] = ("loot", "curio")


def contents(box: Box, tales: Iterable[str], seats: int) -> tuple[str, ...]:
    catalogue = box.catalogue
    cards = [*catalogue.companions, *_copies(catalogue, catalogue.items)]
    for name in tales:
        decks = _decks(catalogue, name)
        cards += [*decks["milestones"], *decks["shuffled"]]
        for pile in _ITEM_DECKS:
            cards += _extra_sets(catalogue, decks[pile], seats)
        cards += [space.card for space in box.tracks[name].spaces.values() if space.card]
        monsters = catalogue.monsters.items()
        cards += [card for card, it in monsters if it.herald_of and it.adventure == name]
    retired = box.pack.retired
    return tuple(sorted(card for card in cards if card not in retired))


def lay_out(
    position: Position, box: Box, name: str, pins: Mapping[str, str]
) -> tuple[tuple[Space, ...], str, Decks, tuple[str, ...]]:
    """Return the track's spaces, its Start, its decks, and its face-down sectors."""
    spaces = tuple(
        replace(space, card=pins.get(space.id, space.card))
        for space in box.tracks[name].spaces.values()
    )
    start = next(space.id for space in spaces if space.kind == "start")
    decks = _decks(position.catalogue, name)
    for pile in _ITEM_DECKS:
        decks[pile] += _extra_sets(position.catalogue, decks[pile], len(position.state.sheets))
    boxed = Counter(position.state.piles["box"]) - Counter(each.card for each in spaces)
    for pile in ("milestones", "loot", "curio"):
        # A card may be retired, newer than this campaign, or handed out by name before now.
        decks[pile] = tuple((Counter(decks[pile]) & boxed).elements())
    unpinned = [space.id for space in spaces if space.id != start and not space.card]
    face_down = unpinned[: len(decks["milestones"]) + len(decks["shuffled"])]
    return spaces, start, tuple(decks.items()), tuple(face_down)


def _extra_sets(catalogue: Catalogue, deck: tuple[str, ...], seats: int) -> tuple[str, ...]:
    """Return the cards that this many seats add to an item deck. Legendary items stay rare."""
    sets = min(ceil(seats / SEATS_A_SET), ceil(AMPLE_DECK / max(1, len(deck))))
    return tuple(card for card in deck if catalogue.items[card].type != "legendary") * (sets - 1)


def _copies(catalogue: Catalogue, names: Iterable[str]) -> tuple[str, ...]:
    entries = {**catalogue.items, **catalogue.milestones}
    return tuple(sorted(name for name in names for _ in range(entries[name].copies)))


def _decks(catalogue: Catalogue, adventure: str) -> dict[PileName, tuple[str, ...]]:
    items = {
        name: item.deck for name, item in catalogue.items.items() if item.adventure == adventure
    }
    milestones = (
        name for name, card in catalogue.milestones.items() if card.adventure == adventure
    )
    shuffled = catalogue.tales[adventure].shuffled
    return {
        "milestones": _copies(catalogue, milestones),
        "shuffled": (shuffled.card,) if shuffled else (),
        "loot": _copies(catalogue, (name for name, deck in items.items() if deck == "loot")),
        "curio": _copies(catalogue, (name for name, deck in items.items() if deck == "curio")),
    }
