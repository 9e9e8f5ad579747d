"""The hard bot's view: it weighs the race for the gates against the battle, and plays for both."""

from collections.abc import Iterator
from functools import lru_cache
from math import log

from game.ai.lazy import lazy
from game.engine import replace
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.hard import guesses
from game.games.arkham.bots.hard.battle import hits
from game.games.arkham.bots.hard.fighters import KEPT, Battle, Fighter, fighter_of, woken
from game.games.arkham.bots.hard.race import logistic, race_chance
from game.games.arkham.bots.outlook import Outlook
from game.games.arkham.bots.prices import HardPrices
from game.games.arkham.bots.threats import ARROWS
from game.games.arkham.rules.battle import combat_rating
from game.games.arkham.rules.towns.swimming import swims_to
from game.games.arkham.showdown import EPIC_BATTLE
from game.games.arkham.state import SKY, MonsterToken, Sheet

Team = tuple[Fighter, ...]


class Foresight(Outlook):
    prices: HardPrices

    def seal_worth(self, gate: str) -> float:
        wanted = self.seals_wanted
        return super().seal_worth(gate) + (self.prices.last_seals / wanted**2 if wanted else 0)

    def closing_at(self, gate: str) -> float:
        """Return the worth of the gate's being closed, less the risk that it reopens.

        An open gate turns away the next, as a seal does, and closing them all needs a lull.
        """
        reopening = self.prices.reopening * self.mythos_share(gate)
        return self._closing - reopening + self._closing_the_last * self._lull + self._weakening

    @lazy
    def _weakening(self) -> float:
        """Return what one gate fewer is worth, if the Ancient One draws strength from gates."""
        if self.ancient_one.rating_per != "gates" or not self.hit_worth:
            return 0
        weaker = replace(self.battle, rating=self.battle.rating + 1)
        gain = sum(strength_of(weaker, each) - strength_of(self.battle, each) for each in self.team)
        return gain * self.hit_worth * self.lasting(guesses.GATE_STAYS_SHUT)

    def lasting(self, per_round: float) -> float:
        """Return the chance that a state lasts until the battle, given its chance per round."""
        return float(per_round ** max(0, self.rounds_left - 1))

    @lazy
    def _lull(self) -> float:
        """Return the chance that no gate opens while the last is explored, over the usual one."""
        turned_away = sum(map(self.mythos_share, (*self.state.seals, *self.state.gates)))
        return (guesses.USUAL_LULL + turned_away**2) / (2 * guesses.USUAL_LULL)

    @lazy
    def incoming_monsters(self) -> dict[str, list[tuple[str, float]]]:
        """Return, for each space, the monsters that the next Mythos card may bring, with odds."""
        found: dict[str, list[tuple[str, float]]] = {}
        for monster in self.state.monsters.values():
            for space, chance in self._ways_of(monster):
                found.setdefault(space, []).append((monster.kind, chance))
        return found

    def _ways_of(self, monster: MonsterToken) -> Iterator[tuple[str, float]]:
        spaces, movement = self.state.spaces, self.catalogue.monsters[monster.kind].movement
        if movement == "flying" and (monster.space == SKY or self.state.in_town(monster.space)):
            near = spaces if monster.space == SKY else spaces[monster.space].links
            yield from ((each, w.STIRRED) for each in near if spaces[each].kind == "street")
        elif movement in ("normal", "fast") and self.state.in_town(monster.space):
            yield from ((each, w.STIRRED) for each in swims_to(self, monster.kind, monster.space))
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
            rating = min(rating, self.ancient_one.rating - guesses.USUAL_RATING_COUNT)
        return Battle(self.catalogue, state.ancient_one, rating)

    @lazy
    def team(self) -> Team:
        """Return the team as it would go into the battle, with its weapons shared out."""
        return _shared_out(self.battle, tuple(map(_rested, self.state.sheets)))

    @lazy
    def battle_chance(self) -> float:
        """Return the chance of winning the battle.

        Before it begins, he counts on some more arming, and is less sure either way.
        """
        state, battle = self.state, self.battle
        if state.waking:
            present = self.present()
            team = _shared_out(battle, tuple(map(fighter_of, present)))
            strength = sum(hits(battle, each) for each in team)
            strength += guesses.HITS_PER_CLUE * sum(each.clues for each in present)
            needed, steepness = (
                state.doom * self.team_size - state.spare_hits,
                guesses.BATTLE_STEEPNESS,
            )
        else:
            strength = sum(strength_of(battle, each) for each in self.team)
            strength += self.team_size * (
                guesses.HITS_IN_HAND + guesses.HITS_PER_ROUND * self.rounds_left
            )
            needed, steepness = state.doom_track * self.team_size, guesses.BATTLE_STEEPNESS / 2
        return logistic(steepness * log(max(1, strength) / needed))

    @lazy
    def hit_worth(self) -> float:
        """Return the worth of one more hit in a battle that is yet to come.

        A hit helps only if the race is lost, and a clue only if the battle would be. So the
        rate between them goes by the ratio of the two chances.
        """
        if self.ancient_one.attack is None:
            return 0
        worth = self.prices.hit * self.battle_chance / race_chance(self)
        if EPIC_BATTLE in self.state.options:  # arms alone seldom win that battle
            return min(self.prices.dearest_hit_in_acts, worth * w.ARMING_FOR_ACTS)
        return min(self.prices.dearest_hit, worth)


def _rested(sheet: Sheet) -> Fighter:
    """Return the fighter with the usual wounds and no blessing: today's will not last."""
    sanity, stamina = (
        max(1, most - guesses.USUAL_WOUNDS) for most in (sheet.max_sanity, sheet.max_stamina)
    )
    return replace(fighter_of(sheet), sanity=sanity, stamina=stamina, favour=0)


def strength_of(battle: Battle, fighter: Fighter) -> float:
    return hits(battle, woken(battle, fighter))


@lru_cache(maxsize=KEPT)
def gain_by(battle: Battle, fighter: Fighter, card: str) -> float:
    return strength_of(battle, fighter.holding(card)) - strength_of(battle, fighter)


@lru_cache(maxsize=256)
def _shared_out(battle: Battle, team: Team) -> Team:
    """Return the team with each weapon, strongest first, given to whoever makes most of it."""
    weapons = battle.catalogue.weapons
    pool = [card for each in team for card in each.cards if card in weapons]
    hands = [
        replace(each, cards=tuple(card for card in each.cards if card not in weapons))
        for each in team
    ]
    pool.sort(key=lambda card: (bool(weapons[card].cost), -weapons[card].bonus, card))
    for card in pool:
        gains = [gain_by(battle, each, card) for each in hands]
        seat = gains.index(max(gains))
        hands[seat] = hands[seat].holding(card)
    return tuple(hands)
