"""What things are worth to one investigator, as he stands."""

from collections.abc import Iterable
from functools import cache
from math import comb
from operator import mul
from typing import Self

from game.arkham.bots import weights as w
from game.arkham.bots.cards import Holder, gains_noted, hand_worth
from game.arkham.bots.lazy import lazy
from game.arkham.bots.outlook import Outlook
from game.arkham.bots.tariff import TARIFF, Tariff, encounter_worth, graded
from game.arkham.bots.threats import boss_threat, track_rise, vortex_threat
from game.arkham.bots.trips import stranding
from game.arkham.cards import effects as fx
from game.arkham.cards.terms import Resource, Status, Vital
from game.arkham.cards.traits import Moment, Trigger
from game.arkham.odds import chance_to_pass, effect_check, spell_check
from game.arkham.position import SLIDER_STEPS
from game.arkham.routes import TRAIN_FARE
from game.arkham.rules import prospects
from game.arkham.rules.belongings import losable
from game.arkham.rules.closing import TOLLS
from game.arkham.rules.costs import TROPHY_WORTH, sanity_cost, shortfall, trophy_worth
from game.arkham.rules.harm import reduced
from game.arkham.rules.statuses import LOAN, can_become
from game.arkham.rules.table import Origin
from game.arkham.state import Sheet, Stops
from game.engine import replace
from game.engine.piles import without


