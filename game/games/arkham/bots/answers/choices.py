"""Encounters, services and gates: what to take, what to give up, and who gets it."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.games.arkham import questions as qs
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.errands import is_worth_a_try, task_worth
from game.games.arkham.bots.motives import motive_among
from game.games.arkham.cards.effects import Effects
from game.games.arkham.odds import chance_to_pass, closing_check
from game.games.arkham.options import (
    Accept,
    Buy,
    Close,
    HaveEncounter,
    Pass,
    PickCard,
    PickGateTrophy,
    PickMonsterTrophy,
    PickSeat,
    PickSpace,
    Seal,
    TryTask,
    Use,
)
from game.games.arkham.rules.costs import TROPHY_WORTH, monster_worth


def gate(me: Appraisal, options: Sequence[qs.GateOption]) -> Iterator[Advice]:
    outlook, sheet, space = me.outlook, me.sheet, me.sheet.space
    wins = me.wins_at(space) or (outlook.seals_wanted == 1 and outlook.can_seal(sheet, space))
    # He holds the gate open for those who have no other way home, unless the town cannot wait.
    can_wait = not wins and len(me.state.gates) < outlook.gate_limit - 1
    stranding = w.LOST * len(outlook.stranded_by_closing(space)) if can_wait else 0
    worth = w.VICTORY if wins else w.CLOSING_STAKE - stranding
    for option in options:
        match option:
            case Close() if me.board.failed_closing(space) and not (
                wins or is_worth_a_try(me, space)
            ):
                yield Advice(option, -me.board.failed_closing(space), "safety")
            case Close(skill=skill):
                check = closing_check(outlook, sheet, skill, space)
                chance = max(chance_to_pass(check), chance_to_pass(check, sheet.clues) * w.HOPELESS)
                yield Advice(option, chance * worth, "gate")
            case Use():
                yield Advice(option, worth + (0 if worth <= 0 else _sign_gain(me, wins)), "seal")
            case Pass():
                yield Advice(option, 0, "wait" if stranding else "other")
            case _:
                assert_never(option)


def _sign_gain(me: Appraisal, wins: bool) -> float:
    """Return what an Elder Sign gains over dice. It takes a point of Sanity and one of Stamina."""
    sheet = me.sheet
    if wins or min(sheet.sanity, sheet.stamina) > 1:
        return w.DOOM
    if sheet.sanity == sheet.stamina:
        return -w.DEVOURED
    return -me.resources.collapse if sheet.clues >= me.seal_cost else w.DOOM


def seal(me: Appraisal, space: str, options: Sequence[Seal | Pass]) -> Iterator[Advice]:
    for option in options:
        match option:
            case Seal():
                yield Advice(option, me.outlook.seal_worth(space), "seal")
            case Pass():
                yield Advice(option, 0, "thrift")
            case _:
                assert_never(option)


def close_gate(me: Appraisal, options: Sequence[PickSpace]) -> Iterator[Advice]:
    for option in options:
        # The place that is least worth a seal is also the least likely to open again.
        forgone = me.outlook.seal_worth(option.space) - me.prices.seal
        yield Advice(option, me.board.closing_by_card(option.space) - forgone, "other")


def task(me: Appraisal, options: Sequence[TryTask | Pass]) -> Iterator[Advice]:
    for option in options:
        match option:
            case TryTask():
                yield Advice(option, task_worth(me), "rumor")
            case Pass():
                yield Advice(option, 0, "thrift")
            case _:
                assert_never(option)


def offers(
    me: Appraisal, question: qs.Visit | qs.Choose, options: Sequence[qs.VisitOption]
) -> Iterator[Advice]:
    on_offer = [qs.offer_of(question, each) for each in options if isinstance(each, Accept)]
    for option in options:
        match option:
            case Accept():
                offer = qs.offer_of(question, option)
                yield Advice(
                    option, me.effects.offer(offer), motive_among(me.catalogue, offer, on_offer)
                )
            case HaveEncounter():
                yield Advice(option, me.board.encounter(me.sheet.space), "explore")
            case _:
                assert_never(option)


def keep(me: Appraisal, options: Sequence[PickCard | Buy | Pass]) -> Iterator[Advice]:
    for option in options:
        match option:
            case Buy(card=card, price=price):
                yield Advice(option, me.cards.buying(card, price), "arm")
            case PickCard(card=card):
                yield Advice(option, me.cards.gaining(card), "arm")
            case Pass():
                yield Advice(option, 0, "thrift")
            case _:
                assert_never(option)


def part_with(
    me: Appraisal, options: Sequence[qs.DiscardOption], owed: int = 0
) -> Iterator[Advice]:
    for option in options:
        match option:
            case PickCard(card=card):
                loss = me.cards.keeping(card)
            case PickMonsterTrophy(kind=kind):
                # No change is given, so the best trophy is the nearest in worth to what is owed.
                loss = abs(monster_worth(me.outlook, kind) - owed) / TROPHY_WORTH * w.TROPHY / 2
            case PickGateTrophy():
                loss = me.resources.gate_trophy
            case _:
                assert_never(option)
        yield Advice(option, -loss, "thrift")


def target(me: Appraisal, effects: Effects, options: Sequence[PickSeat]) -> Iterator[Advice]:
    for option in options:
        other = me.of(me.state.sheets[option.target])
        worth = other.effects.worth(effects)
        yield Advice(option, worth, "share" if worth > 0 else "lesser_evil" if worth else "other")


def clue_taker(me: Appraisal, space: str, options: Sequence[PickSeat]) -> Iterator[Advice]:
    for option in options:
        other = me.of(me.state.sheets[option.target])
        yield Advice(option, other.resources.change("clues", me.state.clues[space]), "share")
