"""Offers, threats and pleas. A bargain is binding, and its price may be countered once."""

from collections.abc import Sequence

from game.engine import Flow
from game.games.heroes.bargaining import fees_from, has_room_for_a_trick
from game.games.heroes.events import FeeAnswered, FeeNamed, ItemPassed, Rule, TrickPassed
from game.games.heroes.events.bargains import BargainKind
from game.games.heroes.options import (
    Agree,
    AskFee,
    CounterQuestion,
    Haggle,
    NameFeeQuestion,
    Pass,
    PayFeeQuestion,
    Plead,
    PleaQuestion,
    ReactQuestion,
    Use,
)
from game.games.heroes.rules.powers import use_power
from game.games.heroes.rules.table import HeroesTable, followed_by
from game.games.heroes.rules.triggers import fire
from game.games.heroes.rules.vitals import change_experience


def haggle(
    table: HeroesTable, deal: Haggle, window: ReactQuestion, is_a_counter: bool = False
) -> Flow[bool]:
    """Play an offer or a threat, and return whether the power was used."""
    asker, payer = table.state.sheets[deal.seat], table.state.sheets[deal.payer]
    naming = NameFeeQuestion(asker.seat, window.stakes, window.later, deal)
    fee = yield from table.ask(naming, list(fees_from(table, asker.seat, payer, asker)))
    _announce(table, deal, fee, is_a_counter)
    others = [] if is_a_counter else _other_fees(table, deal, fee)
    answers: list[Agree | Pass | AskFee] = [Agree(payer.seat), Pass(payer.seat), *others]
    question = PayFeeQuestion(payer.seat, window.stakes, window.later, deal, fee)
    answer = yield from table.ask(question, answers)
    if isinstance(answer, AskFee):
        fee = answer
        _announce(table, deal, fee, is_a_counter=True)
        answers = [Agree(asker.seat), Pass(asker.seat)]
        countered = CounterQuestion(asker.seat, window.stakes, window.later, deal, fee)
        answer = yield from table.ask(countered, answers)
    agreed = isinstance(answer, Agree)
    _pay(table, _kind_of(deal), payer.seat, asker.seat, fee, agreed)
    is_used = agreed != deal.is_a_threat
    if agreed:
        yield from keep_the_bargain(table, payer.seat, asker.seat, deal if is_used else None)
    elif is_used:
        yield from use_power(table, deal)
    return is_used


def plead(
    table: HeroesTable, plea: Plead, helps: Sequence[Haggle], window: ReactQuestion
) -> Flow[int | None]:
    """Play a plea to those who could offer these helps, and return the seat that helped, if any."""
    sheets = table.state.sheets
    naming = NameFeeQuestion(plea.seat, window.stakes, window.later, plea)
    fee = yield from table.ask(naming, list(fees_from(table, plea.seat, sheets[plea.seat], None)))
    table.emit(FeeNamed(plea.seat, None, "plea", fee.experience, fee.item))
    is_a_trick = fee.item in table.catalogue.tricks
    question = PleaQuestion(plea.seat, window.stakes, window.later, fee)
    while helps:
        options: list[Use | Haggle | Pass] = []
        for seat in dict.fromkeys(each.seat for each in helps):
            own = [each for each in helps if each.seat == seat]
            if not is_a_trick or has_room_for_a_trick(table, sheets[seat]):
                options += [Use(seat, each.source, each.number, each.target) for each in own]
            options += [*own, Pass(seat)]
        answer = yield from table.ask(question, options)
        if isinstance(answer, Use):
            _pay(table, "plea", plea.seat, answer.seat, fee, agreed=True)
            yield from keep_the_bargain(table, plea.seat, answer.seat, answer)
            return answer.seat
        if isinstance(answer, Haggle) and (yield from haggle(table, answer, window, True)):
            return answer.seat
        helps = [each for each in helps if each.seat != answer.seat]
    table.emit(FeeAnswered(plea.seat, None, fee.experience, fee.item, False, "plea"))
    return None


def _kind_of(deal: Haggle) -> BargainKind:
    return "threat" if deal.is_a_threat else "offer"


def _other_fees(table: HeroesTable, deal: Haggle, asked: AskFee) -> list[AskFee]:
    """Return what the payer may counter with. Nobody counters with more Experience."""
    sheets = table.state.sheets
    return [
        fee
        for fee in fees_from(table, deal.payer, sheets[deal.payer], sheets[deal.seat])
        if fee.item != asked.item or fee.experience < asked.experience
    ]


def _announce(table: HeroesTable, deal: Haggle, fee: AskFee, is_a_counter: bool) -> None:
    to = deal.payer if fee.seat == deal.seat else deal.seat
    price, power = (fee.experience, fee.item), (deal.source, deal.number)
    table.emit(FeeNamed(fee.seat, to, _kind_of(deal), *price, *power, is_a_counter))


def _pay(
    table: HeroesTable, kind: BargainKind, payer: int, taker: int, fee: AskFee, agreed: bool
) -> None:
    table.emit(FeeAnswered(payer, taker, fee.experience, fee.item, agreed, kind))
    if not agreed:
        return
    sheets = table.state.sheets
    if fee.item and fee.item in table.catalogue.tricks:
        table.emit(TrickPassed(payer, taker, fee.item))
    elif fee.item:
        table.emit(ItemPassed(payer, taker, fee.item, Rule.FEE))
    change_experience(table, sheets[payer], -fee.experience, Rule.FEE)
    change_experience(table, sheets[taker], fee.experience, Rule.FEE)


def keep_the_bargain(
    table: HeroesTable, payer: int, taker: int, use: Use | Haggle | None
) -> Flow[None]:
    """Use the power that was paid for. Traits come after, lest they take away the means to."""

    def traits() -> Flow[None]:
        for seat in (payer, taker):
            yield from fire(table, "bargain_struck", table.state.sheets[seat])

    yield from followed_by(use_power(table, use, is_hired=True), traits()) if use else traits()
