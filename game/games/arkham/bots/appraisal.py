"""What effects, places and monsters are worth to one investigator, as he stands."""

from collections.abc import Iterable
from functools import cache
from math import comb
from operator import mul

from game.ai.lazy import lazy
from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.means import Means
from game.games.arkham.bots.tariff import encounter_worth
from game.games.arkham.bots.threats import boss_threat, track_rise, vortex_threat
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import Status
from game.games.arkham.odds import chance_to_pass, effect_check
from game.games.arkham.rules import prospects
from game.games.arkham.rules.belongings import losable
from game.games.arkham.rules.closing import TOLLS
from game.games.arkham.rules.statuses import LOAN, can_become
from game.games.arkham.rules.table import Origin
from game.games.arkham.state import Stops


class Appraisal(Means):
    def encounter(self, space: str) -> float:
        """The worth of drawing one there."""
        return encounter_worth(self.catalogue, space) * self._trust - self._town_peril

    def exposure(self, space: str) -> float:
        """What it costs to wait there while the monsters move. Only the hard bot looks so far."""
        return 0

    def stance(self, stops: Stops) -> float:
        """What sliders set so are worth to a battle that is about to begin."""
        attack = self.outlook.ancient_one.attack
        if not attack or self.outlook.rounds_left > w.EVE_OF_BATTLE or self.state.waking:
            return 0
        ready = replace(self.sheet, sliders=stops)
        dice = sum(self.outlook.printed_skill(ready, each) for each in ("fight", attack.skill))
        return dice * (self.outlook.arming - 1) * w.DIE_IN_BATTLE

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
