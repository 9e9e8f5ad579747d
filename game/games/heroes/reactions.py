"""Whether a reaction window is worth a person's while.

The rules offer every window to every seat. A seat's driver uses this to pass for him, and the
pass is logged like any other, so the setting never changes a replay.
"""

from collections.abc import Iterator

from game.engine import Decision, Eagerness
from game.games.heroes.cards import powers as pw
from game.games.heroes.cards.effects import LoseHealth, every_effect
from game.games.heroes.exchange import FACES, MONSTER, Exchange, Side
from game.games.heroes.options import Pass, PayFeeQuestion, Question, ReactQuestion
from game.games.heroes.position import Position
from game.games.heroes.power_targets import PowerTargets, powers_of, why_unusable
from game.games.heroes.reach import can_strike_down_later, can_turn
from game.games.heroes.state import Sheet


def automatic_pass(
    position: Position, decision: Decision, seat: int, eagerness: Eagerness
) -> Pass | None:
    question: Question = decision.question
    if eagerness == "never" and isinstance(question, ReactQuestion | PayFeeQuestion):
        return Pass(seat)
    if eagerness == "smart" and isinstance(question, ReactQuestion):
        return None if is_worth_asking(position, question, seat) else Pass(seat)
    return None


def is_worth_asking(position: Position, question: ReactQuestion, seat: int) -> bool:
    exchange, sheet = position.state.exchange, position.state.sheets[seat]
    if exchange is None or exchange.stage == "move":
        return False
    if exchange.stage == "roll":
        matters = question.seat == seat or _may_be_fatal(position, question)
        return matters and _can_touch_the_dice(position, sheet, exchange)
    if exchange.stage == "trial" and question.seat == seat and exchange.passes:
        return False
    if exchange.side(seat) and _can_do_better_for_himself(position, sheet, exchange):
        return True
    if exchange.stage != "lull" or any(side.incoming for side in exchange.sides):
        return (seat in question.meddlers and exchange.stage == "lull") or any(
            _can_decide_fall(position, sheet, exchange, side) for side in exchange.sides
        )
    # He is asked again after the roll, which is too late only to stop a hero's blow.
    return any(
        side.who != MONSTER
        and position.endurance_of(foe.who) <= max(1, side.blow - foe.hide)
        and can_turn(position, sheet, exchange, side.who)
        for side, foe in zip(exchange.sides, reversed(exchange.sides), strict=True)
    )


def _can_decide_fall(position: Position, sheet: Sheet, exchange: Exchange, side: Side) -> bool:
    """Return whether he can change if that side falls, might want to, and must do it now."""
    falls = exchange.damage_to(side) >= position.endurance_of(side.who)
    if exchange.stage != "trial" and exchange.side(sheet.seat):
        # Nobody wants to fall, or to spare his own foe.
        return falls == (side.who == sheet.seat) and can_turn(position, sheet, exchange, side.who)
    return can_turn(position, sheet, exchange, side.who) and not (
        _fight_goes_on(position, exchange)
        and can_strike_down_later(position, sheet, exchange, side)
    )


def _fight_goes_on(position: Position, exchange: Exchange) -> bool:
    return exchange.stage in ("volley", "lull", "clash") and all(
        exchange.damage_to(side) < position.endurance_of(side.who) for side in exchange.sides
    )


def _may_be_fatal(position: Position, question: ReactQuestion) -> bool:
    """Return whether any face of the die could fell the hero who has rolled it."""
    bands = question.stakes.branches() if question.stakes else ()
    return any(
        sum(each.amount for each in every_effect(band) if isinstance(each, LoseHealth))
        >= position.endurance_of(question.seat)
        for band in bands
    )


def _usable(position: Position, sheet: Sheet, exchange: Exchange) -> Iterator[tuple[pw.Power, int]]:
    power_targets = PowerTargets(position, exchange)
    for held in powers_of(position, sheet):
        if not why_unusable(position, sheet, held):
            yield from ((held.power, who) for who in power_targets.targets(sheet, held.power))


def _can_touch_the_dice(position: Position, sheet: Sheet, exchange: Exchange) -> bool:
    return any(
        power.feat.do in ("reroll", "flip", "nudge")
        for power, _ in _usable(position, sheet, exchange)
    )


def _can_do_better_for_himself(position: Position, sheet: Sheet, exchange: Exchange) -> bool:
    """Return whether a reusable power would better his own fight, where every point may count.

    A strike, and what is used up, are kept for when they decide who falls.
    """

    def balance(outcome: Exchange) -> int:
        return sum(
            min(outcome.damage_to(side), position.endurance_of(side.who))
            * (-1 if side.who == sheet.seat else 1)
            for side in outcome.sides
        )

    if position.state.fight is None:
        return False
    for power, who in _usable(position, sheet, exchange):
        if power.discard:
            continue
        outcomes = (exchange.after(power.feat, who, "", face) for face in FACES)
        if power.feat.do != "strike" and any(
            balance(each) > balance(exchange) for each in outcomes
        ):
            return True
    return False
