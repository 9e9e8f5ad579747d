"""How a fight would go: with what in his hands, at what odds, and at what price."""

from collections.abc import Iterator
from itertools import combinations, product
from math import prod
from statistics import fmean

from game.ai.lazy import lazy
from game.engine import Value, replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.outlook import Outlook
from game.games.arkham.bots.values.effects import AVERAGE, FACES
from game.games.arkham.cards.effects import Cost
from game.games.arkham.cards.stories import Deed
from game.games.arkham.cards.traits import Banishing
from game.games.arkham.foes import HANDS, hands_of, loadouts, size_up, weapon_bonus, weapon_of
from game.games.arkham.odds import (
    chance_of,
    chance_to_pass,
    combat_check,
    evade_check,
    horror_check,
)
from game.games.arkham.rules.costs import monster_worth, sanity_cost, shortfall
from game.games.arkham.rules.harm import reduced
from game.games.arkham.rules.powers import bar_to_using, powers
from game.games.arkham.state import Combat, SkillCheck


class Tactic(Value):
    """One way to make this round's attack."""

    paid: tuple[str, ...]
    """The spells and other weapons that he has yet to pay for."""
    held: tuple[str, ...]
    """The weapons that cost nothing."""
    chance: float
    hits: float
    price: float


class Duel:
    """One investigator against one foe. In a fight `under_way`, it counts what he has cast."""

    def __init__(self, me: Appraisal, kind: str, space: str, under_way: bool = False) -> None:
        self.me = me
        self.space = space
        self.foe = size_up(me.outlook, kind, me.sheet)
        combat = me.state.combat if under_way else None
        self._wielded = combat.wielded if combat else ()
        self._busy = combat.wielded + combat.fumbled if combat else ()
        self._check = combat_check(me.outlook, me.sheet, self.foe, self._wielded)
        self._damage = reduced(me.outlook, me.sheet, "stamina", self.foe.combat_damage)
        self._struck: dict[int, float] = {}

    # Before the fight

    @lazy
    def fighting(self) -> float:
        """Return the worth of standing to fight, from the Horror check on."""
        if self._guises:
            return fmean(each.fighting for each in self._guises)
        banishings = (
            self.banishing(card, power)
            for card, power in powers(self.me.outlook, self.me.sheet, Banishing)
            if self.foe.toughness <= power.max_toughness
            and not bar_to_using(self.me.outlook, self.me.sheet, card, power)
        )
        return self._after_horror(max((*map(self.attacking, self.tactics), *banishings)))

    @lazy
    def caught(self) -> float:
        """Return the worth of a failed Evade check."""
        if self._guises:
            return fmean(each.caught for each in self._guises)
        return self._after_horror(self.struck(1))

    @lazy
    def _guises(self) -> list["Duel"]:
        """Return a duel for each guise, if the foe is a boss whose guise is not yet drawn."""
        me, kind = self.me, self.foe.id
        if me.state.combat and me.state.combat.foe == kind:
            return []
        duels = []
        for guise in range(len(me.catalogue.monsters[kind].guises)):
            state = replace(me.state, combat=Combat(me.sheet.seat, kind, None, guise=guise))
            outlook = Outlook(me.catalogue, state, me.outlook.people, me.prices, me.outlook.goal)
            duels.append(Duel(Appraisal(outlook, me.sheet), kind, self.space))
        return duels

    def sneaking_chance(self, more_sneak: int = 0) -> float:
        dice, threshold = self._evade
        return chance_of(1, max(0, dice + more_sneak), threshold)

    @lazy
    def _evade(self) -> tuple[int, int]:
        check = evade_check(self.me.outlook, self.me.sheet, self.foe)
        return dice_of(check), check.threshold

    @lazy
    def _nerve(self) -> float:
        return chance_to_pass(horror_check(self.me.outlook, self.me.sheet, self.foe))

    def _after_horror(self, fight: float) -> float:
        me, foe = self.me, self.foe
        if not foe.horrifies:
            return fight

        def after(loss: int) -> float:
            return (fight if loss < me.sheet.sanity else 0) - me.resources.harm("sanity", loss)

        passed = after(foe.nightmarish) + me.effects.triggered("horror_passed", AVERAGE)
        passed += self._for_his_story("horror_passed")
        return self._nerve * passed + (1 - self._nerve) * after(foe.horror_damage)

    # In the fight

    @property
    def is_harmless(self) -> bool:
        """Return whether the foe's blows do nothing, so that the fight lasts until he ends it."""
        monster = self.me.catalogue.monsters.get(self.foe.id)
        return bool(monster and not (self._damage or monster.on_hit))

    def attacking(self, tactic: Tactic) -> float:
        if self.me.state.waking:
            return tactic.hits * w.HIT + tactic.chance * w.VICTORY - tactic.price
        cards = (weapon_of(self.me.outlook, card) for card in tactic.paid + tactic.held)
        spoils = sum(self.me.effects.worth(weapon.on_win) for weapon in cards)
        won = self.won(0) + spoils
        worth = tactic.chance * won + (1 - tactic.chance) * self.struck(1) - tactic.price
        return worth + self._wounding(tactic) if self._wounded_by else worth

    @lazy
    def _wounded_by(self) -> int | None:
        """Return the successes that would wound the foe, if it is a boss that can be weakened."""
        for name, town in self.me.outlook.towns().items():
            if town.boss and town.boss.monster == self.foe.id and name in self.me.state.tracks:
                return town.boss.wounded_by
        return None

    def _wounding(self, tactic: Tactic) -> float:
        """Return the worth of the chance that a blow which does not kill the boss wounds it."""
        assert self._wounded_by
        chance = self._chance_of_hits(tactic, self._wounded_by) - tactic.chance
        return max(0, chance) * self._prize * w.WOUND

    def _chance_after_wounds(self, rounds: int) -> float:
        """Return his chance to beat a boss after so many rounds, most of which will wound it."""
        assert self._wounded_by
        tactic = max((it for it in self.tactics if not it.paid), key=lambda it: it.hits)
        wounds = round(rounds * self._chance_of_hits(tactic, self._wounded_by))
        return self._chance_of_hits(tactic, max(self._wounded_by, self.foe.toughness - wounds))

    def _chance_of_hits(self, tactic: Tactic, hits: int) -> float:
        return chance_of(hits, round(tactic.hits / hit_chance(self._check)), self._check.threshold)

    def banishing(self, card: str, power: Banishing) -> float:
        """Return the worth of a banishing power. After a failed spell he attacks, unless insane."""
        me = self.me
        chance = me.cards.casting_chance(card, power.cost)
        goes_on = sanity_cost(me.outlook, me.sheet, power.cost) < me.sheet.sanity
        failed = max(map(self.attacking, self.tactics)) if goes_on else 0
        return (
            chance * self._prize + (1 - chance) * failed - me.cards.cost_of_using(card, power.cost)
        )

    def fleeing(self) -> float:
        return (1 - self.sneaking_chance()) * self.struck(1)

    def struck(self, blows: int) -> float:
        """Return the worth of having taken so many blows, and going on as best he can."""
        if blows not in self._struck:
            self._struck[blows] = self._go_on(blows)
        return self._struck[blows]

    def _go_on(self, blows: int) -> float:
        me = self.me
        wounds = me.resources.change("stamina", -blows * self._damage)
        if on_hit := me.catalogue.monsters[self.foe.id].on_hit:
            return wounds + me.effects.worth(on_hit)
        if blows * self._damage >= me.sheet.stamina or blows == w.LONGEST_FIGHT:
            return wounds
        worse = self.struck(blows + 1)
        chance = self._chance_after_wounds(blows) if self._wounded_by else self._steady_chance
        fight = chance * self.won(blows) + (1 - chance) * worse
        escape = 0 if "ambush" in self.foe.abilities else self.sneaking_chance()
        return max(fight, escape * wounds + (1 - escape) * worse)

    def won(self, blows: int) -> float:
        return self._prize + self.me.resources.change(
            "stamina", -blows * self._damage - self.foe.overwhelming
        )

    @lazy
    def _prize(self) -> float:
        me, monster = self.me, self.me.catalogue.monsters[self.foe.id]
        spoils = AVERAGE.worth(monster.on_defeat) + me.effects.triggered(
            "monster_defeated", me.effects.aftermath
        )
        if self.me.sheet.quest and "endless" not in self.foe.abilities:
            spoils += self.me.story.coming_by("monster_trophy")
        return self.bounty + spoils + self._for_his_story("monster_defeated", self.foe.id)

    @lazy
    def slipping(self) -> float:
        """Return what evading the foe is worth in itself."""
        return self._for_his_story("evaded")

    def _for_his_story(self, deed: Deed, foe: str | None = None) -> float:
        sheet = self.me.sheet
        return self.me.story.deed(deed, self.space or sheet.space, foe) if sheet.quest else 0

    @lazy
    def bounty(self) -> float:
        """Return the worth of the trophy, and of one monster fewer."""
        me, monster = self.me, self.me.catalogue.monsters[self.foe.id]
        is_kept = "endless" not in self.foe.abilities and not monster.guises
        trophy = (
            me.resources.monster_trophy(monster_worth(me.outlook, self.foe.id)) if is_kept else 0
        )
        riddance = me.board.removing_monster(self.foe.id, self.space) if self.space else 0
        if me.has_agreements and (hunters := me.outlook.agreed.hunters(self.foe.id, self.space)):
            if me.sheet.seat not in hunters:
                return -w.ROUND
            riddance += w.ORDERED if me.order else 0
        return trophy + riddance

    @lazy
    def _steady_chance(self) -> float:
        """Return his chance to win a later round, when he pays for nothing more."""
        return max(tactic.chance for tactic in self.tactics if not tactic.paid)

    # What he can hold

    @lazy
    def tactics(self) -> list[Tactic]:
        return [
            self._tactic(paid, held)
            for paid, hands in self._ways_to_pay()
            for held in loadouts(self.me.outlook, self.me.sheet, self.foe, hands)
        ]

    def _ways_to_pay(self) -> Iterator[tuple[tuple[str, ...], int]]:
        """Yield each set of weapons that he can pay for, with the hands that it leaves free."""
        outlook, sheet = self.me.outlook, self.me.sheet
        free = hands_of(outlook, sheet) - sum(weapon_of(outlook, card).hands for card in self._busy)
        ready = {
            card: sanity_cost(outlook, sheet, weapon.cost)
            for card in dict.fromkeys(sheet.cards)
            if (weapon := outlook.catalogue.cards[card].weapon)
            and weapon.cost
            and weapon_bonus(weapon, self.foe)
            and not shortfall(outlook, sheet, weapon.cost, card)
        }
        for count in range(HANDS + 1):
            for paid in combinations(ready, count):
                hands = free - sum(weapon_of(outlook, card).hands for card in paid)
                # He would go insane before the attack that his last Sanity paid for.
                if hands >= 0 and sum(ready[card] for card in paid) < max(1, sheet.sanity):
                    yield paid, hands

    def _tactic(self, paid: tuple[str, ...], held: tuple[str, ...]) -> Tactic:
        me, check = self.me, self._check
        sure = dice_of(check) + sum(map(self._bonus, held))
        if not paid:
            pool = max(0, sure)
            chance = chance_of(check.difficulty, pool, check.threshold)
            return Tactic(paid, held, chance, pool * hit_chance(check), 0)
        costs = {card: weapon_of(me.outlook, card).cost or Cost() for card in paid}
        casts = [
            ((works := me.cards.casting_chance(card, cost), self._bonus(card)), (1 - works, 0))
            for card, cost in costs.items()
        ]
        chance = dice = 0.0
        for outcome in product(*casts):
            likelihood = prod(each for each, _ in outcome)
            pool = max(0, sure + sum(bonus for _, bonus in outcome))
            chance += likelihood * chance_of(check.difficulty, pool, check.threshold)
            dice += likelihood * pool
        price = sum(me.cards.cost_of_using(card, cost) for card, cost in costs.items())
        return Tactic(paid, held, chance, dice * hit_chance(check), price)

    def _bonus(self, card: str) -> int:
        return weapon_bonus(weapon_of(self.me.outlook, card), self.foe)


def hit_chance(check: SkillCheck) -> float:
    """Return the chance that one die is a success."""
    return (FACES + 1 - check.threshold) / FACES


def dice_of(check: SkillCheck) -> int:
    """Return a check's dice. Unlike its pool, this may be below 0, and so swallow a bonus."""
    return sum([amount for _, amount in check.parts])
