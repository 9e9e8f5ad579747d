"""Exact odds that look past one roll: a check with every clue and card, and a whole fight."""

from collections.abc import Callable, Iterator
from functools import cache
from statistics import fmean

from game.engine import Value, replace
from game.engine.piles import without
from game.games.arkham.cards.effects import Cost
from game.games.arkham.foes import Foe, hands_of, loadouts, size_up, weapon_of
from game.games.arkham.odds import chance_of, combat_check, horror_check
from game.games.arkham.position import Position
from game.games.arkham.rules.costs import TROPHY_WORTH, trophy_worth
from game.games.arkham.rules.harm import is_spent, reduced
from game.games.arkham.rules.powers import usable_aids
from game.games.arkham.state import Combat, Sheet, SkillCheck


class AllIn(Value):
    chance: float
    cards: tuple[str, ...]
    """The cards that he would use."""


def all_in(position: Position, check: SkillCheck, is_rolled: bool = False) -> AllIn:
    """Return his chance if he spends every clue and card it takes, adding dice before rerolls."""
    sheet = position.state.sheets[check.seat]
    rolled = len(check.dice) if is_rolled else 0
    wanting = check.difficulty - (check.successes if is_rolled else 0)

    def chance(paid: Sheet, added: int, rerolls: int) -> float:
        bought = position.clues_to_spend(paid) * check.dice_per_clue
        fresh = (0 if is_rolled else check.pool) + added + bought
        first = chance_of(wanting, fresh, check.threshold)
        again = chance_of(check.difficulty, rolled + fresh, check.threshold)
        return 1 - (1 - first) * (1 - again) ** rerolls

    def ways(paid: Sheet, cards: tuple[str, ...], added: int, rerolls: int) -> Iterator[AllIn]:
        yield AllIn(chance(paid, added, rerolls), cards)
        for card, aid in usable_aids(position, paid, check).items():
            if not cards or card >= cards[-1]:
                dice = 0 if aid.dice == "reroll" else aid.dice
                poorer = _after_paying(position, paid, card, aid.cost)
                yield from ways(poorer, (*cards, card), added + dice, rerolls + (not dice))

    return max(ways(sheet, (), 0, 0), key=lambda way: way.chance)


def _after_paying(position: Position, sheet: Sheet, card: str, cost: Cost) -> Sheet:
    poorer = replace(
        sheet,
        money=sheet.money - cost.money,
        clues=sheet.clues - cost.clues,
        sanity=sheet.sanity - cost.sanity,
        stamina=sheet.stamina - cost.stamina,
        moves=sheet.moves - cost.moves,
    )
    if cost.discard and card in sheet.cards:
        poorer.cards = without(sheet.cards, card)
    elif cost.exhaust:
        poorer.exhausted = (*sheet.exhausted, card)
    left = trophy_worth(position, sheet) - cost.trophies * TROPHY_WORTH
    while trophy_worth(position, poorer) > left:
        if poorer.gate_trophies:
            poorer.gate_trophies = poorer.gate_trophies[1:]
        else:
            poorer.monster_trophies = poorer.monster_trophies[1:]
    return poorer


def chance_to_win(position: Position, sheet: Sheet, kind: str, with_clues: bool = False) -> float:
    """Return his chance to beat a monster, from the Horror check or the present round on.

    He never flees, holds his best weapons that cost nothing beside any that he has paid for, and
    uses no other card. With clues, he spends them wherever they help most.
    """
    state = position.state
    if is_spent(sheet):
        return 0
    if state.combat and state.combat.seat == sheet.seat:
        return _Fight(position, sheet, state.combat, with_clues).from_this_round()
    guises = range(len(position.catalogue.monsters[kind].guises))
    fights = [Combat(sheet.seat, kind, None, guise=guise) for guise in guises or [None]]
    return fmean(
        _Fight(
            Position(position.catalogue, replace(state, combat=combat), position.goal),
            sheet,
            combat,
            with_clues,
        ).from_the_horror_check()
        for combat in fights
    )


class _Fight:
    """A fight's odds. A bonus may hang on what he has left, so each round is worked out anew."""

    def __init__(self, position: Position, sheet: Sheet, combat: Combat, with_clues: bool) -> None:
        self._position, self._sheet, self._combat = position, sheet, combat
        self._with_clues = with_clues
        self._later_round = cache(self._work_out_a_later_round)

    def from_the_horror_check(self) -> float:
        sheet = self._sheet
        foe = self._foe(sheet)
        if not foe.horrifies:
            return self.from_this_round()

        def shaken(loss: int) -> Callable[[int], float]:
            sanity = sheet.sanity - reduced(self._position, sheet, "sanity", loss)
            return lambda clues: sanity > 0 and self._later_round(sanity, sheet.stamina, clues)

        check = horror_check(self._position, sheet, foe)
        return self._roll(check, sheet.clues, shaken(foe.nightmarish), shaken(foe.horror_damage))

    def from_this_round(self) -> float:
        return self._round(self._sheet, self._combat.wielded, self._combat.fumbled)

    def _work_out_a_later_round(self, sanity: int, stamina: int, clues: int) -> float:
        sheet = replace(self._sheet, sanity=sanity, stamina=stamina, clues=clues)
        return self._round(sheet, self._lasting, ())

    @property
    def _lasting(self) -> tuple[str, ...]:
        """Return the spells in hand, which last the whole fight. Anything else lasts a round."""
        costs = ((card, weapon_of(self._position, card).cost) for card in self._combat.wielded)
        return tuple(card for card, cost in costs if cost and cost.cast is not None)

    def _round(self, sheet: Sheet, wielded: tuple[str, ...], fumbled: tuple[str, ...]) -> float:
        position, foe = self._position, self._foe(sheet)
        hands = hands_of(position, sheet) - sum(
            weapon_of(position, card).hands for card in wielded + fumbled
        )
        weapons = wielded + loadouts(position, sheet, foe, hands)[0]
        check = combat_check(position, sheet, foe, weapons)
        stamina = sheet.stamina - reduced(position, sheet, "stamina", foe.combat_damage)
        is_the_last = stamina <= 0 or position.catalogue.monsters[foe.id].on_hit
        repeats = stamina == sheet.stamina and not fumbled and wielded == self._lasting

        def struck(clues: int) -> float:
            if is_the_last:
                return 0
            if repeats:
                # It cannot hurt him, so he goes on until he wins, if his own dice can.
                return check.pool >= check.difficulty
            return self._later_round(sheet.sanity, stamina, clues)

        return self._roll(check, sheet.clues, lambda _: 1, struck)

    def _foe(self, sheet: Sheet) -> Foe:
        return size_up(self._position, self._combat.foe, sheet)

    def _roll(
        self,
        check: SkillCheck,
        clues: int,
        passed: Callable[[int], float],
        failed: Callable[[int], float],
    ) -> float:
        """Return his chance to win, from this check on.

        `passed` and `failed` give his chance after it, by the clues that he has left.
        """

        @cache
        def rolling(dice: int, wanting: int, clues: int) -> float:
            at_least = [chance_of(hits, dice, check.threshold) for hits in range(wanting + 1)]
            chance = at_least[wanting] * passed(clues)
            for hits in range(wanting):
                best = failed(clues)
                if clues and self._with_clues:
                    best = max(best, rolling(check.dice_per_clue, wanting - hits, clues - 1))
                chance += (at_least[hits] - at_least[hits + 1]) * best
            return chance

        return rolling(check.pool, check.difficulty, clues)
