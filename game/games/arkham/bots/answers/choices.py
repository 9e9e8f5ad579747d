"""Encounters, services and gates: what to take, what to give up, and who gets it."""

from collections.abc import Iterator, Sequence

from game.engine import Option
from game.games.arkham.bots import weights as w
from game.games.arkham.bots.advice import Advice
from game.games.arkham.bots.appraisal import Appraisal
from game.games.arkham.bots.errands import is_worth_a_try, task_worth
from game.games.arkham.bots.tariff import motive_of
from game.games.arkham.odds import chance_to_pass, closing_check
from game.games.arkham.options import (
    Accept,
    Buy,
    Close,
    PickCard,
    PickGateTrophy,
    PickMonsterTrophy,
    PickSeat,
    PickSpace,
    Question,
    Seal,
    TryTask,
    Use,
)
from game.games.arkham.position import SEALS_TO_WIN
from game.games.arkham.rules.costs import TROPHY_WORTH, monster_worth


def gate(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    outlook, sheet, space = me.outlook, me.sheet, me.sheet.space
    is_last_seal = len(me.state.seals) == SEALS_TO_WIN - 1
    is_last_gate = len(me.state.gates) == 1 and outlook.can_win_by_closing
    wins = is_last_gate or (is_last_seal and outlook.can_seal(sheet, space))
    # He holds the gate open for those who have no other way home, unless the town cannot wait.
    can_wait = not wins and len(me.state.gates) < outlook.gate_limit - 1
    stranding = w.LOST * len(outlook.stranded_by_closing(space)) if can_wait else 0
    worth = w.VICTORY if wins else w.CLOSING_STAKE - stranding
    for option in options:
        match option:
            case Close() if me.toll(space) and not (wins or is_worth_a_try(me, space)):
                yield Advice(option, -me.toll(space), "safety")
            case Close(skill=skill):
                check = closing_check(outlook, sheet, skill, space)
                chance = max(chance_to_pass(check), chance_to_pass(check, sheet.clues) * w.HOPELESS)
                yield Advice(option, chance * worth, "gate")
            case Use():
                yield Advice(option, worth + (0 if worth <= 0 else _sign_gain(me, wins)), "seal")
            case _:
                yield Advice(option, 0, "share")


def _sign_gain(me: Appraisal, wins: bool) -> float:
    """Over closing the gate with dice. The sign takes a point of Sanity and one of Stamina."""
    sheet = me.sheet
    if wins or min(sheet.sanity, sheet.stamina) > 1:
        return w.DOOM
    if sheet.sanity == sheet.stamina:
        return -w.DEVOURED
    return -me.collapse if sheet.clues >= me.seal_cost else w.DOOM


def seal(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    for option in options:
        if isinstance(option, Seal):
            yield Advice(option, me.outlook.seal_worth(question.cause), "seal")
        else:
            yield Advice(option, 0, "thrift")


def close_gate(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    for option in options:
        assert isinstance(option, PickSpace)
        # The place that is least worth a seal is also the least likely to open again.
        forgone = me.outlook.seal_worth(option.space) - me.prices.seal
        yield Advice(option, me.shutting(option.space) - forgone, "gate")


def task(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    for option in options:
        if isinstance(option, TryTask):
            yield Advice(option, task_worth(me), "rumor")
        else:
            yield Advice(option, 0, "thrift")


def offers(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    for option in options:
        if isinstance(option, Accept):
            offer = question.offer(option.label)
            yield Advice(option, me.offer(offer), motive_of(offer.then))
        else:
            yield Advice(option, me.encounter(me.sheet.space), "explore")


def keep(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    for option in options:
        match option:
            case Buy(card=card, price=price):
                yield Advice(option, me.bargain(card, price), "arm")
            case PickCard(card=card):
                yield Advice(option, me.gaining(card), "arm")
            case _:
                yield Advice(option, 0, "thrift")


def part_with(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    owed = question.amount if question.topic == "trophy" else 0
    for option in options:
        match option:
            case PickCard(card=card):
                loss = me.keeping(card)
            case PickMonsterTrophy(kind=kind):
                # No change is given, so the best coin is the largest that does not overpay.
                loss = abs(monster_worth(me.outlook, kind) - owed) / TROPHY_WORTH * w.TROPHY / 2
            case _:
                assert isinstance(option, PickGateTrophy)
                loss = me.gate_trophy
        yield Advice(option, -loss, "thrift")


def target(me: Appraisal, question: Question, options: Sequence[Option]) -> Iterator[Advice]:
    for option in options:
        assert isinstance(option, PickSeat)
        other = me.of(me.state.sheets[option.target])
        if question.topic == "clue_taker":
            yield Advice(option, other.change("clues", me.state.clues[question.cause]), "clues")
        else:
            yield Advice(option, other.worth(question.gains), motive_of(question.gains))
