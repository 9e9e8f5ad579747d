"""The hard bot's appraisal, whose parts count the final battle into every value."""

from math import log
from operator import sub

from game.ai.lazy import lazy
from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.averages import encounter_worth
from game.games.arkham.bots.fights import Duel
from game.games.arkham.bots.hard import guesses
from game.games.arkham.bots.hard.battle import STANDING_LASTS, hits, hits_by_sliders
from game.games.arkham.bots.hard.encounters import for_clue_price, for_points, for_skill
from game.games.arkham.bots.hard.fighters import Battle, Fighter, fighter_of, struck
from game.games.arkham.bots.hard.foresight import Foresight, gain_by, strength_of
from game.games.arkham.bots.plans import facing
from game.games.arkham.bots.prices import HardPrices
from game.games.arkham.bots.values.battle import BattleValues
from game.games.arkham.bots.values.board import BoardValues
from game.games.arkham.bots.values.cards import CardValues
from game.games.arkham.bots.values.effects import FACES
from game.games.arkham.bots.values.own_effects import OwnEffectValues
from game.games.arkham.bots.values.part import Part
from game.games.arkham.bots.values.resources import ResourceValues
from game.games.arkham.cards.terms import SKILLS, VITALS, Resource, Status
from game.games.arkham.rules.costs import TROPHY_WORTH, monsters_worth
from game.games.arkham.state import Stops


class _HardPart(Part):
    me: "HardAppraisal"
    outlook: Foresight
    prices: HardPrices


