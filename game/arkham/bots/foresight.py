"""The hard bot's view: it weighs the race for the gates against the battle, and plays for both."""

from collections.abc import Iterator
from functools import lru_cache
from math import log

from game.arkham.bots import weights as w
from game.arkham.bots.appraisal import Appraisal
from game.arkham.bots.battle import Battle, Fighter, fighter_of, hits, struck, woken
from game.arkham.bots.fights import Duel
from game.arkham.bots.lazy import lazy
from game.arkham.bots.outlook import Outlook
from game.arkham.bots.plans import facing
from game.arkham.bots.prices import FarPrices
from game.arkham.bots.race import logistic, race_chance
from game.arkham.bots.stories import for_clue_price, for_points, for_skill
from game.arkham.bots.tariff import FACES, encounter_worth
from game.arkham.bots.threats import ARROWS
from game.arkham.cards.terms import SKILLS, VITALS, Status
from game.arkham.rules.battle import combat_rating
from game.arkham.state import SKY, Roamer, Sheet
from game.engine import replace

Team = tuple[Fighter, ...]


class Foresight(Outlook):
    prices: FarPrices

    def closing_at(self, gate: str) -> float:
        """An open gate turns away the next, as a seal does. Closing them all needs a lull."""
        reopening = self.prices.reopening * self.omen_share(gate)
        return self._closing - reopening + self._closing_the_last * self._lull

    @lazy
    def _lull(self) -> float:
        """The chance that no gate opens while the last is explored, over the usual chance."""
        turned_away = sum(map(self.omen_share, (*self.state.seals, *self.state.gates)))
        return (w.USUAL_LULL + turned_away**2) / (2 * w.USUAL_LULL)

    @lazy
    def prowlers(self) -> dict[str, list[tuple[str, float]]]:
        """For each space, the monsters that the next Mythos card may bring, and how likely."""
        found: dict[str, list[tuple[str, float]]] = {}
        for monster in self.state.monsters.values():
            for space, chance in self._ways_of(monster):
                found.setdefault(space, []).append((monster.kind, chance))
        return found

    def _ways_of(self, monster: Roamer) -> Iterator[tuple[str, float]]:
        spaces, movement = self.state.spaces, self.catalogue.monsters[monster.kind].movement
        if movement == "flying" and (monster.space == SKY or self.state.in_town(monster.space)):
            near = spaces if monster.space == SKY else spaces[monster.space].links
            yield from ((each, w.STIRRED) for each in near if spaces[each].kind == "street")
        elif movement in ("normal", "fast") and self.state.in_town(monster.space):
            for colour in ARROWS:
                space = monster.space
                for _ in range(2 if movement == "fast" else 1):
                    if ahead := spaces[space].arrow(colour):
                        space = ahead
                        yield space, w.STIRRED / len(ARROWS)

    @lazy
    def battle(self) -> Battle:
        state = self.state
        if state.waking:
            return Battle(
                self.catalogue, state.ancient_one, state.rating, max(0, state.battle_round - 1)
            )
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
        """Before it begins, he counts on some more arming, and is less sure either way."""
        state, battle = self.state, self.battle
        if state.waking:
            present = self.present()
            team = _shared_out(battle, tuple(map(fighter_of, present)))
            strength = sum(hits(battle, each) for each in team)
            strength += w.HITS_PER_CLUE * sum(each.clues for each in present)
            needed, steepness = state.doom * self.team_size - state.spare_hits, w.BATTLE_STEEPNESS
        else:
            strength = sum(_strength(battle, each) for each in self.team)
            strength += self.team_size * (w.HITS_IN_HAND + w.HITS_PER_ROUND * self.rounds_left)
            needed, steepness = state.doom_track * self.team_size, w.BATTLE_STEEPNESS / 2
        return logistic(steepness * log(max(1, strength) / needed))

    @lazy
    def hit_worth(self) -> float:
        """Of one more hit in a battle that is yet to come.

        A hit helps only if the race is lost, and a clue only if the battle would be. So the
        rate between them goes by the ratio of the two chances.
        """
        if self.ancient_one.attack is None:
            return 0
        return min(
            self.prices.dearest_hit, self.prices.hit * self.battle_chance / race_chance(self)
        )


class Strategist(Appraisal):
    outlook: Foresight
    prices: FarPrices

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
        losses = [_gain(outlook.battle, each.lacking(card), card) for each in holders]
        return usual + outlook.hit_worth * min(losses, default=0)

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

    def encounter(self, space: str) -> float:
        worth = encounter_worth(self.catalogue, space)
        for differences in self._differences:
            worth += differences[space]
        # What he loses there is lost whether or not he came for the encounter.
        return (worth * self._trust if worth > 0 else worth) - self._town_peril / 2

    @lazy
    def _differences(self) -> list[dict[str, float]]:
        catalogue, outlook, sheet = self.catalogue, self.outlook, self.sheet
        lucky = self._fighter.favour
        found = [for_skill(catalogue, each, outlook.skill(sheet, each) + lucky) for each in SKILLS]
        for vital in VITALS:
            held = getattr(sheet, vital)
            room = min(outlook.maximum(sheet, vital) - held, w.FULL_CURE)
            found.append(for_points(catalogue, vital, held, room))
        return [*found, for_clue_price(catalogue, round(2 * self.change("clues", 1)) / 2)]

    def exposure(self, space: str) -> float:
        harm = 0.0
        for kind, chance in self.outlook.prowlers.get(space, ()):
            harm += chance * self._menace(kind)
        return harm * self.prices.wariness

    def closing_stake(self, gate: str) -> float:
        """After a failure, the gate's monsters no longer leave him alone."""
        kinds = (self.state.monsters[each].kind for each in self.state.monsters_at(gate))
        return super().closing_stake(gate) + self.prices.wariness * sum(map(self._menace, kinds))

    def _menace(self, kind: str) -> float:
        """What it costs to begin a move beside one."""
        if kind not in self._menaces:
            self._menaces[kind] = max(0, w.HELD_UP - facing(Duel(self, kind, "")))
        return self._menaces[kind]

    @lazy
    def _menaces(self) -> dict[str, float]:
        return {}

    def _money(self, held: int) -> float:
        if self.state.waking:
            return 0
        dollar = (
            self.prices.hits_per_dollar * self.outlook.hit_worth * (self.outlook.rounds_left > 2)
        )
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
