"""A roll or a hit that is about to take effect, while anyone may still meddle with it."""

from typing import Literal, assert_never

from game.engine import Value, replace
from game.games.heroes.cards.powers import (
    Boost,
    Feat,
    Force,
    Heal,
    Hex,
    Infuse,
    Invoke,
    Nudge,
    Shield,
    Sleight,
    Strike,
)
from game.games.heroes.cards.terms import Stance

MONSTER = -1
"""Stands where a seat would, for the monster in the fight."""
FACES = (1, 2, 3, 4, 5, 6)

Stage = Literal["move", "trial", "roll", "harm", "volley", "lull", "clash", "retreat"]
"""The kind of exchange. A fight has the last four: Shots, between rounds, a round, a retreat."""
Parts = tuple[tuple[str, int], ...]
"""A bonus, itemised by the card that each part comes from."""


def total_of(parts: Parts) -> int:
    total = 0
    for _, amount in parts:
        total += amount
    return total


class Side(Value):
    who: int
    parts: Parts = ()
    die: int = 0
    """The face rolled, or 0 before the roll."""
    blow: int = 0
    """What he deals if he wins the round."""
    incoming: int = 0
    """What he is sure to take, whatever the dice say."""
    shield: int = 0
    hide: int = 0
    wins_ties: bool = False
    struck: int = 0
    """The part of `incoming` that powers deal."""
    health: int = 0
    wounds: int = 0
    """For a monster only: `health` is its printed Health, and this is how much of it is gone."""
    stance: Stance = "strike"
    ripostes: bool = False
    presses_safely: bool = False

    @property
    def bonus(self) -> int:
        return total_of(self.parts)

    @property
    def total(self) -> int:
        return self.die + total_of(self.parts)

    def blow_on(self, loser: "Side") -> int:
        """Return the hit that he deals by winning a round, in the stances that both have taken."""
        if self.stance == "guard" and not self.ripostes:
            return 0
        is_exposed = loser.stance == "press" and not loser.presses_safely
        return self.blow + (self.stance == "press") + is_exposed

    def takes(self, hit: int) -> int:
        """Return how much of a hit gets through his hide, his shield and his Guard."""
        cover = self.shield + (self.stance == "guard")
        return hit and max(0, min(hit, max(1, hit - self.hide)) - cover)

    @property
    def is_struck_down(self) -> bool:
        """Return whether it is a monster that powers kill by themselves."""
        return bool(self.struck and self.health) and (
            self.takes(self.struck) >= self.health - self.wounds
        )


class Exchange(Value):
    stage: Stage
    cause: str
    sides: tuple[Side, ...]
    """In a fight, the attacker and then the defender."""
    difficulty: int = 0

    def side(self, who: int) -> Side | None:
        for side in self.sides:
            if side.who == who:
                return side
        return None

    def foe_of(self, who: int) -> Side | None:
        if len(self.sides) < 2 or self.side(who) is None:
            return None
        return self.sides[self.sides[0].who == who]

    @property
    def passes(self) -> bool:
        return self.sides[0].total >= self.difficulty

    @property
    def victor(self) -> Side | None:
        """The side that wins this round of a fight; None in a tie, or at any other stage."""
        if self.stage != "clash" or not self.sides[0].die:
            return None
        one, other = self.sides
        lead = one.total - other.total or one.wins_ties - other.wins_ties
        return self.sides[lead < 0] if lead else None

    def damage_to(self, side: Side) -> int:
        """Return the damage that a side takes, with everything stacked into one hit.

        Powers resolve before a monster's damage lands, so one that they kill deals none.
        """
        if side.who != MONSTER and self.sides[-1].is_struck_down:
            return side.takes(side.struck)
        victor = self.victor
        blow = victor.blow_on(side) if victor and victor.who != side.who else 0
        return side.takes(side.incoming + blow)

    def with_dice(self, dice: tuple[int, ...]) -> "Exchange":
        sides = [replace(side, die=die) for side, die in zip(self.sides, dice, strict=True)]
        return replace(self, sides=tuple(sides))

    def after(self, feat: Feat, target: int, source: str, face: int = 0) -> "Exchange":
        """Return the exchange as it stands after a feat.

        `face` is what a reroll shows. A feat that works on something else changes nothing.
        """
        side = self.side(target)
        if side is None:
            return self
        match feat:
            case Strike():
                side = replace(
                    side, incoming=side.incoming + feat.amount, struck=side.struck + feat.amount
                )
            case Heal():
                side = replace(side, wounds=max(0, side.wounds - feat.amount))
            case Boost():
                side = replace(side, blow=side.blow + feat.amount)
            case Shield():
                side = replace(side, shield=side.shield + feat.amount)
            case Nudge() | Hex():
                if side.die:
                    side = replace(side, parts=(*side.parts, (source, feat.amount)))
            case Force():
                side = replace(side, stance=feat.stance)
            case Sleight():
                match feat.do:
                    case "reroll":
                        side = replace(side, die=face)
                    case "flip":
                        side = replace(side, die=7 - side.die)
                    case "swap":
                        return self.with_dice((self.sides[1].die, self.sides[0].die))
                    case "leap" | "pilfer":
                        pass
                    case _:
                        assert_never(feat.do)
            case Infuse() | Invoke():
                pass
            case _:
                assert_never(feat)
        sides = [side if each.who == target else each for each in self.sides]
        return replace(self, sides=tuple(sides))
