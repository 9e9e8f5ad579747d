"""What a reward really comes to. The rules pay by it, and bots and the window foretell by it."""

from game.games.heroes.cards.milestones import Monster
from game.games.heroes.cards.terms import ItemDeck
from game.games.heroes.position import Position
from game.games.heroes.state import Sheet

EXPERIENCE_A_MISSING_CARD = 1
FALL_COST = 2
GLORY_A_QUEST = 1
GLORY_A_PRANK = 2
GLORY_A_WIN = 3
GLORY_A_WOUNDED_BOSS = 1
GLORY_A_CHAMPION = 2
"""For beating the last adventure's winner in a duel."""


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


def trophy_at_stake(position: Position, sheet: Sheet) -> str | None:
    """Return the Trophy that would escape if he fell: his latest of those that the goal counts.

    None does once the track has no face-down card, for it could then never be met again.
    """
    counted = [card for card in sheet.trophies if position.is_tribute(card)]
    if counted and any(sector.face_down for sector in position.state.sectors.values()):
        return counted[-1]
    return None


def glory_for_playing(position: Position, seat: int, source: str, target: int) -> int:
    """Return the Glory that using a power pays: some, if it is a Trick and he meddles with it."""
    is_a_trick = source in position.state.sheets[seat].tricks
    return GLORY_A_PRANK if is_a_trick and is_meddling(position, seat, target) else 0


def is_meddling(position: Position, seat: int, target: int) -> bool:
    """Return whether he aims at another, in another's turn, and has no part in the exchange."""
    state = position.state
    return not (seat in (state.acting, target) or (state.exchange and state.exchange.side(seat)))


def glory_for_beating(position: Position, loser: Sheet) -> int:
    """Return the Glory that beating this hero in a duel pays."""
    results = position.state.results
    return GLORY_A_CHAMPION if results and results[-1].winner == loser.seat else 0


def most_lasting_wounds(position: Position, card: str) -> int:
    """Return the most wounds that a monster can be left with outside a fight.

    A boss rallies to half its Health, and any other that the goal needs lives on.
    """
    health = position.catalogue.monsters[card].health
    if position.goal.is_the_boss(position, card):
        return health // 2
    return health - position.goal.needs(position, card)


def damage_from_afar(position: Position, space: str, amount: int) -> int:
    """Return what a strike from a distance deals to the monster in a sector."""
    sector = position.state.sectors[space]
    assert sector.card
    hit = max(1, amount - position.catalogue.monsters[sector.card].hide)
    return min(hit, most_lasting_wounds(position, sector.card) - sector.wounds)


def dies_from_afar(position: Position, space: str, amount: int) -> bool:
    sector = position.state.sectors[space]
    health = position.catalogue.monsters[sector.card or ""].health
    return sector.wounds + damage_from_afar(position, space, amount) >= health