class HardResourceValues(_HardPart, ResourceValues):
    def _change(self, resource: Resource, amount: int) -> float:
        usual, outlook = super()._change(resource, amount), self.outlook
        lasts = 0 if self.state.waking else outlook.lasting(guesses.POINT_LASTS) * outlook.hit_worth
        if resource not in VITALS or lasts < w.BOTHER:
            return usual
        fighter, held = outlook.team[self.sheet.seat], getattr(self.sheet, resource)
        most = outlook.maximum(self.sheet, "sanity" if resource == "sanity" else "stamina")
        before, after = (
            strength_of(outlook.battle, replace(fighter, **{resource: level}))
            for level in (max(1, held), max(1, min(held + amount, most)))
        )
        return usual + lasts * (after - before)

    def monster_trophy(self, toughness: int) -> float:
        usual = super().monster_trophy(toughness)
        return usual if self.sheet.monster_trophies else usual - self._trophy_penalty

    def trophies(self, count: int) -> float:
        held = monsters_worth(self.outlook, self.sheet)
        return super().trophies(count) - (
            self._trophy_penalty if 0 < held <= count * TROPHY_WORTH else 0
        )

    @lazy
    def _trophy_penalty(self) -> float:
        """Return the cost of holding a monster trophy, if the Ancient One punishes that."""
        outlook = self.outlook
        if self.state.waking or not outlook.hit_worth:
            return 0
        fighter = outlook.team[self.sheet.seat]
        clean, guilty = (
            strength_of(outlook.battle, replace(fighter, has_trophies=has)) for has in (False, True)
        )
        return (clean - guilty) * outlook.hit_worth * outlook.lasting(guesses.STAYS_CLEAN)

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
        """Return a clue's worth as a die on his attack, or as one that keeps him fighting."""
        return (
            (2 + self.me.favour)
            / FACES
            * max(0.95, guesses.CLUE_RESERVE * self.me.battle.failed_defence)
        )

    @lazy
    def collapse(self) -> float:
        outlook = self.outlook
        if self.state.waking:
            return hits(self.me.battle.next_round, self.me.fighter) * w.HIT
        items = outlook.holdings(self.sheet, "item")
        return self._collapse(sum(sorted(map(self.me.cards.keeping, items))[: len(items) // 2]))


class HardCardValues(_HardPart, CardValues):
    def hand(self, cards: tuple[str, ...]) -> float:
        usual = super().hand(cards)
        if not self.state.waking:
            return usual
        fighter = replace(self.me.fighter, cards=tuple(sorted(cards)))
        return hits(self.outlook.battle, fighter) * w.HIT + usual * guesses.HAND_IN_BATTLE

    def gaining(self, card: str) -> float:
        if self.state.waking:
            return self.hand((*self.sheet.cards, card)) - self.hand(self.sheet.cards)
        outlook = self.outlook
        if not outlook.hit_worth:
            return super().gaining(card)
        is_an_item = card in self.catalogue.items
        takers = outlook.team if is_an_item else (outlook.team[self.sheet.seat],)
        gain = max([gain_by(outlook.battle, each, card) for each in takers])
        return super().gaining(card) + outlook.hit_worth * gain

    def keeping(self, card: str) -> float:
        outlook, usual = self.outlook, super().keeping(card)
        if self.state.waking or not outlook.hit_worth or card not in self.sheet.cards:
            return usual
        holders = (each for each in outlook.team if card in each.cards)
        losses = [gain_by(outlook.battle, each.lacking(card), card) for each in holders]
        return usual + outlook.hit_worth * min(losses, default=0)


class HardBoardValues(_HardPart, BoardValues):
    def encounter(self, space: str) -> float:
        worth = encounter_worth(self.catalogue, space)
        for differences in self._differences:
            worth += differences[space]
        # What he loses there is lost whether or not he came for the encounter.
        return (worth * self._trust if worth > 0 else worth) - self._collapse_risk / 2

    @lazy
    def _differences(self) -> list[dict[str, float]]:
        catalogue, outlook, sheet = self.catalogue, self.outlook, self.sheet
        lucky = self.me.favour
        found = [for_skill(catalogue, each, outlook.skill(sheet, each) + lucky) for each in SKILLS]
        for vital in VITALS:
            held = getattr(sheet, vital)
            room = min(outlook.maximum(sheet, vital) - held, w.FULL_CURE)
            found.append(for_points(catalogue, vital, held, room))
        return [
            *found,
            for_clue_price(catalogue, round(2 * self.me.resources.change("clues", 1)) / 2),
        ]

    def exposure(self, space: str) -> float:
        harm = 0.0
        for kind, chance in self.outlook.incoming_monsters.get(space, ()):
            harm += chance * self._cost_of_meeting(kind)
        return harm * self.prices.wariness

    def closing_stake(self, gate: str) -> float:
        """Return the usual stake, plus the cost of facing the gate's monsters after a failure."""
        kinds = (self.state.monsters[each].kind for each in self.state.monsters_at(gate))
        return super().closing_stake(gate) + self.prices.wariness * sum(
            map(self._cost_of_meeting, kinds)
        )

    def _cost_of_meeting(self, kind: str) -> float:
        """Return what it costs to begin a move beside a monster of this kind."""
        if kind not in self._meeting_costs:
            self._meeting_costs[kind] = max(0, guesses.HELD_UP - facing(Duel(self.me, kind, "")))
        return self._meeting_costs[kind]

    @lazy
    def _meeting_costs(self) -> dict[str, float]:
        return {}

    def doom(self, amount: int) -> float:
        """Return the worth of a change in doom. The less track is left, the more a step counts."""
        if self.state.waking:
            return super().doom(amount)
        left = self.state.doom_track - self.state.doom
        steps = log(max(guesses.NO_DOOM_LEFT, left - amount) / left)
        return steps * guesses.USUAL_DOOM_LEFT * self.prices.doom


class HardBattleValues(_HardPart, BattleValues):
    @lazy
    def failed_defence(self) -> float:
        battle, now = self.next_round, self.me.fighter
        return (hits(battle, now) - hits(battle, struck(battle, now))) * w.HIT + w.BOTHER

    @lazy
    def next_round(self) -> Battle:
        return replace(self.outlook.battle, rounds_fought=self.state.battle_round)

    def sliders(self, stops: Stops) -> float:
        """Return what this setting is worth to the battle, for which he must set them early."""
        focus = max(1, self.outlook.focus(self.sheet))
        return sum(
            weight * _best_within(self._by_sliders, stops, focus * (upkeeps + 1))
            for upkeeps, weight in enumerate(self._rounds_of_battle)
        )

    @lazy
    def _rounds_of_battle(self) -> list[float]:
        """Return the share of the battle's worth that is fought after each further Upkeep."""
        outlook, shares = self.outlook, guesses.SHARES_OF_THE_BATTLE
        if self.state.waking:
            return [share * w.HIT for share in shares[1:]]
        steps = round(outlook.rounds_left * w.DOOM_PER_ROUND)
        if steps > len(guesses.WAKING_SOON) or not outlook.hit_worth:
            return []
        weights = [0.0] * len(shares)
        for delay, chance in enumerate(guesses.WAKING_SOON[max(0, steps - 1)]):
            for number, share in enumerate(shares[: len(shares) - delay]):
                weights[delay + number] += chance * share * outlook.hit_worth
        return weights

    @lazy
    def _by_sliders(self) -> dict[Stops, float]:
        """Return the hits that each setting falls short of the best by."""
        outlook = self.outlook
        fighter = self.me.fighter if self.state.waking else outlook.team[self.sheet.seat]
        found = hits_by_sliders(outlook.battle, replace(fighter, favour=self.me.favour))
        best = max(found.values())
        return {
            stops: found[stops] - best for stops in sorted(found, key=lambda each: -found[each])
        }


class HardEffectValues(_HardPart, OwnEffectValues):
    def status(self, status: Status, gaining: bool) -> float:
        outlook, usual = self.outlook, super().status(status, gaining)
        change = {"blessed": 1, "cursed": -1}.get(status, 0) * (1 if gaining else -1)
        if not (change and usual and outlook.ancient_one.attack):
            return usual
        if self.state.waking:
            now, battle = self.me.fighter, outlook.battle
            return hits(battle, replace(now, favour=now.favour + change)) - hits(battle, now)
        plain = replace(outlook.team[self.sheet.seat], favour=0)
        favoured = replace(plain, favour=change)
        gain = strength_of(outlook.battle, favoured) - strength_of(outlook.battle, plain)
        return usual / outlook.arming + outlook.hit_worth * gain * outlook.lasting(STANDING_LASTS)


class HardAppraisal(Appraisal):
    @lazy
    def fighter(self) -> Fighter:
        return fighter_of(self.sheet)

    @lazy
    def resources(self) -> HardResourceValues:
        return HardResourceValues(self)

    @lazy
    def cards(self) -> HardCardValues:
        return HardCardValues(self)

    @lazy
    def board(self) -> HardBoardValues:
        return HardBoardValues(self)

    @lazy
    def battle(self) -> HardBattleValues:
        return HardBattleValues(self)

    @lazy
    def effects(self) -> HardEffectValues:
        return HardEffectValues(self)


def _best_within(best_first: dict[Stops, float], stops: Stops, steps: int) -> float:
    reached = (each for each in best_first if sum(map(abs, map(sub, each, stops))) <= steps)
    return best_first[next(reached)]
