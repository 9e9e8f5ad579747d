"""What the box holds for a campaign, and what comes out of it for one track."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from game.boards import Space
from game.engine import replace
from game.games.heroes.cards.adventures import Adventure
from game.games.heroes.cards.catalogue import Box, Catalogue
from game.games.heroes.position import Position
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.state import PileName
from game.pack_format.model import OWNER_MARK

Decks = tuple[tuple[PileName, tuple[str, ...]], ...]

SEATS_A_SET = 2
"""The Loot and Curio decks hold one set of their cards for each so many seats."""
AMPLE_DECK = 100
"""A deck that has so many cards takes no further set."""
_ITEM_DECKS: tuple[PileName, ...] = ("loot", "curio")


def contents(box: Box, tales: Sequence[str], seats: int) -> tuple[str, ...]:
    catalogue = box.catalogue
    cards = [*catalogue.companions, *_copies(catalogue, catalogue.items)]
    if any(catalogue.tales[name].common_cards for name in tales):
        cards += _copies(catalogue, _milestones_of(catalogue, None))
    for name in tales:
        cards += _copies(catalogue, _milestones_of(catalogue, name))
        decks = _item_decks(catalogue, name)
        cards += [card for deck in decks.values() for card in _extra_sets(catalogue, deck, seats)]
        placed: Counter[str] = Counter()
        for twist in ("", *twists_of(catalogue, name)):
            placed |= _placed(box, name, twist)
        monsters = catalogue.monsters.items()
        cards += placed.elements()
        cards += [card for card, it in monsters if it.herald_of and it.adventure == name]
    return tuple(sorted(card for card in cards if card not in catalogue.retired))


def newcomers(position: Position, box: Box, name: str) -> tuple[str, ...]:
    """Return the built-in cards for this adventure that were written after the campaign began."""
    state = position.state
    known = {card for pile in state.piles.values() for card in pile}
    for sheet in state.sheets:
        known.update(sheet.equipped, sheet.inventory, [sheet.companion or ""])
    cards = contents(box, [name], len(state.sheets))
    return tuple(card for card in cards if card not in known and OWNER_MARK not in card)


def twists_of(catalogue: Catalogue, adventure: str) -> list[str]:
    in_use = catalogue.twists.keys() - catalogue.retired
    return sorted(name for name in in_use if catalogue.twists[name].adventure == adventure)


def can_be_laid(position: Position, box: Box, name: str, twist: str) -> bool:
    """Return whether the box holds the cards that a twist needs. A pack's may be newer than it."""
    return _placed(box, name, twist) <= Counter(position.state.piles["box"])


def lay_out(
    table: HeroesTable, box: Box, name: str, pins: Mapping[str, str], twist: str = ""
) -> tuple[tuple[Space, ...], str, Decks, tuple[str, ...]]:
    """Return the track's spaces, its Start, its decks, and its face-down sectors."""
    catalogue, state = table.catalogue, table.state
    adventure = _told(catalogue, name, twist)
    spaces = _spaces(box, name, twist, pins)
    start = next(space.id for space in spaces if space.kind == "start")
    # A card may be retired, newer than this campaign, or handed out by name before now.
    boxed = Counter(state.piles["box"]) - Counter(each.card for each in spaces)
    shuffled = (adventure.shuffled.card,) if adventure.shuffled else ()
    boxed -= Counter(shuffled)

    def available(deck: Iterable[str]) -> tuple[str, ...]:
        return tuple((Counter(deck) & boxed).elements())

    def milestones(owner: str | None) -> tuple[str, ...]:
        names = (it for it in _milestones_of(catalogue, owner) if it not in catalogue.sequels)
        return available(_copies(catalogue, names))

    unseen = [card for card in milestones(None) if card not in state.seen]
    decks: dict[PileName, tuple[str, ...]] = {
        "milestones": milestones(name) + table.deal("common", unseen, adventure.common_cards),
        "shuffled": shuffled,
    }
    for pile, deck in _item_decks(catalogue, name).items():
        decks[pile] = available(deck + _extra_sets(catalogue, deck, len(state.sheets)))
    unpinned = [space.id for space in spaces if space.id != start and not space.card]
    face_down = unpinned[: len(decks["milestones"]) + len(shuffled)]
    return spaces, start, tuple(decks.items()), tuple(face_down)


def _told(catalogue: Catalogue, name: str, twist: str) -> Adventure:
    return catalogue.tellings[twist] if twist else catalogue.tales[name]


def _spaces(box: Box, name: str, twist: str, pins: Mapping[str, str]) -> tuple[Space, ...]:
    pins = {**pins, **box.catalogue.twists[twist].pins} if twist else pins
    spaces = box.tracks[name].spaces.values()
    return tuple(replace(space, card=pins.get(space.id, space.card)) for space in spaces)


def _placed(box: Box, name: str, twist: str) -> Counter[str]:
    """Return the cards that are pinned or shuffled in, with this twist or with none."""
    shuffled = _told(box.catalogue, name, twist).shuffled
    pinned = [space.card for space in _spaces(box, name, twist, {}) if space.card]
    return Counter([*pinned, shuffled.card] if shuffled else pinned)


def _extra_sets(catalogue: Catalogue, deck: tuple[str, ...], seats: int) -> tuple[str, ...]:
    """Return the cards that this many seats add to an item deck. Legendary items stay rare."""
    sets = min(ceil(seats / SEATS_A_SET), ceil(AMPLE_DECK / max(1, len(deck))))
    return tuple(card for card in deck if not catalogue.items[card].is_legendary) * (sets - 1)


def _copies(catalogue: Catalogue, names: Iterable[str]) -> tuple[str, ...]:
    entries = {**catalogue.items, **catalogue.milestones}
    return tuple(sorted(name for name in names for _ in range(entries[name].copies)))


def _milestones_of(catalogue: Catalogue, adventure: str | None) -> list[str]:
    return [name for name, card in catalogue.milestones.items() if card.adventure == adventure]


def _item_decks(catalogue: Catalogue, adventure: str) -> dict[PileName, tuple[str, ...]]:
    own = {name: it.deck for name, it in catalogue.items.items() if it.adventure == adventure}
    return {
        pile: _copies(catalogue, (name for name, deck in own.items() if deck == pile))
        for pile in _ITEM_DECKS
    }
