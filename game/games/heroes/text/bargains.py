"""Offers, threats, pleas and swaps: their questions, and the table talk in the log."""

from game.games.heroes import events as ev
from game.games.heroes import options as op
from game.games.heroes.bargaining import fees_from
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.lines import deed, news
from game.games.heroes.text.names import Names
from game.games.heroes.text.uses import use
from game.text.grammar import sentences, with_aside
from game.text.language import phrase
from game.text.wording import Line

Bargaining = op.NameFeeQuestion | op.PayFeeQuestion | op.CounterQuestion | op.PleaQuestion
_Priced = op.AskFee | ev.FeeNamed | ev.FeeAnswered
_INNER_QUOTES = str.maketrans("“”«»", "‘’„“")


def price(names: Names, fee: _Priced) -> str:
    """Return a bargain's price as the object of a verb."""
    return names.item(fee.item) if fee.item else counted(names.say, "experience", fee.experience)


def only_price(names: Names, deal: op.Haggle | op.Plead) -> str:
    """Return the price that a bargain must have, if there is but one: nobody is asked for it."""
    sheets = names.state.sheets
    payer, taker = (
        (deal.payer, sheets[deal.seat]) if isinstance(deal, op.Haggle) else (deal.seat, None)
    )
    fees = list(fees_from(names.position, deal.seat, sheets[payer], taker))
    if len(fees) != 1:
        return ""
    fee = names.of(fees[0].item) if fees[0].item else price(names, fees[0])
    return names.say("Price: {fee}", fee=fee)


def question(names: Names, asked: Bargaining) -> str:
    say = names.say
    if isinstance(asked, op.PleaQuestion):
        who, fee = names.subject(asked.seat), price(names, asked.fee)
        return sentences([say("{who} will give {fee} for help. Will you help?", who=who, fee=fee)])
    deal = asked.deal
    if isinstance(deal, op.Plead):
        return say("What will you give for help?")
    if isinstance(asked, op.NameFeeQuestion):
        ask = say("What will buy you off?") if deal.is_a_threat else say("Name your price.")
        return sentences([_terms(names, deal), ask])
    fee = price(names, asked.fee)
    if isinstance(asked, op.CounterQuestion):
        payer = names.subject(deal.payer)
        return sentences([say("{who} offers {fee} instead. Take it?", who=payer, fee=fee)])
    return sentences([_terms(names, deal), say("Pay {fee}?", fee=fee)])


def _terms(names: Names, deal: op.Haggle) -> str:
    terms = phrase("for a fee, {who} {does}"), phrase("unless paid, {who} {does}")
    does = use(names, deal.seat, deal.source, deal.number, deal.target)
    return names.say(terms[deal.is_a_threat], who=names.subject(deal.seat), does=does)


def line(names: Names, event: ev.HeroesEvent) -> Line | None:
    match event:
        case ev.FeeNamed():
            return _proposal(names, event)._replace(seat=event.seat)
        case ev.FeeAnswered():
            return _answer(names, event)
        case ev.SwapAnswered():
            return _swap(names, event)
    return None


def _proposal(names: Names, event: ev.FeeNamed) -> Line:
    say, fee, who = (
        names.say,
        price(names, event).translate(_INNER_QUOTES),
        names.subject(event.seat),
    )
    if event.to is None:
        return news(names, say("{who} cries: “Help! I will give {fee}!”", who=who, fee=fee))
    taker = names.taker(event.to)
    if event.is_a_counter:
        words = phrase("{who} to {taker}: “Make it {fee}, and we have a deal”")
        return news(names, say(words, who=who, taker=taker, fee=fee))
    words = phrase("{who} to {taker}: “Give me {fee}, and I will help”")
    if event.kind == "threat":
        words = phrase("{who} to {taker}: “Hand over {fee}, or you will be sorry”")
    talk = say(words, who=who, taker=taker, fee=fee)
    return news(names, with_aside(talk, names.power(event.source, event.number)))


def _answer(names: Names, event: ev.FeeAnswered) -> Line:
    """Return how a bargain ends. It names the price, for a save of format 1 has no proposal."""
    say, is_a_threat = names.say, event.kind == "threat"
    if event.asker is None:
        return deed(names, event.seat, say("pleads in vain"))
    if event.agreed:
        words = phrase("pays {taker} {fee}"), phrase("pays {taker} {fee} to be left alone")
    else:
        words = phrase("keeps {fee}: no deal"), phrase("keeps {fee}, come what may")
    does = say(words[is_a_threat], taker=names.taker(event.asker), fee=price(names, event))
    return deed(names, event.seat, does)


def _swap(names: Names, event: ev.SwapAnswered) -> Line:
    agreed = phrase("gives {taker} {wanted} in exchange for {offered}")
    refused = phrase("will not give {taker} {wanted} for {offered}")
    does = names.say(
        agreed if event.agreed else refused,
        taker=names.taker(event.asker),
        wanted=names.item(event.wanted),
        offered=names.item(event.offered),
    )
    return deed(names, event.seat, does)
