"""The goal that runs away."""

from game.engine import Flow
from game.games.heroes.cards.adventures import Chase
from game.games.heroes.events import QuarryMissed, QuarryRan
from game.games.heroes.odds import trial_to_catch
from game.games.heroes.rules.hits import stand_trial
from game.games.heroes.rules.table import HeroesTable, Triumph
from game.games.heroes.state import Sheet


def run(table: HeroesTable, steps: int) -> None:
    """It takes either way at a fork, and never rests on Start."""
    state = table.state
    while steps > 0 or state.quarry == state.start:
        ways = state.spaces[state.quarry or state.start].links
        table.emit(QuarryRan(table.pick("quarry", ways) if len(ways) > 1 else ways[0]))
        steps -= 1


def try_to_catch(table: HeroesTable, sheet: Sheet, chase: Chase) -> Flow[None]:
    cause = table.state.adventure
    if (yield from stand_trial(table, sheet, trial_to_catch(table, chase), cause)):
        raise Triumph(sheet.seat, "chase")
    table.emit(QuarryMissed(sheet.seat))
    run(table, chase.pace)
    yield from table.resolve(sheet, chase.failure, cause)
