"""Traits that act by themselves when their moment comes."""

from game.engine import Flow
from game.games.heroes.cards.traits import Moment
from game.games.heroes.rules.table import HeroesTable
from game.games.heroes.state import Sheet


def fire(table: HeroesTable, moment: Moment, sheet: Sheet) -> Flow[None]:
    for card, trigger in table.kit(sheet).triggers.get(moment, ()):
        if table.holds(trigger.when, sheet):
            yield from table.resolve(sheet, trigger.then, card)
