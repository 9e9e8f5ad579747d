"""What a decision asks, in a line."""

from typing import assert_never

from game.games.heroes.aims import power_of
from game.games.heroes.cards.effects import Roll
from game.games.heroes.options import AskFee, Question
from game.games.heroes.rules.trade import ITEMS_KEPT
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import Voice
from game.games.heroes.text.exchanges import impending, reach
from game.games.heroes.text.names import Names
from game.text.clauses import inline
from game.text.grammar import capital, figure, sentence, sentences


def question(names: Names, asked: Question) -> str:
    say, state = names.say, names.state
    sheet = state.sheets[asked.seat]
    match asked.topic:
        case "start":
            return (
                say("Dawdling: no roll this turn") if sheet.dawdling else say("Ready for the road?")
            )
        case "move":
            return say("Where to? {moves}", moves=capital(reach(names, state.exchange)))
        case "end":
            return say("Anything else before the turn ends?")
        case "react":
            return sentences([*_brewing(names, asked), say("Meddle?")])
        case "name_fee":
            return say("What fee for {power}?", power=_service(names, asked))
        case "pay_fee":
            assert asked.deal
            assert asked.fee
            who, price = names.subject(asked.deal.seat), fee(names, asked.fee)
            return capital(
                say(
                    "{who} offers {power} for {fee}. Pay?",
                    who=who,
                    power=_service(names, asked),
                    fee=price,
                )
            )
        case "share_damage":
            return say("Who takes {damage}?", damage=counted(say, "damage", asked.amount))
        case "share_healing":
            return say("Who recovers {health}?", health=counted(say, "health", asked.amount))
        case "companion":
            return say("Two companions, and room for one. Who stays?")
        case "trade":
            extra = len(sheet.inventory) - ITEMS_KEPT
            if extra > 0:
                return say.plural(
                    "Too much to carry: part with {n} item",
                    "Too much to carry: part with {n} items",
                    extra,
                )
            purse = counted(say, "experience", sheet.experience)
            return say("What will it be? You have {purse}", purse=purse)
        case "fight":
            text = say("the fight is on. What now?")
        case "act" | "choose":
            text = say("what will you do?")
        case "advance":
            text = say("where to?")
        case "discard":
            text = say("which item will you part with?")
        case "trophy":
            text = say("which Trophy will you part with?")
        case "target":
            text = say("which rival?")
        case "pass_companion":
            text = say("who gets this companion?")
        case _:
            assert_never(asked.topic)
    return f"{names.cause(asked.cause)}: {text}" if asked.cause else capital(text)


def fee(names: Names, asked: AskFee) -> str:
    return (
        names.item(asked.item) if asked.item else counted(names.say, "experience", asked.experience)
    )


def _service(names: Names, asked: Question) -> str:
    assert asked.deal
    deal = asked.deal
    power = names.power_used(deal.source, deal.number)
    if power_of(names.catalogue, deal.source, deal.number).feat.do == "swap":
        return power
    return names.say("{power} on {target}", power=power, target=names.whom(deal.target))


def _brewing(names: Names, asked: Question) -> list[str]:
    say, exchange = names.say, names.state.exchange
    if exchange is None:
        return [say("{who} is about to act", who=names.subject(asked.seat))]
    told = [impending(names, exchange)]
    if isinstance(asked.stakes, Roll):
        voice = Voice(names, names.subject(asked.seat))
        effects = asked.stakes.band_of(exchange.sides[0].total).then
        face = sentence(say("the die shows {face}", face=figure(exchange.sides[0].total)))
        told = [face, inline(say, voice.tell(effects)) if effects else say("nothing happens")]
    return told
