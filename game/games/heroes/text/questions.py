"""What a decision asks, in a line."""

from typing import assert_never

from game.games.heroes import options as op
from game.games.heroes.cards.effects import Roll
from game.games.heroes.routes import is_a_winning_move
from game.games.heroes.rules.trade import ITEMS_KEPT
from game.games.heroes.text import bargains, fighting
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.exchanges import impending, reach
from game.games.heroes.text.names import Names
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
        case op.NameFeeQuestion() | op.PayFeeQuestion() | op.CounterQuestion() | op.PleaQuestion():
            return bargains.question(names, asked)
        case op.FightQuestion() | op.DefendQuestion():
            return fighting.question(names)
        case op.SpoilsQuestion():
            return say("The duel is yours. What will you take from the loser?")
        case op.TalentQuestion():
            return say("Which Talent will you learn?")
        case op.BoonQuestion(is_free=True):
            return say("The Prince pities the weakest. Which boon will you have?")
        case op.BoonQuestion():
            return say(
                "A boon for the road? You have {purse}", purse=counted(say, "glory", sheet.glory)
            )
        case op.SwapQuestion(swap=swap):
            offer = say(
                "{who} offers {given} for {wanted}. Swap?",
                who=names.subject(swap.seat),
                given=names.item(swap.card),
                wanted=names.item(swap.wanted),
            )
            return capital(offer)
        case op.ShareDamageQuestion():
            return say("Who takes {damage}?", damage=counted(say, "damage", asked.amount))
        case op.ShareHealingQuestion():
            return say("Who recovers {health}?", health=counted(say, "health", asked.amount))
        case op.CompanionQuestion():
            return say("Two companions, and room for one. Who stays?")
        case op.TradeQuestion():
            return _at_the_stall(names, asked)
        case op.ActQuestion() | op.ChooseQuestion():
            text = say("what will you do?")
        case op.AdvanceQuestion():
            text = say("where to?")
        case op.DiscardQuestion():
            text = say("what will you part with?")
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


def _at_the_stall(names: Names, asked: op.TradeQuestion) -> str:
    say, sheet = names.say, names.state.sheets[asked.seat]
    purse, extra = counted(say, "experience", sheet.experience), len(sheet.inventory) - ITEMS_KEPT
    if asked.is_first_pick:
        return say("First pick: you may buy one item. You have {purse}", purse=purse)
    if extra > 0:
        return say.plural(
            "Too much to carry: part with {n} item", "Too much to carry: part with {n} items", extra
        )
    return say("What will it be? You have {purse}", purse=purse)


def _situation(names: Names, asked: op.ReactQuestion) -> list[str]:
    say, exchange = names.say, names.state.exchange
    if exchange is None:
        return [say("{who} is about to act", who=names.subject(asked.seat))]
    told = [impending(names, exchange)]
    if is_a_winning_move(names.position, exchange):
        told.append(say("That wins the adventure!"))
    if isinstance(asked.stakes, Roll):
        voice = EffectWriter(names, names.subject(asked.seat))
        effects = asked.stakes.band_of(exchange.sides[0].total).then
        face = sentence(say("the die shows {face}", face=figure(exchange.sides[0].total)))
        told = [face, inline(say, voice.tell(effects)) if effects else say("nothing happens")]
    return told
