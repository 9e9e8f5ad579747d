"""What effects are worth to one investigator, as he stands."""

from collections.abc import Callable, Iterable
from functools import cache
from math import comb
from operator import mul

from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.threats import evidence_worth, track_rise
from game.games.arkham.bots.values.effects import EffectValues, EncounterValues
from game.games.arkham.bots.values.part import Part
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.terms import Resource, Status
from game.games.arkham.cards.traits import Moment, Trigger
from game.games.arkham.odds import chance_to_pass, effect_check
from game.games.arkham.rules import prospects
from game.games.arkham.rules.belongings import losable
from game.games.arkham.rules.costs import shortfall
from game.games.arkham.rules.statuses import LOAN, can_become
from game.games.arkham.rules.table import Origin


class _Aftermath(EffectValues):
    def __init__(self, doom: Callable[[int], float]) -> None:
        self._doom = doom

    def doom(self, amount: int) -> float:
        return self._doom(amount)


class OwnEffectValues(Part, EffectValues):
    @property
    def favour(self) -> int:
        return self.me.favour

    def change(self, resource: Resource, amount: int) -> float:
        return self.me.resources.change(resource, amount)

    def trophies(self, count: int) -> float:
        return self.me.resources.trophies(count)

    def doom(self, amount: int) -> float:
        return self.me.board.doom(amount)

    def count(self, resource: Resource, amount: fx.Amount, gaining: bool) -> int:
        held: int = getattr(self.sheet, resource)
        if amount == "all" and gaining and (resource == "sanity" or resource == "stamina"):
            return self.outlook.maximum(self.sheet, resource)
        if amount == "all" or amount == "half":
            return held if amount == "all" else held // 2
        return super().count(resource, amount, gaining)

    def chance(self, check: fx.Check) -> float:
        return chance_to_pass(effect_check(self.outlook, self.sheet, check, ""))

    def choice(self, effect: fx.Choose) -> float:
        return max(self.offer(offer) for offer in effect.options if self.can_take(offer))

    def branch(self, effect: fx.Branch) -> float:
        holds = self.outlook.holds(effect.when, self.sheet)
        return self.worth(effect.then if holds else effect.otherwise)

    def investigators(self, effect: fx.Investigators) -> float:
        reached = prospects.reached_by(self.outlook, effect, Origin("", self.sheet))
        worths = [self.me.of(each).effects.worth(effect.then) for each in reached]
        return max(worths, default=0) if effect.who == "chosen" else sum(worths)

    def draw(self, effect: fx.Draw) -> float:
        cards, tag = self.catalogue.cards, effect.tag
        stock = [
            each for each in self.state.piles[effect.deck] if not tag or cards[each].has_tag(tag)
        ]
        look = len(stock) if effect.look == "all" else effect.look
        worths = {card: self.me.cards.gaining(card) for card in dict.fromkeys(stock)}
        wished = self.me.story.coming_by(tag or effect.deck) if self.sheet.quest and stock else 0
        return effect.keep * _best_of(look, (worths[card] for card in stock)) + wished

    def take(self, effect: fx.TakeCard) -> float:
        if effect.card in self.state.piles[self.catalogue.cards[effect.card].deck]:
            return self.me.cards.gaining(effect.card)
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
            worths.append(self.me.cards.buying(card, price) if price <= self.sheet.money else 0)
        return _best_of(effect.look, worths)

    def discard(self, effect: fx.Discard) -> float:
        held = losable(self.outlook, self.sheet, effect.what)
        if not held:
            return self.worth(effect.otherwise)
        worths = {"gate_trophy": self.me.resources.gate_trophy, "monster_trophy": w.TROPHY / 2}
        losses = sorted(worths.get(effect.what) or self.me.cards.keeping(each) for each in held)
        missed = self.me.story.parting_with(effect.what) if self.sheet.quest else 0
        return self.worth(effect.then) - sum(losses[: effect.count]) - missed

    def status(self, status: Status, gaining: bool) -> float:
        outlook = self.outlook
        worth = self.prices.blessing if status == "blessed" else w.STATUS[status]
        worth *= outlook.arming if status in ("blessed", "cursed") else 1
        if status == "loan":
            worth = self.me.resources.change("money", LOAN) - self.me.resources.loan_interest
        if gaining:
            return worth if can_become(outlook, self.sheet, status) else 0
        return -worth if status in self.sheet.statuses else 0

    def town_track(self, effect: fx.MoveTownTrack) -> float:
        return -track_rise(self.outlook, effect.town, effect.amount)

    def evidence(self, effect: fx.FindEvidence) -> float:
        return evidence_worth(self.outlook, effect.town, effect.amount)

    def return_home(self) -> float:
        world = self.state.world_of(self.sheet.space)
        if world is None:
            return 0
        if not self.outlook.gates_to(world):
            return -w.LOST
        rounds_saved = len(self.state.spaces[self.sheet.space].links)
        return rounds_saved * (
            w.WAY_HOME + self.me.resources.collapse_chance_abroad * self.me.resources.collapse / 2
        )

    def banish(self, effect: fx.BanishMonsters) -> float:
        monsters = prospects.monsters_to_banish(self.outlook, effect, Origin("", self.sheet))
        tokens = (self.state.monsters[each] for each in monsters)
        worths = [self.me.board.removing_monster(each.kind, each.space) for each in tokens]
        return max(worths, default=0) if effect.which == "chosen" else sum(worths)

    def close_gate(self, effect: fx.CloseGate) -> float:
        return max(
            map(self.me.board.closing_by_card, prospects.gates_to_close(self.outlook, effect)),
            default=0,
        )

    def later(self, effect: fx.Later) -> float:
        """Return a follow-up's average worth, since he will have changed by the time it comes."""
        return EncounterValues(self.catalogue).later(effect)

    def can_take(self, offer: fx.Offer) -> bool:
        outlook, sheet = self.outlook, self.sheet
        return outlook.holds(offer.when, sheet) and not shortfall(outlook, sheet, offer.cost, "")

    def triggered(self, moment: Moment, values: EffectValues, space: str | None = None) -> float:
        """Return the worth of what cards in play would do to him at that moment, in that space."""
        triggers = self.triggers(moment)
        if not triggers:
            return 0
        sheet = replace(self.sheet, space=space) if space else self.sheet
        fired = (each.then for each in triggers if self.outlook.holds(each.when, sheet))
        return sum(values.worth(self.outlook.settled(it, sheet) if space else it) for it in fired)

    @property
    def aftermath(self) -> EffectValues:
        """Return the values for effects after a fall or a fight: average ones, except for doom."""
        return _Aftermath(self.me.board.doom)

    def triggers(self, moment: Moment) -> list[Trigger]:
        listeners = self.catalogue.triggers[moment]
        cards = self.outlook.cards_over(self.sheet)
        return [trigger for card in cards if card in listeners for trigger in listeners[card]]


def _best_of(look: int, worths: Iterable[float]) -> float:
    """Return the best of so many cards drawn from among these, on average."""
    rising = sorted(worths)
    look = min(look, len(rising))
    if not look:
        return 0
    return sum(map(mul, rising, _hands_topped(len(rising), look))) / comb(len(rising), look)


@cache
def _hands_topped(cards: int, look: int) -> tuple[int, ...]:
    """Return, for each card from the worst up, the number of draws in which it is the best."""
    return tuple(comb(below, look - 1) for below in range(cards))
