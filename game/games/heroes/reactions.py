"""Whether a reaction window is worth a person's while.

The rules offer every window to every seat. A seat's driver uses this to pass for him, and the
pass is logged like any other, so the setting never changes a replay.
"""

from collections.abc import Iterator

from game.engine import Decision, Eagerness
from game.games.heroes.cards import powers as pw
from game.games.heroes.cards.effects import LoseHealth, Roll, every_effect
from game.games.heroes.exchange import FACES, MONSTER, Exchange
from game.games.heroes.fight_odds import SURE_WIN
from game.games.heroes.options import (
    Pass,
    PayFeeQuestion,
    Plead,
    PleaQuestion,
    Question,
    ReactQuestion,
)
from game.games.heroes.position import Position, standing
from game.games.heroes.power_targets import PowerTargets, powers_of, why_unusable
from game.games.heroes.reach import can_turn
from game.games.heroes.routes import is_a_winning_move
from game.games.heroes.state import Sheet
from game.games.heroes.swings import chance_after, chance_as_it_stands

SWING = 0.2
"""How far an onlooker must be able to move the odds, to be asked where the goal is at stake."""
WIDE_SWING = 0.5
"""The same, where it is only the leader's fight, or one for Tidings."""
_BOTH_PRESS = 2
"""What a blow may gain in a duel, from both sides' stances."""


def automatic_pass(
    position: Position, decision: Decision, seat: int, eagerness: Eagerness
) -> Pass | None:
    question: Question = decision.question
    if eagerness == "never" and isinstance(question, ReactQuestion | PayFeeQuestion | PleaQuestion):
        return Pass(seat)
    if eagerness == "smart" and isinstance(question, ReactQuestion):
        may_plead = Plead(seat) in decision.options
        return None if is_worth_asking(position, question, seat, may_plead) else Pass(seat)
    return None


def is_worth_asking(
    position: Position, question: ReactQuestion, seat: int, may_plead: bool = False
) -> bool:
    """Return whether he could really move the odds in his own interest, or escape a fall."""
    exchange, sheet = position.state.exchange, position.state.sheets[seat]
    if exchange is None:
        return False
    if exchange.stage == "lull" and seat in question.meddlers:
        return True  # He may want to add to the hit that he has begun.
    if not exchange.side(seat):
        return _is_an_onlookers_moment(position, sheet, exchange)
    if exchange.stage in ("trial", "roll"):
        return _is_his_dies_moment(position, sheet, question, may_plead)
    return exchange.stage != "move" and _is_a_fighters_moment(position, sheet, exchange, may_plead)


def _is_his_dies_moment(
    position: Position, sheet: Sheet, question: ReactQuestion, may_plead: bool
) -> bool:
    exchange = position.state.exchange
    assert exchange
    if exchange.stage == "roll":
        return not _is_the_best_result(question, exchange) and any(
            power.feat.do in ("reroll", "flip", "nudge")
            for power, _ in _usable(position, sheet, exchange)
        )
    is_grave = _may_be_fatal(position, question) or _bears_on_the_goal(position, exchange)
    return not exchange.passes and (
        (may_plead and is_grave) or can_turn(position, sheet, exchange, sheet.seat)
    )


def _is_the_best_result(question: ReactQuestion, roll: Exchange) -> bool:
    """Return whether the die is in the highest band of its table, and that does him no hurt."""
    if not isinstance(question.stakes, Roll):
        return False
    band = question.stakes.band_of(roll.sides[0].total)
    hurts = any(isinstance(each, LoseHealth) for each in every_effect(band.then))
    return band is question.stakes.bands[-1] and not hurts


