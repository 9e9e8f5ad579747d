"""Whether a reaction window is worth a person's while.

The rules offer every window to every seat. A seat's driver uses this to pass for him, and the
pass is logged like any other, so the setting never changes a replay.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.engine import Decision, Eagerness
from game.heroes.aims import Held, hindrance, powers_of, targets, uses_left
from game.heroes.cards import powers as pw
from game.heroes.exchange import FACES, Exchange
from game.heroes.options import Pass, Question
from game.heroes.position import Position
from game.heroes.state import Sheet

Verdict = tuple[bool, ...]
"""Of a trial, whether it passes. Of anything else, whether each side falls."""


def automatic_pass(
    position: Position, decision: Decision, seat: int, eagerness: Eagerness
) -> Pass | None:
    question: Question = decision.question
    if eagerness == "never" and question.topic in ("react", "pay_fee"):
        return Pass(seat)
    if eagerness == "smart" and question.topic == "react":
        return None if is_worth_asking(position, question, seat) else Pass(seat)
    return None


def is_worth_asking(position: Position, question: Question, seat: int) -> bool:
    exchange, sheet = position.state.exchange, position.state.sheets[seat]
    if exchange is None or exchange.stage == "move":
        return False
    if exchange.stage == "roll":
        return question.seat == seat and _can_touch_the_dice(position, sheet, exchange)
    if exchange.side(seat) and _can_do_better_for_himself(position, sheet, exchange):
        return True
    now = _Prospect(exchange).verdict(position)
    others = (
        verdict for verdict in reachable_verdicts(position, sheet, exchange) if verdict != now
    )
    if exchange.stage != "lull" or any(side.incoming for side in exchange.sides):
        return (seat in question.meddlers and exchange.stage == "lull") or any(True for _ in others)
    # He is asked again after the roll, which is too late only to stop the blow that it decides.
    threats = [
        side.blow >= position.endurance_of(foe.who) + foe.hide
        or position.endurance_of(foe.who) == 1
        for side, foe in zip(exchange.sides, reversed(exchange.sides), strict=True)
    ]
    return any(threats) and any(
        falls and threat
        for verdict in others
        for falls, threat in zip(verdict, threats, strict=True)
    )


class _Prospect(NamedTuple):
    """The exchange as it would stand after some of one hero's powers."""

    exchange: Exchange
    healed: tuple[int, ...] = (0, 0)
    mana_paid: int = 0
    health_paid: int = 0
    used: tuple[int, ...] = ()
    """Places in the list of his powers, sorted."""
    leapt: bool = False

    def verdict(self, position: Position, payer: int | None = None) -> Verdict:
        exchange = self.exchange
        if exchange.stage == "trial":
            return (exchange.passes,)
        return tuple(
            not self.leapt
            and exchange.damage_to(side) + (self.health_paid if side.who == payer else 0)
            >= position.endurance_of(side.who) + healed
            for side, healed in zip(exchange.sides, self.healed, strict=False)
        )


def reachable_verdicts(position: Position, sheet: Sheet, exchange: Exchange) -> Iterator[Verdict]:
    """What he alone could bring about with any run of his powers, and any luck. Some repeat."""
    held = [
        each
        for each in powers_of(position, sheet)
        if hindrance(position, sheet, each) != "companion_down"
    ]
    mana, health = position.mana(sheet), position.health(sheet)
    frontier = [_Prospect(exchange)]
    seen = set(frontier)
    for prospect in frontier:
        for place, each in enumerate(held):
            power = each.power
            affords = (
                prospect.mana_paid + power.mana <= mana
                and prospect.health_paid + power.health < health
            )
            if (
                prospect.leapt
                or not affords
                or prospect.used.count(place) >= uses_left(sheet, each)
            ):
                continue
            paid = prospect._replace(
                mana_paid=prospect.mana_paid + power.mana,
                health_paid=prospect.health_paid + power.health,
                used=tuple(sorted((*prospect.used, place))),
            )
            for result in _results(position, sheet, paid, each):
                if result not in seen:
                    seen.add(result)
                    frontier.append(result)
                    yield result.verdict(position, sheet.seat)


def _results(
    position: Position, sheet: Sheet, prospect: _Prospect, held: Held
) -> Iterator[_Prospect]:
    exchange, feat = prospect.exchange, held.power.feat
    if isinstance(feat, pw.Infuse):
        if feat.amount > 0:
            yield prospect._replace(mana_paid=max(-sheet.spent, prospect.mana_paid - feat.amount))
        return
    for place, side in enumerate(exchange.sides):
        if side.who not in targets(position, sheet, held.power, exchange):
            continue
        if isinstance(feat, pw.Heal):
            healed = list(prospect.healed)
            healed[place] = min(position.wounds_of(side.who), healed[place] + feat.amount)
            yield prospect._replace(healed=tuple(healed))
        elif feat.do == "leap":
            yield prospect._replace(leapt=True)
        elif feat.do != "pilfer":
            for face in FACES if feat.do == "reroll" else (0,):
                yield prospect._replace(exchange=_summed(exchange.after(feat, side.who, "", face)))


def _summed(exchange: Exchange) -> Exchange:
    """So that the same bonuses in another order count as the same prospect."""
    sides = (replace(side, parts=(("", side.bonus),)) for side in exchange.sides)
    return replace(exchange, sides=tuple(sides))


def _usable(position: Position, sheet: Sheet, exchange: Exchange) -> Iterator[tuple[pw.Power, int]]:
    for held in powers_of(position, sheet):
        if not hindrance(position, sheet, held):
            yield from ((held.power, who) for who in targets(position, sheet, held.power, exchange))


def _can_touch_the_dice(position: Position, sheet: Sheet, exchange: Exchange) -> bool:
    return any(
        power.feat.do in ("reroll", "flip", "nudge")
        for power, _ in _usable(position, sheet, exchange)
    )


def _can_do_better_for_himself(position: Position, sheet: Sheet, exchange: Exchange) -> bool:
    """In his own fight every point may decide it. What is used up is kept for the last ones."""

    def balance(outcome: Exchange) -> int:
        return sum(
            outcome.damage_to(side) * (-1 if side.who == sheet.seat else 1)
            for side in outcome.sides
        )

    if position.state.fight is None:
        return False
    # An attacker has a decision of his own between rounds, at which he can strike and hex.
    is_his_only_chance = exchange.stage == "lull" and sheet.seat == position.state.fight.defender
    for power, who in _usable(position, sheet, exchange):
        if power.discard:
            continue
        if power.feat.do in ("strike", "hex") and is_his_only_chance:
            return True
        outcomes = (exchange.after(power.feat, who, "", face) for face in FACES)
        if power.feat.do != "strike" and any(
            balance(each) > balance(exchange) for each in outcomes
        ):
            return True
    return False
