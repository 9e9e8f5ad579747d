"""What Sanity, Stamina, clues, money and trophies are worth to one investigator."""

from math import comb

from game.ai.lazy import lazy
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.trips import stranding
from game.games.arkham.bots.values.effects import graded
from game.games.arkham.bots.values.part import Part
from game.games.arkham.cards.terms import Resource, Vital
from game.games.arkham.routes.trains import TRAIN_FARE
from game.games.arkham.rules.costs import TROPHY_WORTH, trophy_worth
from game.games.arkham.rules.harm import reduced


class ResourceValues(Part):
    @lazy
    def _changes(self) -> dict[tuple[Resource, int], float]:
        return {}

    def change(self, resource: Resource, amount: int) -> float:
        worth = self._changes.get((resource, amount))
        if worth is None:
            worth = self._changes[resource, amount] = self._change(resource, amount)
        return worth

    def _change(self, resource: Resource, amount: int) -> float:
        held: int = getattr(self.sheet, resource)
        if resource == "clues":
            left = max(0, held + amount)
            worth = self._clues(left) - self._clues(held)
            return worth + self._sealing_order(held, left) if self.me.has_agreements else worth
        if resource == "money":
            left = max(0, held + amount)
            saved = self.me.story.savings(held, left) if self.sheet.quest else 0
            return self._money(left) - self._money(held) + saved
        if amount > 0:
            return self._points(
                held, min(held + amount, self.outlook.maximum(self.sheet, resource))
            )
        collapse = self.collapse if amount and held + amount <= 0 else 0
        return -self._points(max(0, held + amount), held) - collapse

    def _sealing_order(self, held: int, left: int) -> float:
        """Return what an order to seal adds to a change in his clues. Each that it needs counts."""
        order, cost = self.me.order, self.me.seal_cost
        if not order or order.aim.kind != "seal" or self.outlook.has_sign(self.sheet):
            return 0
        is_too_late = held < cost and self.sheet.explored
        return 0 if is_too_late else (min(left, cost) - min(held, cost)) * w.ORDERED

    def harm(self, vital: Vital, amount: int) -> float:
        """Return what it costs him to lose so much, where a card may soften the loss."""
        return -self.change(vital, -reduced(self.outlook, self.sheet, vital, amount))

    def collapse_chance(self, chances: tuple[float, ...]) -> float:
        """Return the chance that he collapses, given its chance for each number of points."""
        return min(1, graded(chances, self.sheet.sanity) + graded(chances, self.sheet.stamina))

    @property
    def collapse_chance_abroad(self) -> float:
        return min(1, self.collapse_chance(w.WORLD_PERIL) * self.prices.peril)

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
            self.prices.collapse
            + items
            + clues
            + errand
            - (self.me.story.deed("fell", sheet.space) if sheet.quest else 0)
            - self.me.effects.triggered("fell", self.me.effects.aftermath)
        )

    def _points(self, low: int, high: int) -> float:
        if self.state.waking:
            return (high - low) * w.POINT_IN_BATTLE
        worth = sum(graded(w.POINTS, level) for level in range(low, high))
        return worth * self.prices.points * (w.POINTS_ABROAD if self._is_bound_abroad else 1)

    @lazy
    def _is_bound_abroad(self) -> bool:
        outlook, sheet = self.outlook, self.sheet
        is_ready = (
            sheet.clues >= self.me.seal_cost and bool(outlook.unattended) and not sheet.explored
        )
        return is_ready or self.state.world_of(sheet.space) is not None

    def _clues(self, held: int) -> float:
        if self.state.waking:
            return held * w.CLUE_IN_BATTLE
        saved = min(held, self.me.seal_cost)
        worth = saved * self.prices.clue + comb(saved, 2) * self.prices.clue_momentum
        spare = min(held - saved, self.me.seal_cost)
        worth += spare * w.SPARE_CLUE + (held - saved - spare) * w.HOARDED_CLUE
        if held < self.me.seal_cost:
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
        """Return the space where he is, or the gates that he can come back by."""
        world = self.state.world_of(self.sheet.space)
        return (self.outlook.gates_to(world) if world else []) or [self.sheet.space]

    @property
    def loan_interest(self) -> float:
        """Return what a loan costs from now on."""
        return self.outlook.rounds_left * w.LOAN_PER_ROUND

    def monster_trophy(self, toughness: int) -> float:
        return toughness * w.TOUGHNESS_TAKEN

    def trophies(self, count: int) -> float:
        gates = len(self.sheet.gate_trophies)
        from_monsters = trophy_worth(self.outlook, self.sheet) // TROPHY_WORTH - gates
        from_gates = max(0, count - from_monsters)
        return (count - from_gates) * w.TROPHY + from_gates * self.gate_trophy

    @property
    def gate_trophy(self) -> float:
        trophies = self.outlook.trophy_objective
        has_none_to_spare = trophies is not None and trophies.done <= trophies.needed
        is_needed = has_none_to_spare and not self.outlook.battle_certainty
        if is_needed:
            return self.prices.winning_trophy
        return w.TROPHY + self.outlook.acts_ahead * w.RITE_AHEAD
