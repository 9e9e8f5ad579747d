"""What a decision asks, in a line."""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.cards.effects import Roll
from game.games.heroes.rules.trade import ITEMS_KEPT
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.exchanges import impending, reach
from game.games.heroes.text.names import Names
from game.games.heroes.text.uses import use
from game.text.clauses import inline
from game.text.grammar import capital, figure, sentence, sentences


def question(names: Names, asked: op.Question) -> str:
    say, state = names.say, names.state
    sheet = state.sheets[asked.seat]
    match asked:
        case op.StartQuestion():
            return (
                say("Dawdling: no roll this turn") if sheet.dawdling else say("Ready for the road?")
            )
        case op.MoveQuestion():
            return say("Where to? {moves}", moves=capital(reach(names, state.exchange)))
        case op.EndQuestion():
            return say("Anything else before the turn ends?")
        case op.ReactQuestion():
            return sentences([*_situation(names, asked), say("Meddle?")])
        case op.NameFeeQuestion():
            return sentences([_service(names, asked.deal), say("Name your price.")])
        case op.PayFeeQuestion():
            price = say("The fee: {fee}. Pay?", fee=_fee_by_name(names, asked.fee))
            return sentences([_service(names, asked.deal), price])
        case op.ShareDamageQuestion():
            return say("Who takes {damage}?", damage=counted(say, "damage", asked.amount))
        case op.ShareHealingQuestion():
            return say("Who recovers {health}?", health=counted(say, "health", asked.amount))
        case op.CompanionQuestion():
            return say("Two companions, and room for one. Who stays?")
        case op.TradeQuestion():
            extra = len(sheet.inventory) - ITEMS_KEPT
            if extra > 0:
                return say.plural(
                    "Too much to carry: part with {n} item",
                    "Too much to carry: part with {n} items",
                    extra,
                )
            purse = counted(say, "experience", sheet.experience)
            return say("What will it be? You have {purse}", purse=purse)
        case op.FightQuestion():
            text = say("the fight is on. What now?")
        case op.ActQuestion() | op.ChooseQuestion():
            text = say("what will you do?")
        case op.AdvanceQuestion():
            text = say("where to?")
        case op.DiscardQuestion():
            text = say("which item will you part with?")
        case op.TrophyQuestion():
            text = say("which Trophy will you part with?")
        case op.TargetQuestion():
            text = say("which rival?")
        case op.PassCompanionQuestion():
            return _about(names, asked.companion, say("who gets this companion?"))
        case _:
            assert_never(asked)
    return _about(names, asked.cause, text)


def _about(names: Names, cause: str, text: str) -> str:
    if not cause:
        return capital(text)
    heroes = (names.bare(each.seat) for each in names.state.sheets if each.who == cause)
    return f"{next(heroes, None) or names.cause(cause)}: {text}"


def fee(names: Names, asked: op.AskFee) -> str:
    return (
        names.item(asked.item) if asked.item else counted(names.say, "experience", asked.experience)
    )


def _fee_by_name(names: Names, asked: op.AskFee) -> str:
    return names.of(asked.item) if asked.item else fee(names, asked)


def _service(names: Names, deal: op.Haggle) -> str:
    does = use(names, deal.seat, deal.source, deal.number, deal.target)
    return names.say("for a fee, {who} {does}", who=names.subject(deal.seat), does=does)


def _situation(names: Names, asked: op.ReactQuestion) -> list[str]:
    say, exchange = names.say, names.state.exchange
    if exchange is None:
        return [say("{who} is about to act", who=names.subject(asked.seat))]
    told = [impending(names, exchange)]
    if isinstance(asked.stakes, Roll):
        voice = EffectWriter(names, names.subject(asked.seat))
        effects = asked.stakes.band_of(exchange.sides[0].total).then
        face = sentence(say("the die shows {face}", face=figure(exchange.sides[0].total)))
        told = [face, inline(say, voice.tell(effects)) if effects else say("nothing happens")]
    return told
