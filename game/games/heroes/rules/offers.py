"""What a card offers at a price."""

from collections.abc import Sequence

from game.engine import Menu
from game.games.heroes.cards.effects import Offer
from game.games.heroes.options import Accept, Answer
from game.games.heroes.position import Position
from game.games.heroes.rules.belongings import shortfall
from game.games.heroes.state import Sheet


def add_offers(
    menu: Menu[Answer], position: Position, sheet: Sheet, offers: Sequence[Offer]
) -> None:
    for offer in offers:
        bar = (
            shortfall(position, sheet, offer.cost)
            if position.holds(offer.when, sheet)
            else "condition"
        )
        menu.add(Accept(sheet.seat, offer.key), bar)
