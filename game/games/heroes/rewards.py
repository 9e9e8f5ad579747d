"""What a reward really comes to. The rules pay by it, and bots and the window foretell by it."""

from game.games.heroes.cards.milestones import Monster
from game.games.heroes.cards.terms import ItemDeck
from game.games.heroes.position import Position
from game.games.heroes.state import Sheet

EXPERIENCE_A_MISSING_CARD = 1
FALL_COST = 2


def missing_cards(position: Position, deck: ItemDeck, count: int) -> int:
    """Return how many of so many cards the deck cannot supply."""
    return max(0, count - len(position.state.piles[deck]))


def is_taken(position: Position, card: str) -> bool:
    """Return whether an item or a companion that a card gives by name is out of the box."""
    return card not in position.state.piles["box"]


def has_been_paid(sheet: Sheet, space: str) -> bool:
    """Return whether the Permanent monster there has paid him already, and so pays no more."""
    return space in sheet.beaten


def loot_due(position: Position, sheet: Sheet, monster: Monster) -> int:
    """Return how many Loot cards the monster owes him for a first victory."""
    return monster.loot + (monster.loot > 0 and position.has_knack(sheet, "plunders"))


def forfeit(position: Position, sheet: Sheet) -> int:
    """Return the Experience that a fall would cost him, which is also what a duel's winner gets."""
    return 0 if position.has_knack(sheet, "lands_softly") else min(FALL_COST, sheet.experience)
