"""Dealing a game, and bringing an investigator into it."""

from collections.abc import Iterable
from functools import lru_cache

from game.engine import Flow, Setup, SetupError, replace, require_known
from game.games.arkham import ladder
from game.games.arkham.cards.catalogue import Box, Catalogue
from game.games.arkham.cards.stories import SCARS, STORIES
from game.games.arkham.cards.terms import EXPANSIONS, MAX_SEATS, VITALS
from game.games.arkham.events import (
    CluesPlaced,
    GameDealt,
    InvestigatorArrived,
    ResourceChanged,
    Rule,
)
from game.games.arkham.rules.belongings import gain, take_cards
from game.games.arkham.rules.ladder import deal_the_level
from game.games.arkham.rules.selection import Selection, in_the_box
from game.games.arkham.rules.statuses import become
from game.games.arkham.rules.stories import begin_story
from game.games.arkham.rules.table import ArkhamTable
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import Sheet

OPTIONS: tuple[str, ...] = (*EXPANSIONS, "printed-rules", EPIC_BATTLE, STORIES, SCARS)
"""The options that a game has with no pack."""


def options_of(catalogue: Catalogue) -> tuple[str, ...]:
    """Return the built-in options, and then one for each town that a pack adds."""
    return tuple(dict.fromkeys((*OPTIONS, *catalogue.towns)))


def deal(table: ArkhamTable, box: Box, setup: Setup, first: int = 0) -> Flow[None]:
    catalogue = table.catalogue
    check_setup(catalogue, setup)
    picks = setup.seat_picks("investigator", catalogue.investigators)
    name = setup.picks.get("ancient_one") or table.pick(
        "ancient_one", sorted(in_the_box(catalogue.ancient_ones, setup.options))
    )
    table.emit(replace(lay_out(box, setup.options, name), first=first))
    deal_the_level(table, box, setup)
    for space in table.state.spaces.values():
        if "unstable" in space.flags:
            table.emit(CluesPlaced(space.id, 1, Rule.SETUP))
    for seat, pick in enumerate(picks):
        _arrive(table, seat, pick or table.draw("investigators", lambda who: who not in picks))
    for sheet in table.state.sheets:
        yield from _take_fixed_possessions(table, sheet)
    for sheet in table.state.sheets:
        yield from _take_random_possessions(table, sheet)
    yield from table.goal.set_up(table)


def lay_out(box: Box, options: Iterable[str], ancient_one: str) -> GameDealt:
    return _laid_out(box, tuple(options), ancient_one)


@lru_cache(maxsize=64)
def _laid_out(box: Box, options: tuple[str, ...], ancient_one: str) -> GameDealt:
    entry = box.catalogue.ancient_ones[ancient_one]
    chosen = Selection(box, options)
    retired = box.pack.retired
    piles = tuple(
        (pile, tuple(sorted(card for card in cards if card not in retired)))
        for pile, cards in chosen.piles(entry.masks)
    )
    return GameDealt(chosen.spaces, chosen.options, ancient_one, entry.doom, piles)


def bring_in_a_successor(table: ArkhamTable, seat: int) -> Flow[Sheet]:
    _arrive(table, seat, table.draw("investigators"))
    sheet = table.state.sheets[seat]
    yield from _take_fixed_possessions(table, sheet)
    yield from _take_random_possessions(table, sheet)
    return sheet


def check_setup(catalogue: Catalogue, setup: Setup) -> None:
    if not 1 <= len(setup.seats) <= MAX_SEATS:
        raise SetupError(f"Arkham Gates is for 1 to {MAX_SEATS} seats, not {len(setup.seats)}")
    require_known("option", setup.options, options_of(catalogue))
    require_known("pick", setup.picks, ["ancient_one", *ladder.PICKS])
    ladder.level_of(setup)
    require_known(
        "Ancient One", filter(None, [setup.picks.get("ancient_one")]), catalogue.ancient_ones
    )
    require_their_options(catalogue, setup)


def require_their_options(catalogue: Catalogue, setup: Setup) -> None:
    """Refuse an investigator or an Ancient One that is picked without its town."""
    team = (seat.picks.get("investigator") for seat in setup.seats)
    for name in filter(None, (*team, setup.picks.get("ancient_one"))):
        entry = catalogue.investigators.get(name) or catalogue.ancient_ones.get(name)
        if entry and entry.needs and entry.needs not in setup.options:
            raise SetupError(f"{name!r} is in the game only with the option {entry.needs!r}")


def _arrive(table: ArkhamTable, seat: int, who: str | None) -> None:
    assert who, "packs are checked for enough investigators"
    entry = table.catalogue.investigators[who]
    table.emit(
        InvestigatorArrived(seat, who, table.doorstep(entry.home), entry.sanity, entry.stamina)
    )


def _take_fixed_possessions(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    entry = table.catalogue.investigators[sheet.who]
    # He brings these with him, so they are his even when the final battle allows no gains.
    if entry.money:
        table.emit(ResourceChanged(sheet.seat, "money", entry.money, Rule.SETUP))
    if entry.clues:
        table.emit(ResourceChanged(sheet.seat, "clues", entry.clues, Rule.SETUP))
    for status in entry.statuses:
        yield from become(table, sheet, status, Rule.SETUP)
    for card in entry.fixed:
        if card in table.state.piles[table.catalogue.cards[card].deck]:
            yield from take_cards(table, sheet, [card], Rule.SETUP)


def _take_random_possessions(table: ArkhamTable, sheet: Sheet) -> Flow[None]:
    for deck, count in table.catalogue.investigators[sheet.who].random.items():
        for _ in range(count):
            if card := table.draw(deck):
                yield from take_cards(table, sheet, [card], Rule.SETUP)
    for vital in VITALS:
        gain(table, sheet, vital, table.maximum(sheet, vital), Rule.SETUP)
    begin_story(table, sheet)
