"""Cards that act by themselves when their moment comes."""

from collections.abc import Iterable

from game.engine import Flow, replace
from game.games.arkham.cards.traits import Moment, TownMoment
from game.games.arkham.events import HarbingerActed
from game.games.arkham.rules.stories import notice
from game.games.arkham.rules.table import ArkhamTable, Origin, until_he_falls
from game.games.arkham.state import Sheet


def fire(
    table: ArkhamTable, moment: Moment, sheet: Sheet, at: str | None = None, foe: str | None = None
) -> Flow[None]:
    """Play the triggers of something that has happened to him: his own cards', then the town's.

    `at` is where it happened, if he may have been carried off since. `foe` is the monster that
    he has defeated. His story hears of it first.
    """
    if sheet.quest:
        yield from notice(table, moment, sheet, at or sheet.space, foe)
    yield from fire_cards(table, moment, table.cards_over(sheet), sheet, at)


def fire_in_town(table: ArkhamTable, moment: TownMoment, spared: str | None = None) -> Flow[None]:
    """Play the triggers of something that befell everybody: the town's, then each one's own."""
    listeners = table.catalogue.triggers[moment].keys()
    cards = [card for card in table.town_cards() if card != spared]
    yield from fire_cards(table, moment, cards, None)
    for sheet in table.present():
        own = (sheet.who, *sheet.cards, *sheet.marks)
        if not listeners.isdisjoint(own):
            yield from until_he_falls(fire_cards(table, moment, own, sheet))


def fire_cards(
    table: ArkhamTable,
    moment: Moment,
    cards: Iterable[str],
    sheet: Sheet | None,
    at: str | None = None,
) -> Flow[None]:
    listeners = table.catalogue.triggers[moment]
    for card in cards:
        if card in listeners:
            for trigger in listeners[card]:
                there = replace(sheet, space=at) if sheet and at else sheet
                if _still_in_play(table, card, sheet) and table.holds(trigger.when, there):
                    if card in table.state.harbingers and table.settled(trigger.then, sheet):
                        table.emit(HarbingerActed(sheet.seat if sheet else None, card))
                    yield from table.resolve(trigger.then, Origin(card, sheet))


def _still_in_play(table: ArkhamTable, card: str, sheet: Sheet | None) -> bool:
    if card == table.state.ancient_one:
        return table.state.waking is None
    return card in table.cards_over(sheet)
