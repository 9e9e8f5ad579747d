"""Setting out a campaign and each of its adventures, and clearing them away."""

from collections import Counter
from collections.abc import Iterable

from game.engine import Setup, SetupError, require_known
from game.heroes.cards.adventures import Chase
from game.heroes.cards.catalogue import Box, Catalogue
from game.heroes.cards.terms import MAX_SEATS
from game.heroes.events import (
    AdventureBegan,
    CampaignBegan,
    ItemDiscarded,
    LevelGained,
    RoundBegan,
    Rule,
    TrackCleared,
    TradeBegan,
    TurnBegan,
)
from game.heroes.position import ROUND_LIMIT
from game.heroes.rules import quarry
from game.heroes.rules.belongings import draw_items, take_item
from game.heroes.rules.table import HeroesTable, Triumph
from game.heroes.state import PileName

OPTIONS = ("lean-dealer", "no-level-cap")
USUAL_LENGTH = 3


def adventures_of(catalogue: Catalogue, setup: Setup) -> tuple[str, ...]:
    """The pick "adventures" lists them, with commas between."""
    picked = setup.picks.get("adventures")
    if not picked:
        return tuple(catalogue.adventures)[:USUAL_LENGTH]
    require_known("adventure", picked.split(","), catalogue.adventures)
    return tuple(name for name in catalogue.adventures if name in picked.split(","))


def begin_campaign(table: HeroesTable, box: Box, setup: Setup) -> None:
    catalogue = table.catalogue
    if not 1 <= len(setup.seats) <= MAX_SEATS:
        raise SetupError(f"Hero of Heroes is for 1 to {MAX_SEATS} seats, not {len(setup.seats)}")
    require_known("option", setup.options, OPTIONS)
    require_known("pick", setup.picks, ["adventures"])
    adventures = adventures_of(catalogue, setup)
    picks = setup.seat_picks("hero", catalogue.heroes)
    heroes: list[str] = []
    for pick in picks:
        free = sorted(set(catalogue.heroes) - {*picks, *heroes})
        heroes.append(pick or table.pick("heroes", free))
    cards = [*catalogue.companions, *_copies(catalogue, catalogue.items)]
    for name in adventures:
        pinned = [space.card for space in box.tracks[name].spaces.values() if space.card]
        decks = _decks(catalogue, name)
        cards += [*pinned, *decks["milestones"], *decks["shuffled"]]
    retired = box.pack.retired
    cards = [card for card in cards if card not in retired]
    table.emit(
        CampaignBegan(adventures, tuple(sorted(setup.options)), tuple(heroes), tuple(sorted(cards)))
    )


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
    shuffled = catalogue.adventures[adventure].shuffled
    return {
        "milestones": _copies(catalogue, milestones),
        "shuffled": (shuffled.card,) if shuffled else (),
        "loot": _copies(catalogue, (name for name, deck in items.items() if deck == "loot")),
        "curio": _copies(catalogue, (name for name, deck in items.items() if deck == "curio")),
    }


def open_adventure(table: HeroesTable, box: Box) -> None:
    state = table.state
    name = state.campaign[len(state.results)]
    spaces = tuple(box.tracks[name].spaces.values())
    start = next(space.id for space in spaces if space.kind == "start")
    decks = _decks(table.catalogue, name)
    boxed = Counter(state.piles["box"]) - Counter(space.card for space in spaces if space.card)
    for pile in ("milestones", "loot", "curio"):
        # A card may be retired, newer than this campaign, or handed out by name before now.
        decks[pile] = tuple((Counter(decks[pile]) & boxed).elements())
    unpinned = [space.id for space in spaces if space.id != start and not space.card]
    face_down = unpinned[: len(decks["milestones"]) + len(decks["shuffled"])]
    first = table.weakest_first()[0].seat if state.results else 0
    order = tuple((first + step) % len(state.sheets) for step in range(len(state.sheets)))
    table.emit(AdventureBegan(name, spaces, start, tuple(decks.items()), tuple(face_down), order))
    _raise_to_suit(table)
    if isinstance(table.goal, Chase):
        quarry.run(table, table.goal.head_start)
    table.emit(RoundBegan(1))
    table.emit(TurnBegan(order[0]))


def _raise_to_suit(table: HeroesTable) -> None:
    state, adventure = table.state, table.adventure
    last = table.catalogue.adventures[state.results[-1].adventure].number if state.results else 0
    if last == adventure.number - 1:
        return
    for sheet in state.sheets:
        if sheet.level < adventure.level:
            table.emit(LevelGained(sheet.seat, adventure.level, experience_spent=0))
        draw_items(table, sheet, "loot", adventure.kit, Rule.SETUP)


def pass_the_turn(table: HeroesTable) -> None:
    state = table.state
    following = state.order.index(state.acting) + 1
    if following == len(state.order):
        if state.round == ROUND_LIMIT:
            raise Triumph(table.weakest_first()[-1].seat, "round_limit")
        table.emit(RoundBegan(state.round + 1))
        if isinstance(table.goal, Chase):
            quarry.run(table, table.goal.pace)
    table.emit(TurnBegan(state.order[following % len(state.order)]))


def close_adventure(table: HeroesTable) -> None:
    """Any but the last."""
    state, items = table.state, table.catalogue.items
    for sheet in state.sheets:
        for card in filter(table.is_the_burden, sheet.inventory):
            table.emit(ItemDiscarded(sheet.seat, card, state.adventure))
    unused = () if "lean-dealer" in state.options else (*state.piles["loot"], *state.piles["curio"])
    table.emit(TrackCleared(tuple(card for card in unused if items[card].price)))
    take_item(table, state.sheets[state.results[-1].winner], table.adventure.prize, Rule.PRIZE)
    table.emit(TradeBegan(tuple(sheet.seat for sheet in table.weakest_first())))
