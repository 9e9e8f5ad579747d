"""What gifts, griefs and scars are worth to one investigator, judged by what they do."""

from typing import assert_never

from game.games.arkham.bots import weights as w
from game.games.arkham.bots.hands import power_worth
from game.games.arkham.bots.values.effects import AVERAGE
from game.games.arkham.bots.values.part import Part
from game.games.arkham.cards.conditions import Condition, IsAt
from game.games.arkham.cards.modifiers import Forbid, Modifier
from game.games.arkham.cards.traits import Trigger

_HARDER_IF_LOWER = ("awareness", "horror_rating", "combat_rating")
_SPANS = (0.3, 1.2)
"""The least and the most that the rest of the game counts for, against `LASTING_ROUNDS`."""


class MarkValues(Part):
    def worth(self, name: str) -> float:
        """Return the worth of bearing a mark for `LASTING_ROUNDS`."""
        mark = self.catalogue.traits[name]
        total = sum(self._modifier(it) * self._how_often(it.when) for it in mark.modifiers)
        total += sum(_trigger(it) * self._how_often(it.when) for it in mark.triggers)
        return total + (power_worth(mark.power, w.USUAL_SKILL) if mark.power else 0)

    def from_now_on(self, name: str) -> float:
        """Return the worth of bearing a mark for as long as the game is likely to last."""
        least, most = _SPANS
        return self.worth(name) * min(most, max(least, self.outlook.rounds_left / w.LASTING_ROUNDS))

    def _how_often(self, condition: Condition | None) -> float:
        """Return the share of the time that a condition is likely to hold for him."""
        if condition is None:
            return 1
        if isinstance(condition, IsAt):
            return w.TIME_IN_A_REGION if isinstance(condition.zone, str) else w.TIME_IN_A_PLACE
        holds = self.outlook.holds(condition, self.sheet)
        return w.STAYS_SO if holds else 1 - w.STAYS_SO

    def _modifier(self, modifier: Modifier) -> float:
        match modifier.mod:
            case "bonus":
                return modifier.amount * w.DIE[modifier.to] / (2 if modifier.against else 1)
            case "maximum":
                return modifier.amount * w.MAXIMUM_POINT
            case "adjust":
                return modifier.amount * w.FIGURE[modifier.figure]
            case "monsters":
                easier = modifier.amount * (1 if modifier.stat in _HARDER_IF_LOWER else -1)
                return easier * w.TRAIT / (4 if modifier.family else 1)
            case "forbid":
                return -w.DEED[modifier.deed] - self._made_useless(modifier)
            case "grant":
                return -w.TRAIT * (2 if modifier.ability.startswith("physical") else 1)
            case "reduce_loss" | "drive":
                return w.TRAIT
            case "never":
                return -w.PERK if modifier.fate == "blessed" else w.PERK
            case "clue_die" | "ignore" | "closed":
                return w.PERK
            case _:
                assert_never(modifier)

    def _made_useless(self, ban: Forbid) -> float:
        """Return the worth of the cards in his hand that the ban would put out of use."""
        held, weapons = self.sheet.cards, self.catalogue.weapons
        if ban.deed == "casting":
            useless = self.outlook.holdings(self.sheet, "spell")
        elif ban.deed == "two_hands":
            one_handed = [card for card in held if card in weapons and weapons[card].hands == 1]
            kept = max(one_handed, key=lambda card: weapons[card].bonus, default=None)
            useless = [it for it in held if it in weapons and weapons[it].hands and it != kept]
        else:
            return 0
        left = tuple(card for card in held if card not in useless)
        return self.me.cards.hand(held) - self.me.cards.hand(left)


def _trigger(trigger: Trigger) -> float:
    return w.TIMES_MET[trigger.on] * AVERAGE.worth(trigger.then)
