"""The hard bot's view: it weighs the race for the gates against the battle, and plays for both."""

from functools import lru_cache
from math import log

from game.arkham.bots import weights as w
from game.arkham.bots.appraisal import Appraisal
from game.arkham.bots.battle import Battle, Fighter, fighter_of, hits, struck, woken
from game.arkham.bots.lazy import lazy
from game.arkham.bots.outlook import Outlook
from game.arkham.bots.race import logistic, race_chance
from game.arkham.bots.tariff import FACES
from game.arkham.cards.terms import Status
from game.arkham.rules.battle import combat_rating
from game.arkham.state import Sheet
from game.engine import replace

Team = tuple[Fighter, ...]


class Foresight(Outlook):
    def seal_worth(self, gate: str) -> float:
        return w.FITTED_SEAL + w.FITTED_SEAL_PER_OMEN * self.omen_share(gate)

    @lazy
    def battle(self) -> Battle:
        state = self.state
        if state.waking:
            return Battle(self.catalogue, state.ancient_one, state.rating, state.battle_round - 1)
        rating = combat_rating(self)
        if self.ancient_one.rating_per:
            rating = min(rating, self.ancient_one.rating - w.USUAL_RATING_COUNT)
        return Battle(self.catalogue, state.ancient_one, rating)

    @lazy
    def team(self) -> Team:
        """As it would go into the battle, with its weapons shared out."""
        return _shared_out(self.battle, tuple(map(_rested, self.state.sheets)))

    @lazy
    def battle_chance(self) -> float:
        """Should it come to that, and counting on some arming before it does."""
        strength = sum(_strength(self.battle, each) for each in self.team)
        strength += self.team_size * (1 + w.HITS_GAINED_PER_ROUND * self.rounds_left)
        needed = self.state.doom_track * self.team_size
        return logistic(w.BATTLE_STEEPNESS * log(strength / needed))

    @lazy
    def hit_worth(self) -> float:
        """Of one more hit in a battle that is yet to come.

        A hit helps only if the race is lost, and a clue only if the battle would be. So the
        rate between them goes by the ratio of the two chances.
        """
        if self.ancient_one.attack is None:
            return 0
        return min(w.DEAREST_HIT, w.HIT_AT_EVENS * self.battle_chance / race_chance(self))


class Strategist(Appraisal):
    outlook: Foresight

    def hand(self, cards: tuple[str, ...]) -> float:
        usual = super().hand(cards)
        if not self.state.waking:
            return usual
        fighter = replace(self._fighter, cards=tuple(sorted(cards)))
        return hits(self.outlook.battle, fighter) * w.HIT + usual * w.HAND_IN_BATTLE

    def gaining(self, card: str) -> float:
        if self.state.waking:
            return self.hand((*self.sheet.cards, card)) - self.hand(self.sheet.cards)
        outlook = self.outlook
        if not outlook.hit_worth:
            return super().gaining(card)
        is_an_item = card in self.catalogue.items
        takers = outlook.team if is_an_item else (outlook.team[self.sheet.seat],)
        gain = max([_gain(outlook.battle, each, card) for each in takers])
        return super().gaining(card) + outlook.hit_worth * gain

    def keeping(self, card: str) -> float:
        outlook, usual = self.outlook, super().keeping(card)
        if self.state.waking or not outlook.hit_worth or card not in self.sheet.cards:
            return usual
        holders = (each for each in outlook.team if card in each.cards)
        loss = min(_gain(outlook.battle, each.lacking(card), card) for each in holders)
        return usual + outlook.hit_worth * loss

    def status(self, status: Status, gaining: bool) -> float:
        outlook, usual = self.outlook, super().status(status, gaining)
        change = {"blessed": 1, "cursed": -1}.get(status, 0) * (1 if gaining else -1)
        if not (change and usual and outlook.ancient_one.attack):
            return usual
        if self.state.waking:
            now, battle = self._fighter, outlook.battle
            return hits(battle, replace(now, favour=now.favour + change)) - hits(battle, now)
        plain = replace(outlook.team[self.sheet.seat], favour=0)
        favoured = replace(plain, favour=change)
        gain = _strength(outlook.battle, favoured) - _strength(outlook.battle, plain)
        lasts = (1 - 1 / FACES) ** (outlook.rounds_left - 1)
        return usual / outlook.arming + outlook.hit_worth * gain * min(1, lasts)

    def _money(self, held: int) -> float:
        if self.state.waking:
            return 0
        dollar = w.HITS_PER_DOLLAR * self.outlook.hit_worth * (self.outlook.rounds_left > 2)
        return super()._money(held) + dollar * min(held, w.FULL_PURSE + 3)

    def _clues(self, held: int) -> float:
        if not self.state.waking:
            return super()._clues(held)
        return held * self._clue_in_battle

    @lazy
    def _clue_in_battle(self) -> float:
        """A die on his attack, or one that may keep him fighting for a round more."""
        return (2 + self._fighter.favour) / FACES * max(0.95, w.CLUE_RESERVE * self.attack_suffered)

    @lazy
    def collapse(self) -> float:
        outlook = self.outlook
        if self.state.waking:
            return hits(self._next_round, self._fighter) * w.HIT
        items = outlook.holdings(self.sheet, "item")
        return self._collapse(sum(sorted(map(self.keeping, items))[: len(items) // 2]))

    @lazy
    def attack_suffered(self) -> float:
        battle, now = self._next_round, self._fighter
        return (hits(battle, now) - hits(battle, struck(battle, now))) * w.HIT + w.BOTHER

    @lazy
    def _next_round(self) -> Battle:
        return replace(self.outlook.battle, rounds_fought=self.state.battle_round)

    @lazy
    def _fighter(self) -> Fighter:
        return fighter_of(self.sheet)


def _rested(sheet: Sheet) -> Fighter:
    """Today's wounds and standing say little of the day of the battle."""
    sanity, stamina = (
        max(1, most - w.USUAL_WOUNDS) for most in (sheet.max_sanity, sheet.max_stamina)
    )
    return replace(fighter_of(sheet), sanity=sanity, stamina=stamina, favour=0, has_trophies=True)


def _strength(battle: Battle, fighter: Fighter) -> float:
    return hits(battle, woken(battle, fighter))


@lru_cache(maxsize=1 << 14)
def _gain(battle: Battle, fighter: Fighter, card: str) -> float:
    return _strength(battle, fighter.holding(card)) - _strength(battle, fighter)


@lru_cache(maxsize=256)
def _shared_out(battle: Battle, team: Team) -> Team:
    """Each weapon, the strongest first, to whoever makes the most of it."""
    catalogue = battle.catalogue
    weapons = catalogue.weapons
    pool = [card for each in team for card in each.cards if card in weapons]
    hands = [
        replace(each, cards=tuple(card for card in each.cards if card not in weapons))
        for each in team
    ]
    for card in sorted(
        pool, key=lambda card: (bool(weapons[card].cost), -weapons[card].bonus, card)
    ):
        gains = [_gain(battle, each, card) for each in hands]
        seat = gains.index(max(gains))
        hands[seat] = hands[seat].holding(card)
    return tuple(hands)
