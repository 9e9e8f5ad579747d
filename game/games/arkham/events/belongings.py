"""Cards and trophies changing hands."""

from game.engine import fact
from game.engine.piles import without
from game.games.arkham.cards.terms import Deck
from game.games.arkham.events.base import ArkhamEvent
from game.games.arkham.state import ArkhamState, PileName, Sheet


@fact("card_revealed")
class CardRevealed(ArkhamEvent):
    """A card is turned face up on its deck, to be taken or put under."""

    deck: Deck
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.piles[self.deck] = state.piles[self.deck].revealed(self.card)


@fact("card_put_under")
class CardPutUnder(ArkhamEvent):
    deck: Deck
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.piles[self.deck] = state.piles[self.deck].without(self.card).put_under(self.card)


@fact("pile_reshuffled")
class PileReshuffled(ArkhamEvent):
    pile: PileName
    cards: tuple[str, ...]

    def apply(self, state: ArkhamState) -> None:
        state.piles[self.pile] = state.piles[self.pile].reshuffled(self.cards)


@fact("card_gained")
class CardGained(ArkhamEvent):
    seat: int
    deck: Deck
    card: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        state.piles[self.deck] = state.piles[self.deck].without(self.card)
        state.sheets[self.seat].cards += (self.card,)


def _give_up(sheet: Sheet, card: str) -> bool:
    """Remove a copy of the card, an exhausted one first, and return whether it was exhausted."""
    sheet.cards = without(sheet.cards, card)
    if card not in sheet.exhausted:
        return False
    sheet.exhausted = without(sheet.exhausted, card)
    return True


@fact("card_discarded")
class CardDiscarded(ArkhamEvent):
    seat: int
    deck: Deck
    card: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        _give_up(state.sheets[self.seat], self.card)
        state.piles[self.deck] = state.piles[self.deck].put_under(self.card)


@fact("card_exhausted")
class CardExhausted(ArkhamEvent):
    """A card, or an investigator's own ability, is used for this turn."""

    seat: int
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].exhausted += (self.card,)


@fact("card_given")
class CardGiven(ArkhamEvent):
    seat: int
    to: int
    card: str

    def apply(self, state: ArkhamState) -> None:
        receiver = state.sheets[self.to]
        receiver.cards += (self.card,)
        if _give_up(state.sheets[self.seat], self.card):
            receiver.exhausted += (self.card,)


@fact("money_given")
class MoneyGiven(ArkhamEvent):
    seat: int
    to: int
    amount: int

    def apply(self, state: ArkhamState) -> None:
        state.sheets[self.seat].money -= self.amount
        state.sheets[self.to].money += self.amount


@fact("sign_used")
class SignUsed(ArkhamEvent):
    seat: int
    card: str

    def apply(self, state: ArkhamState) -> None:
        _give_up(state.sheets[self.seat], self.card)
        state.boxed += (self.card,)
        state.signs_used += 1


@fact("ally_left_town")
class AllyLeftTown(ArkhamEvent):
    card: str

    def apply(self, state: ArkhamState) -> None:
        state.piles["ally"] = state.piles["ally"].without(self.card)
        state.boxed += (self.card,)


@fact("monster_trophy_spent")
class MonsterTrophySpent(ArkhamEvent):
    seat: int
    kind: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.monster_trophies = without(sheet.monster_trophies, self.kind)
        state.piles["cup"] = state.piles["cup"].mixed_in(self.kind)


@fact("gate_trophy_spent")
class GateTrophySpent(ArkhamEvent):
    seat: int
    marker: str
    cause: str

    def apply(self, state: ArkhamState) -> None:
        sheet = state.sheets[self.seat]
        sheet.gate_trophies = without(sheet.gate_trophies, self.marker)
        state.piles["gates"] = state.piles["gates"].put_under(self.marker)
