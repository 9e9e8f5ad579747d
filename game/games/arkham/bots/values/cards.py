"""What cards are worth to one investigator, and what it costs him to use them."""

from game.ai.lazy import lazy
from game.engine.piles import without
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.hands import Holder, gains_cache, hand_worth
from game.games.arkham.bots.ladder import favour_price
from game.games.arkham.bots.values.part import Part
from game.games.arkham.cards import effects as fx
from game.games.arkham.odds import chance_to_pass, spell_check
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.rules.costs import sanity_cost


class CardValues(Part):
    @lazy
    def _holder(self) -> Holder:
        outlook, sheet = self.outlook, self.sheet
        lore = self.catalogue.investigators[sheet.who].skills["lore"] + SLIDER_STEPS - 1
        needs_a_sign = outlook.is_on_a_gate_errand(sheet) and sheet.clues < self.me.seal_cost
        sign = self.prices.sign if not self.state.waking else 0
        return Holder(lore, outlook.defences, outlook.arming, sign, bool(sign) and needs_a_sign)

    def hand(self, cards: tuple[str, ...]) -> float:
        return hand_worth(self.catalogue, self._holder, cards)

    def gaining(self, card: str) -> float:
        gain = self._gains.get(card)
        if gain is None:
            hand = self.sheet.cards
            gain = self._gains[card] = self.hand((*hand, card)) - self.hand(hand)
        return gain

    @lazy
    def _gains(self) -> dict[str, float]:
        return gains_cache(self.catalogue, self._holder, self.sheet.cards)

    def keeping(self, card: str) -> float:
        if card not in self.sheet.cards:
            return 0
        return self.hand(self.sheet.cards) - self.hand(without(self.sheet.cards, card))

    def buying(self, card: str, price: int) -> float:
        return self.gaining(card) + self.me.resources.change("money", -price)

    def cost_of_using(self, card: str, cost: fx.Cost) -> float:
        """Return the whole price of using a card, the card included."""
        if (sanity := sanity_cost(self.outlook, self.sheet, cost)) != cost.sanity:
            cost = cost.model_copy(update={"sanity": sanity})
        if card in self.state.favours:
            return self.me.effects.price(cost) + favour_price(self.outlook, self.sheet, card)
        # A card that is never used is worth nothing, so he parts with it below its worth.
        is_lost = cost.discard and not self.state.waking
        return self.me.effects.price(cost) + (self.keeping(card) * w.HOARDING if is_lost else 0)

    def casting_chance(self, card: str, cost: fx.Cost) -> float:
        if cost.cast is None:
            return 1
        return chance_to_pass(spell_check(self.outlook, self.sheet, card, cost.cast))
