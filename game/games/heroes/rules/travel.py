"""Moving along the track, and the automatic effects where a hero arrives."""

from game.engine import Flow
from game.games.heroes.cards.goals.occurrences import CameHome
from game.games.heroes.cards.milestones import Location, Monster, Trap
from game.games.heroes.cards.terms import MOST_DANGER
from game.games.heroes.events import (
    ItemDropped,
    Played,
    Restored,
    Rule,
    SentHome,
    Stepped,
    SteppedBack,
)
from game.games.heroes.exchange import MONSTER
from game.games.heroes.odds import trial_of
from game.games.heroes.routes import Path, previous_sector
from game.games.heroes.rules.fights import fight
from game.games.heroes.rules.goal import report
from game.games.heroes.rules.milestones import reveal, spend
from game.games.heroes.rules.perks import draw_tricks
from game.games.heroes.rules.table import HeroesTable, TurnOver, catching_turn_over
from game.games.heroes.rules.triggers import fire
from game.games.heroes.state import Sheet


def walk(table: HeroesTable, sheet: Sheet, path: Path) -> Flow[None]:
    for space in path:
        table.emit(Stepped(sheet.seat, space))
        if space == table.state.start:
            yield from _come_home(table, sheet)
            draw_tricks(table, sheet, 1, Rule.START)
    yield from _arrive(table, sheet)


def go_back(table: HeroesTable, sheet: Sheet, steps: int) -> Flow[None]:
    """Move him back the way he came, never past Start, and play where he arrives."""
    state = table.state
    for _ in range(steps):
        if sheet.space == state.start:
            return
        table.emit(SteppedBack(sheet.seat, previous_sector(state, sheet)))
        if sheet.space == state.start:
            yield from _come_home(table, sheet)
    yield from _arrive(table, sheet)


def send_home(table: HeroesTable, sheet: Sheet, cause: str) -> None:
    """Put him on Start and restore him. What the goal asks him to carry stays behind."""
    for card in filter(table.is_the_burden, sheet.inventory):
        table.emit(ItemDropped(sheet.seat, card, sheet.space))
    table.emit(SentHome(sheet.seat, cause))
    table.emit(Restored(sheet.seat))


def attack(table: HeroesTable, sheet: Sheet, defender: int) -> Flow[None]:
    """Play a fight that he starts. Raises TurnOver unless he wins."""
    yield from fall_back(table, (yield from fight(table, sheet, defender)))


def fall_back(table: HeroesTable, fugitive: Sheet | None) -> Flow[None]:
    """If a hero has left a fight, move him back a sector and raise TurnOver."""
    if fugitive:
        yield from catching_turn_over(go_back(table, fugitive, 1))
        raise TurnOver


def _come_home(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    yield from report(table, CameHome(sheet.seat))
    if sheet.wounds or sheet.spent or sheet.companion_wounds:
        table.emit(Restored(sheet.seat))
    yield from fire(table, "came_home", sheet)


def _arrive(table: HeroesTable, sheet: Sheet) -> Flow[None]:
    state, space = table.state, sheet.space
    if state.sectors[space].face_down:
        back = state.sectors[space].back
        reveal(table, sheet, space)
        if back and back.danger == MOST_DANGER:
            yield from fire(table, "danger_braved", sheet)
    card, name = table.milestone(space), state.sectors[space].card or ""
    if card is None or state.has_played(sheet.seat, space, "arrival"):
        return
    table.emit(Played(sheet.seat, space, "arrival", name))
    match card:
        case Monster(neutral=False):
            yield from attack(table, sheet, MONSTER)
        case Trap():
            yield from spend(table, sheet, space)
            yield from table.resolve(sheet, (trial_of(card),), name)
        case Location():
            if not card.offers:
                yield from spend(table, sheet, space)
            yield from table.resolve(sheet, card.on_arrival, name)