def _is_a_fighters_moment(
    position: Position, sheet: Sheet, exchange: Exchange, may_plead: bool
) -> bool:
    """Return whether he can escape a fall, fell his foe, or gain a point that cannot wait."""
    if exchange.stage == "lull" and not any(side.incoming for side in exchange.sides):
        # He is asked again after the roll, which is too late only to stop a hero's blow.
        foe = exchange.foe_of(sheet.seat)
        return (
            foe is not None
            and foe.who != MONSTER
            and position.endurance_of(sheet.seat) <= foe.blow + _BOTH_PRESS
            and can_turn(position, sheet, exchange, foe.who)
        )
    is_in_haste = _is_fighting_it_out(position, sheet)
    for side in exchange.sides:
        falls, is_his = (
            exchange.damage_to(side) >= position.endurance_of(side.who),
            side.who == sheet.seat,
        )
        if is_in_haste and not is_his:
            continue
        if falls == is_his and (
            (is_his and may_plead) or can_turn(position, sheet, exchange, side.who)
        ):
            return True
    return not is_in_haste and _can_do_better_for_himself(position, sheet, exchange)


def _is_fighting_it_out(position: Position, sheet: Sheet) -> bool:
    """Return whether he has asked not to be stopped, and the dice leave his win as good as sure."""
    fight = position.state.fight
    return (
        fight is not None
        and fight.is_fought_out
        and fight.attacker == sheet.seat
        and (chance_as_it_stands(position) or 0) >= SURE_WIN
    )


def _is_an_onlookers_moment(position: Position, sheet: Sheet, exchange: Exchange) -> bool:
    """Return whether he can save a fellow visitor, or spoil what would set a rival ahead."""
    hero = position.state.sheets[exchange.sides[0].who]
    if position.state.visiting:
        falls = exchange.damage_to(exchange.sides[0]) >= position.endurance_of(hero.seat)
        return falls and can_turn(position, sheet, exchange, hero.seat)
    if exchange.stage == "move":
        return _can_keep_from_home(position, sheet, exchange)
    if exchange.stage == "harm":
        lives = exchange.damage_to(exchange.sides[0]) < position.endurance_of(hero.seat)
        return (
            lives and position.wins_at_home(hero) and can_turn(position, sheet, exchange, hero.seat)
        )
    least = _least_swing(position, hero, exchange)
    if least is None or not _is_his_last_chance(position, exchange):
        return False
    now = chance_as_it_stands(position)
    return now is not None and any(
        now - (chance_after(position, power.feat, who) or 0) >= least
        for power, who in _usable(position, sheet, exchange)
        if power.feat.do != "leap" or _ends_the_fight(position, exchange)  # till then it can wait
    )


def _least_swing(position: Position, hero: Sheet, exchange: Exchange) -> float | None:
    """Return how far an onlooker must be able to lower a hero's odds; None if he has no stake."""
    if _bears_on_the_goal(position, exchange) or position.wins_at_home(hero):
        return SWING
    is_ahead = all(standing(hero) > standing(each) for each in position.state.rivals_of(hero))
    is_a_race = position.state.is_tidings(hero.space) and not position.state.is_the_last_adventure
    return WIDE_SWING if is_ahead or is_a_race else None


def _is_his_last_chance(position: Position, exchange: Exchange) -> bool:
    """Return whether the dice are down, or a hit is about to end the fight."""
    return exchange.stage in ("trial", "clash") or _ends_the_fight(position, exchange)


def _ends_the_fight(position: Position, exchange: Exchange) -> bool:
    return any(
        exchange.damage_to(side) >= position.endurance_of(side.who) for side in exchange.sides
    )


def _bears_on_the_goal(position: Position, exchange: Exchange) -> bool:
    """Return whether the exchange is with the quarry, or with a card that the goal needs."""
    cause = exchange.cause
    return cause == position.state.adventure or position.goal.needs(position, cause)


def _can_keep_from_home(position: Position, sheet: Sheet, roll: Exchange) -> bool:
    """Return whether the roll takes a winner to Start, and one power could make it fall short."""
    return is_a_winning_move(position, roll) and any(
        not is_a_winning_move(position, roll.after(power.feat, who, "", min(FACES)))
        for power, who in _usable(position, sheet, roll)
    )


def _may_be_fatal(position: Position, question: ReactQuestion) -> bool:
    """Return whether anything that hangs on the die could fell the hero who has rolled it."""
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