class Appraisal(Tariff):
    def __init__(self, outlook: Outlook, sheet: Sheet) -> None:
        self.outlook = outlook
        self.sheet = sheet
        self.state = outlook.state
        self.prices = outlook.prices
        self.catalogue = outlook.catalogue
        self._changes: dict[tuple[Resource, int], float] = {}

    def of(self, other: Sheet) -> Self:
        return self if other is self.sheet else type(self)(self.outlook, other)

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
        return self.prices.collapse + items + clues + errand - self.triggered("fell", TARIFF)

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
        if cost.cast is not None and cost.sanity:
            cost = cost.model_copy(update={"sanity": sanity_cost(self.outlook, self.sheet, cost)})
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

    def triggers(self, moment: Moment) -> list[Trigger]:
        listeners = self.catalogue.triggers[moment]
        cards = self.outlook.cards_over(self.sheet)
        return [trigger for card in cards if card in listeners for trigger in listeners[card]]

    def encounter(self, space: str) -> float:
        """The worth of drawing one there."""
        return encounter_worth(self.catalogue, space) * self._trust - self._town_peril

    def exposure(self, space: str) -> float:
        """What it costs to wait there while the monsters move. Only the hard bot looks so far."""
        return 0

    def stance(self, stops: Stops) -> float:
        """What sliders set so are worth to later rounds. Only the hard bot looks so far."""
        return 0

    @lazy
    def _trust(self) -> float:
        is_ready = self.sheet.clues >= self.seal_cost
        return self.prices.encounter_trust * (w.ENCOUNTER_WHEN_READY if is_ready else 1)

    @lazy
    def _town_peril(self) -> float:
        return self.peril(w.TOWN_PERIL) * self.collapse

    # Effects

    def chance(self, check: fx.Check) -> float:
        return chance_to_pass(effect_check(self.outlook, self.sheet, check, ""))

    def choice(self, effect: fx.Choose) -> float:
        return max(self.offer(offer) for offer in effect.options if self.can_take(offer))

    def branch(self, effect: fx.Branch) -> float:
        holds = self.outlook.holds(effect.when, self.sheet)
        return self.worth(effect.then if holds else effect.otherwise)

    def reach(self, effect: fx.Investigators) -> float:
        reached = prospects.reached_by(self.outlook, effect, Origin("", self.sheet))
        worths = [self.of(each).worth(effect.then) for each in reached]
        return max(worths, default=0) if effect.who == "chosen" else sum(worths)

    def draw(self, effect: fx.Draw) -> float:
        cards, tag = self.catalogue.cards, effect.tag
        stock = [
            each for each in self.state.piles[effect.deck] if not tag or cards[each].has_tag(tag)
        ]
        look = len(stock) if effect.look == "all" else effect.look
        worths = {card: self.gaining(card) for card in dict.fromkeys(stock)}
        return effect.keep * _best_of(look, (worths[card] for card in stock))

    def take(self, effect: fx.TakeCard) -> float:
        if effect.card in self.state.piles[self.catalogue.cards[effect.card].deck]:
            return self.gaining(effect.card)
        return self.worth(effect.otherwise)

    def shop(self, effect: fx.Shop) -> float:
        if not self.sheet.money:
            return 0
        stock = self.state.piles[effect.deck].candidates()
        prices: dict[int, int] = {}
        worths = []
        for card in stock:
            marked = self.catalogue.cards[card].price
            if marked not in prices:
                prices[marked] = prospects.price_of(self.outlook, self.sheet, effect, card)
            price = prices[marked]
            worths.append(self.bargain(card, price) if price <= self.sheet.money else 0)
        return _best_of(effect.look, worths)

    def bargain(self, card: str, price: int) -> float:
        return self.gaining(card) + self.change("money", -price)

    def discard(self, effect: fx.Discard) -> float:
        held = losable(self.outlook, self.sheet, effect.what)
        if not held:
            return self.worth(effect.otherwise)
        worths = {"gate_trophy": self.gate_trophy, "monster_trophy": w.TROPHY / 2}
        losses = sorted(worths.get(effect.what) or self.keeping(each) for each in held)
        return self.worth(effect.then) - sum(losses[: effect.count])

    def status(self, status: Status, gaining: bool) -> float:
        outlook = self.outlook
        worth = self.prices.blessing if status == "blessed" else w.STATUS[status]
        worth *= outlook.arming if status in ("blessed", "cursed") else 1
        if status == "loan":
            worth = self.change("money", LOAN) - self.interest
        if gaining:
            return worth if can_become(outlook, self.sheet, status) else 0
        return -worth if status in self.sheet.statuses else 0

    @property
    def interest(self) -> float:
        """What a loan costs from now on."""
        return self.outlook.rounds_left * w.LOAN_PER_ROUND

    def doom(self, amount: int) -> float:
        if self.state.waking:
            return -amount * self.outlook.team_size * w.HIT
        is_last = self.state.doom + amount >= self.state.doom_track
        return -w.LAST_DOOM if is_last else -amount * self.prices.doom

    def town_track(self, effect: fx.MoveTownTrack) -> float:
        return -track_rise(self.outlook, effect.town, effect.amount)

    def way_home(self) -> float:
        world = self.state.world_of(self.sheet.space)
        if world is None:
            return 0
        if not self.outlook.gates_to(world):
            return -w.LOST
        rounds_saved = len(self.state.spaces[self.sheet.space].links)
        return rounds_saved * (w.WAY_HOME + self.peril_abroad * self.collapse / 2)

    def banishing(self, effect: fx.BanishMonsters) -> float:
        monsters = prospects.monsters_to_banish(self.outlook, effect, Origin("", self.sheet))
        roamers = (self.state.monsters[each] for each in monsters)
        worths = [self.riddance(each.kind, each.space) for each in roamers]
        return max(worths, default=0) if effect.which == "chosen" else sum(worths)

    def riddance(self, kind: str, space: str) -> float:
        """Of one monster fewer there."""
        outlook = self.outlook
        in_the_way = space in self.state.gates or outlook.in_zone(space, "streets")
        worth = w.MONSTER_AT_LARGE + in_the_way * w.MONSTER_IN_THE_WAY
        if outlook.town_of(space):
            return worth + vortex_threat(outlook, kind, space) + boss_threat(outlook, kind)
        return (worth + self._crowding) * self.prices.monsters

    @lazy
    def _crowding(self) -> float:
        outlook = self.outlook
        if outlook.monsters_at_large < outlook.monster_limit:
            return 0
        return w.MONSTER_IN_A_CROWD + self.state.terror * w.CROWD_PER_TERROR

    def toll(self, gate: str) -> float:
        """What a failed closing check there costs him, beyond the round."""
        traits = self.outlook.marker_at(gate).traits
        toll = sum(self.harm(vital, 1) for trait, vital in TOLLS.items() if trait in traits)
        return toll + w.MONSTER_AT_THE_GATE * ("monstrous" in traits)

    def closing_stake(self, gate: str) -> float:
        """A Moving gate that he fails to close may leave him to explore it again."""
        may_leave = w.STIRRED * ("moving" in self.outlook.marker_at(gate).traits)
        return w.CLOSING_STAKE + self.toll(gate) + may_leave * w.LOST

    def gate_shut(self, effect: fx.CloseGate) -> float:
        return max(map(self.shutting, prospects.gates_to_close(self.outlook, effect)), default=0)

    def shutting(self, gate: str) -> float:
        """Of this gate's being closed by a card."""
        outlook = self.outlook
        if len(self.state.gates) == 1 and outlook.gate_trophies >= outlook.team_size:
            return w.VICTORY
        return outlook.closing_at(gate) if gate in outlook.unattended else -w.LOST


def _best_of(look: int, worths: Iterable[float]) -> float:
    """The best of so many cards drawn from among these, on average."""
    rising = sorted(worths)
    look = min(look, len(rising))
    if not look:
        return 0
    return sum(map(mul, rising, _hands_topped(len(rising), look))) / comb(len(rising), look)


@cache
def _hands_topped(cards: int, look: int) -> tuple[int, ...]:
    """By each card, from the worst up."""
    return tuple(comb(below, look - 1) for below in range(cards))
