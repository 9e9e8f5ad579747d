"""What one investigator has, and what it is worth to him: points, clues, money and cards."""

from collections.abc import Callable
from math import comb
from typing import Self

from game.ai.lazy import lazy
from game.engine import replace
from game.engine.piles import without
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.cards import Holder, gains_noted, hand_worth
from game.games.arkham.bots.outlook import Outlook
from game.games.arkham.bots.tariff import Tariff, graded
from game.games.arkham.bots.trips import stranding
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import Resource, Vital
from game.games.arkham.cards.traits import Moment, Trigger
from game.games.arkham.odds import chance_to_pass, spell_check
from game.games.arkham.position import SLIDER_STEPS
from game.games.arkham.routes.trains import TRAIN_FARE
from game.games.arkham.rules.costs import TROPHY_WORTH, sanity_cost, shortfall, trophy_worth
from game.games.arkham.rules.harm import reduced
from game.games.arkham.state import Sheet


class _Aftermath(Tariff):
    def __init__(self, doom: Callable[[int], float]) -> None:
        self._doom = doom

    def doom(self, amount: int) -> float:
        return self._doom(amount)


class Means(Tariff):
    def __init__(self, outlook: Outlook, sheet: Sheet) -> None:
        self.outlook = outlook
        self.sheet = sheet
        self.state = outlook.state
        self.prices = outlook.prices
        self.catalogue = outlook.catalogue
        self._changes: dict[tuple[Resource, int], float] = {}

    def of(self, other: Sheet) -> Self:
        return self if other is self.sheet else type(self)(self.outlook, other)

    @property
    def favour(self) -> int:
        return favour_of(self.sheet)

    # Points, clues and money

    def change(self, resource: Resource, amount: int) -> float:
        worth = self._changes.get((resource, amount))
        if worth is None:
            worth = self._changes[resource, amount] = self._change(resource, amount)
        return worth

    def _change(self, resource: Resource, amount: int) -> float:
        held: int = getattr(self.sheet, resource)
        if resource == "clues":
            return self._clues(max(0, held + amount)) - self._clues(held)
        if resource == "money":
            return self._money(max(0, held + amount)) - self._money(held)
        if amount > 0:
            return self._points(
                held, min(held + amount, self.outlook.maximum(self.sheet, resource))
            )
        collapse = self.collapse if amount and held + amount <= 0 else 0
        return -self._points(max(0, held + amount), held) - collapse

    def harm(self, vital: Vital, amount: int) -> float:
        """What it costs him to lose so much, where a card may soften the loss."""
        return -self.change(vital, -reduced(self.outlook, self.sheet, vital, amount))

    def peril(self, chances: tuple[float, ...]) -> float:
        """That he collapses, given the chance of it for each number of points."""
        return min(1, graded(chances, self.sheet.sanity) + graded(chances, self.sheet.stamina))

    @property
    def peril_abroad(self) -> float:
        return min(1, self.peril(w.WORLD_PERIL) * self.prices.peril)

    def count(self, resource: Resource, amount: fx.Amount, gaining: bool) -> int:
        held: int = getattr(self.sheet, resource)
        if amount == "all" and gaining and (resource == "sanity" or resource == "stamina"):
            return self.outlook.maximum(self.sheet, resource)
        if amount == "all" or amount == "half":
            return held if amount == "all" else held // 2
        return super().count(resource, amount, gaining)

    @lazy
    def collapse(self) -> float:
        if self.state.waking:
            return w.DEVOURED_IN_BATTLE
        return self._collapse(len(self.outlook.holdings(self.sheet, "item")) // 2 * w.ITEM_LOST)

    def _collapse(self, items: float) -> float:
        sheet = self.sheet
        clues = -self.change("clues", -(sheet.clues // 2))
        errand = w.LOST if self.outlook.is_on_a_gate_errand(sheet) else 0
        return (
            self.prices.collapse + items + clues + errand - self.triggered("fell", self.aftermath)
        )

    @lazy
    def attack_suffered(self) -> float:
        """What it costs to fail the Ancient One's check."""
        return w.ATTACK_SUFFERED

    @lazy
    def seal_cost(self) -> int:
        return self.outlook.clues_for_a_seal(self.sheet)

    def _points(self, low: int, high: int) -> float:
        if self.state.waking:
            return (high - low) * w.POINT_IN_BATTLE
        worth = sum(graded(w.POINTS, level) for level in range(low, high))
        return worth * self.prices.points * (w.POINTS_ABROAD if self._is_bound_abroad else 1)

    @lazy
    def _is_bound_abroad(self) -> bool:
        outlook, sheet = self.outlook, self.sheet
        is_ready = sheet.clues >= self.seal_cost and bool(outlook.unattended) and not sheet.explored
        return is_ready or self.state.world_of(sheet.space) is not None

    def _clues(self, held: int) -> float:
        if self.state.waking:
            return held * w.CLUE_IN_BATTLE
        saved = min(held, self.seal_cost)
        worth = saved * self.prices.clue + comb(saved, 2) * self.prices.clue_momentum
        spare = min(held - saved, self.seal_cost)
        worth += spare * w.SPARE_CLUE + (held - saved - spare) * w.HOARDED_CLUE
        if held < self.seal_cost:
            return worth
        return worth + (
            w.ENOUGH_TO_SEAL_ABROAD if self._counts_on_clues else self.prices.enough_to_seal
        )

    @lazy
    def _counts_on_clues(self) -> bool:
        outlook = self.outlook
        return outlook.is_on_a_gate_errand(self.sheet) and not outlook.has_sign(self.sheet)

    def _money(self, held: int) -> float:
        if self.state.waking:
            return 0
        reserve, dollar = w.DOCTORS_FEE, w.DOLLAR_FOR_THE_DOCTOR
        if self.outlook.fares:
            reserve, dollar = self.outlook.fares, w.DOLLAR_FOR_THE_TRAIN
        if "loan" in self.sheet.statuses:
            reserve, dollar = w.DEBTORS_RESERVE, w.DOLLAR_FOR_THE_BANK
        kept, purse = min(held, reserve), min(held, w.FULL_PURSE)
        worth = (
            kept * dollar + (purse - kept) * self.prices.dollar + (held - purse) * w.SPARE_DOLLAR
        )
        if held >= TRAIN_FARE:
            return worth
        return worth - min(stranding(self.outlook, each, held) for each in self._whereabouts)

    @lazy
    def _whereabouts(self) -> list[str]:
        """Where he is, or the gates that he can come back by."""
        world = self.state.world_of(self.sheet.space)
        return (self.outlook.gates_to(world) if world else []) or [self.sheet.space]

    def monster_trophy(self, toughness: int) -> float:
        return toughness * w.TOUGHNESS_TAKEN

    def trophies(self, count: int) -> float:
        gates = len(self.sheet.gate_trophies)
        from_monsters = trophy_worth(self.outlook, self.sheet) // TROPHY_WORTH - gates
        from_gates = max(0, count - from_monsters)
        return (count - from_gates) * w.TROPHY + from_gates * self.gate_trophy

    @property
    def gate_trophy(self) -> float:
        outlook = self.outlook
        is_needed = outlook.gate_trophies <= outlook.team_size and not outlook.dread
        return self.prices.winning_trophy if is_needed else w.TROPHY

    # Cards

    @lazy
    def _holder(self) -> Holder:
        outlook, sheet = self.outlook, self.sheet
        lore = self.catalogue.investigators[sheet.who].skills["lore"] + SLIDER_STEPS - 1
        needs_a_sign = outlook.is_on_a_gate_errand(sheet) and sheet.clues < self.seal_cost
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
        return gains_noted(self.catalogue, self._holder, self.sheet.cards)

    def keeping(self, card: str) -> float:
        if card not in self.sheet.cards:
            return 0
        return self.hand(self.sheet.cards) - self.hand(without(self.sheet.cards, card))

    def outlay(self, card: str, cost: fx.Cost) -> float:
        """The whole price of using a card, the card included."""
        if (sanity := sanity_cost(self.outlook, self.sheet, cost)) != cost.sanity:
            cost = cost.model_copy(update={"sanity": sanity})
        # A card that is never used is worth nothing, so he parts with it below its worth.
        is_lost = cost.discard and not self.state.waking
        return self.price(cost) + (self.keeping(card) * w.HOARDING if is_lost else 0)

    def casting_chance(self, card: str, cost: fx.Cost) -> float:
        if cost.cast is None:
            return 1
        return chance_to_pass(spell_check(self.outlook, self.sheet, card, cost.cast))

    def can_take(self, offer: fx.Offer) -> bool:
        outlook, sheet = self.outlook, self.sheet
        return outlook.holds(offer.when, sheet) and not shortfall(outlook, sheet, offer.cost, "")

    def triggered(self, moment: Moment, tariff: Tariff, space: str | None = None) -> float:
        """What the cards in play would do to him at that moment, here or in another space."""
        triggers = self.triggers(moment)
        if not triggers:
            return 0
        sheet = replace(self.sheet, space=space) if space else self.sheet
        return sum(
            tariff.worth(each.then) for each in triggers if self.outlook.holds(each.when, sheet)
        )

    @property
    def aftermath(self) -> Tariff:
        """For what may follow a fall or a fight, when he will no longer stand as he does."""
        return _Aftermath(self.doom)

    def triggers(self, moment: Moment) -> list[Trigger]:
        listeners = self.catalogue.triggers[moment]
        cards = self.outlook.cards_over(self.sheet)
        return [trigger for card in cards if card in listeners for trigger in listeners[card]]


def favour_of(sheet: Sheet) -> int:
    return ("blessed" in sheet.statuses) - ("cursed" in sheet.statuses)
