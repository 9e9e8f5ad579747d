"""Noting how an encounter turns out, so that its line can be told."""

from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.outcomes import ALWAYS, outcomes_of
from game.games.arkham.cards.places import Encounter
from game.games.arkham.events import OutcomeReached
from game.games.arkham.rules.table import STATE, ArkhamTable, Origin


def note_beginning(table: ArkhamTable, origin: Origin) -> None:
    """Note the outcome of an encounter that has only one."""
    card = table.catalogue.entries[origin.cause]
    if isinstance(card, Encounter) and ALWAYS in card.outcomes:
        _note(table, origin, ALWAYS)


def note_branch(table: ArkhamTable, origin: Origin, fork: fx.Effect, branch: int) -> None:
    """Note that a fork has gone this way, if it is an encounter's and has a line for it."""
    card = table.catalogue.entries.get(origin.cause)
    if isinstance(card, Encounter) and card.outcomes:
        for outcome in outcomes_of(card.effects):
            if outcome.fork is fork and outcome.branch == branch and outcome.name in card.outcomes:
                _note(table, origin, outcome.name)


def _note(table: ArkhamTable, origin: Origin, outcome: str) -> None:
    seat = origin.sheet.seat if origin.sheet else None
    table.whole.annotate(STATE, OutcomeReached(seat, origin.cause, outcome))
