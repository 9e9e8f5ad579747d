"""What effects are worth to an average investigator."""

from collections.abc import Sequence
from typing import assert_never

from game.games.arkham.bots import weights as w
from game.games.arkham.cards import effects as fx
from game.games.arkham.cards.catalogue import Catalogue
from game.games.arkham.cards.conditions import InCompany, IsAt
from game.games.arkham.cards.terms import RESOURCES, At, District, Resource, Status
from game.games.arkham.odds import chance_of

FACES = 6
USUAL_THRESHOLD = 5
_USUAL_AMOUNTS = {"die": 3, "half": 2, "all": w.FULL_CURE}
_FATES = {"delayed": w.ROUND, "arrested": w.ARRESTED, "lost": w.LOST, "devoured": w.DEVOURED}


def graded(scale: Sequence[float], level: int) -> float:
    """Return the scale's value at this level, or at its nearer end if the level is beyond it."""
    return scale[-1] if level >= len(scale) else scale[level] if level > 0 else scale[0]


def usual_chance(modifier: int, difficulty: int = 1, skill: int = w.USUAL_SKILL) -> float:
    return chance_of(difficulty, max(0, skill + modifier), USUAL_THRESHOLD)


class EffectValues:
    """Adds up effects. A subclass overrides the values that depend on who is asking."""

    @property
    def favour(self) -> int:
        """Return 1 if he is blessed, and -1 if cursed."""
        return 0

    def worth(self, effects: fx.Effects) -> float:
        total = 0.0
        for effect in effects:
            total += self._effect(effect)
        return total

    def price(self, cost: fx.Cost) -> float:
        """Return what a cost takes from him, apart from the card itself and movement points."""
        spent = 0.0
        for resource in RESOURCES:
            if amount := getattr(cost, resource):
                spent += self.change(resource, -amount)
        return (self.trophies(cost.trophies) if cost.trophies else 0) - spent

    def offer(self, offer: fx.Offer) -> float:
        return self.worth(offer.then) - self.price(offer.cost)

    def change(self, resource: Resource, amount: int) -> float:
        return amount * {"money": w.DOLLAR, "clues": w.CLUE}.get(resource, w.USUAL_POINT)

    def count(self, resource: Resource, amount: fx.Amount, gaining: bool) -> int:
        return amount if isinstance(amount, int) else _USUAL_AMOUNTS[amount]

    def trophies(self, count: int) -> float:
        return count * w.TROPHY

    def chance(self, check: fx.Check) -> float:
        return usual_chance(check.modifier, check.difficulty)

    def choice(self, effect: fx.Choose) -> float:
        return max(self.offer(offer) for offer in effect.options if offer.when is None)

    def branch(self, effect: fx.Branch) -> float:
        return (self.worth(effect.then) + self.worth(effect.otherwise)) / 2

    def investigators(self, effect: fx.Investigators) -> float:
        return self.worth(effect.then)

    def draw(self, effect: fx.Draw) -> float:
        extra = w.WIDEST_CHOICE if effect.look == "all" else min(effect.look - 1, w.WIDEST_CHOICE)
        return effect.keep * w.CARD[effect.deck] * (1 + w.WIDER_CHOICE * extra)

    def take(self, effect: fx.TakeCard) -> float:
        return w.CARD["unique"]

    def shop(self, effect: fx.Shop) -> float:
        return w.CARD[effect.deck] / 2

    def discard(self, effect: fx.Discard) -> float:
        return self.worth(effect.then) - effect.count * w.ITEM_LOST

    def status(self, status: Status, gaining: bool) -> float:
        """Return the worth of gaining or losing a status. An average investigator has none."""
        return w.STATUS[status] if gaining else 0

    def maximum(self, effect: fx.ChangeMaximum) -> float:
        return effect.amount * w.MAXIMUM_POINT

    def fate(self, effect: fx.Suffer) -> float:
        return -_FATES[effect.fate]

    def doom(self, amount: int) -> float:
        return -amount * w.DOOM

    def town_track(self, effect: fx.MoveTownTrack) -> float:
        return -effect.amount * w.TERROR

    def evidence(self, effect: fx.FindEvidence) -> float:
        return effect.amount * w.CLUE

    def return_home(self) -> float:
        return w.WAY_HOME

    def banish(self, effect: fx.BanishMonsters) -> float:
        return w.MONSTER_AT_LARGE + w.MONSTER_IN_THE_WAY

    def close_gate(self, effect: fx.CloseGate) -> float:
        return w.GATE_UNDERFOOT

    def later(self, effect: fx.Later) -> float:
        """Return the worth of a follow-up. Only encounters have them: see `EncounterValues`."""
        return 0

    def _effect(self, effect: fx.Effect) -> float:
        match effect.do:
            case "gain" | "lose":
                return self._resources(effect)
            case "check":
                chance = self.chance(effect)
                failure = self.worth(effect.failure)
                return chance * self.worth(effect.success) + (1 - chance) * failure
            case "roll":
                return self._roll(effect)
            case "choose":
                return self.choice(effect)
            case "branch":
                return self.branch(effect)
            case "investigators":
                return self.investigators(effect)
            case "draw":
                return self.draw(effect)
            case "take":
                return self.take(effect)
            case "shop":
                return self.shop(effect)
            case "discard":
                return self.discard(effect)
            case "become" | "end_status":
                return self.status(effect.status, gaining=effect.do == "become")
            case "doom":
                return self.doom(effect.amount)
            case "return_home":
                return self.return_home()
            case "banish":
                return self.banish(effect)
            case "close_gate":
                return self.close_gate(effect)
            case "change_maximum":
                return self.maximum(effect)
            case "gain_moves":
                return effect.amount * w.MOVE_POINT
            case "move":
                return w.LIFT if effect.to == "anywhere" else 0
            case "suffer":
                return self.fate(effect)
            case "monster":
                return -w.LONE_MONSTER
            case "gate":
                return self.doom(1) - w.GATE_UNDERFOOT
            case "terror":
                return -effect.amount * w.TERROR
            case "town_track":
                return self.town_track(effect)
            case "evidence":
                return self.evidence(effect)
            case "release":
                return -effect.count * w.MONSTER_AT_LARGE
            case "place_clues":
                return effect.amount * w.CLUE_ON_THE_BOARD
            case "later":
                return self.later(effect)
            case "discard_this":
                return 0
            case _:
                assert_never(effect)

    def _resources(self, effect: fx.Gain | fx.Lose) -> float:
        gaining = effect.do == "gain"
        sign = 1 if gaining else -1
        total = 0.0
        for resource, amount in effect.amounts():
            if amount == "die":
                # A die is not its average: its highest faces may be the ones that fell him.
                faces = range(1, FACES + 1)
                total += sum(self.change(resource, sign * face) for face in faces) / FACES
            else:
                total += self.change(resource, sign * self.count(resource, amount, gaining))
        return total

    def _roll(self, effect: fx.Roll) -> float:
        total, below, sway = 0.0, 0, self.favour if effect.swayed else 0
        for band in effect.bands:
            up_to = FACES if band.up_to == FACES else band.up_to - sway
            total += (up_to - below) * self.worth(band.then)
            below = up_to
        return total / FACES


class EncounterValues(EffectValues):
    """Adds up an encounter's effects, with the follow-ups that it sets going."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._follow_ups = catalogue.follow_ups

    def later(self, effect: fx.Later) -> float:
        return self.worth(self._follow_ups[effect.card].effects) * w.ROUND_AWAY**effect.rounds

    def branch(self, effect: fx.Branch) -> float:
        """Return a branch's worth to one who makes no plans to be somewhere, or with somebody."""
        match effect.when:
            case IsAt(zone=At() | District()):
                chance = w.IN_ONE_PLACE
            case InCompany(test=test):
                chance = w.IN_COMPANY if test == "company" else 1 - w.IN_COMPANY
            case _:
                return super().branch(effect)
        return chance * self.worth(effect.then) + (1 - chance) * self.worth(effect.otherwise)


AVERAGE = EffectValues()
