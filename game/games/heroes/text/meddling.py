"""What is written on the buttons that use a power, or bargain over one."""

from typing import assert_never

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.cards.goals.occurrences import MonsterDefeated
from game.games.heroes.cards.powers import favour
from game.games.heroes.exchange import MONSTER, Exchange
from game.games.heroes.power_targets import power_of
from game.games.heroes.rewards import dies_from_afar, has_been_paid
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.bargains import Bargaining, only_price, price
from game.games.heroes.text.exchanges import outlook
from game.games.heroes.text.faces import face
from game.games.heroes.text.milestones import figures
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import cost_and_effect, effect_alone
from game.games.heroes.text.stakes import figures_of
from game.text.grammar import sentences
from game.text.summaries import in_words
from game.text.wording import Label

PowerOption = op.Use | op.Haggle | op.Plead | op.AskFee


def label(names: Names, option: PowerOption) -> Label:
    say = names.say
    match option:
        case op.Use():
            told = [
                _kill_from_afar(names, option),
                _state_of_the_target(names, option),
                cost_and_effect(names, power_of(names.catalogue, option.source, option.number)),
                _changed_outlook(names, option),
            ]
            if _hands_a_rival_the_adventure(names, option):
                told.insert(0, say("This wins your rival the adventure!"))
            return Label(_aimed(names, option), sentences(told))
        case op.Haggle():
            payer = names.subject(option.payer)
            terms = say("You name the fee. If {payer} pays, you must do it.", payer=payer)
            if option.is_a_threat:
                terms = say("You name the fee. Unless {payer} pays, you must do it.", payer=payer)
            return Label(_aimed(names, option), sentences([terms, only_price(names, option)]))
        case op.Plead():
            terms = say("You name a price, and any rival may earn it.")
            return Label(say("Ask for help"), sentences([terms, only_price(names, option)]))
        case op.AskFee(item=str(card)):
            return Label(names.of(card), in_words(face(names, card)))
        case op.AskFee():
            return Label(counted(say, "experience", option.experience))
        case _:
            assert_never(option)


def in_a_bargain(names: Names, question: Bargaining, option: Option) -> Label:
    say = names.say
    match question:
        case op.NameFeeQuestion():
            return label(names, question.answer(option))
        case op.PleaQuestion():
            reply = question.answer(option)
            if isinstance(reply, op.Pass):
                return Label(say("Let it be"))
            if isinstance(reply, op.Haggle):
                return Label(_aimed(names, reply), say("For another price, which you name."))
            return label(names, reply)
        case op.PayFeeQuestion() if isinstance(option, op.AskFee):
            return label(names, option)
        case op.PayFeeQuestion() | op.CounterQuestion():
            return _verdict(names, question, agrees=isinstance(option, op.Agree))
        case _:
            assert_never(question)


def _verdict(names: Names, question: op.PayFeeQuestion | op.CounterQuestion, agrees: bool) -> Label:
    say, deal, fee = names.say, question.deal, price(names, question.fee)
    if not agrees:
        return Label(say("Refuse"), _brought_on(names, deal) if deal.is_a_threat else "")
    is_the_payer = question.seat == deal.payer
    title = say("Pay {fee}", fee=fee) if is_the_payer else say("Take {fee}", fee=fee)
    if question.fee.item:
        title = say("Pay the fee") if is_the_payer else say("Take the fee")
    if not deal.is_a_threat:
        return Label(title, _brought_on(names, deal))
    peace = say("{who} meddles no more this turn", who=names.subject(deal.seat))
    return Label(title, sentences([peace]))


def _kill_from_afar(names: Names, use: op.Use) -> str:
    """Return what a strike from a distance earns him, if it kills a monster that still pays."""
    feat, sheet = (
        power_of(names.catalogue, use.source, use.number).feat,
        names.state.sheets[use.seat],
    )
    if not (use.space and feat.do == "strike") or has_been_paid(sheet, use.space):
        return ""
    if not dies_from_afar(names.position, use.space, feat.amount):
        return ""
    monster = names.catalogue.monsters[names.state.sectors[use.space].card or ""]
    pay = counted(names.say, "experience", monster.experience)
    return names.say("Kills it, and you gain {pay}", pay=pay)


def _state_of_the_target(names: Names, use: op.Use) -> str:
    """Return the Health of one who is to be healed or struck, outside an exchange of blows."""
    if use.space:
        sector = names.state.sectors[use.space]
        return figures(names.say, names.catalogue.monsters[sector.card or ""], sector.wounds)
    feat = power_of(names.catalogue, use.source, use.number).feat
    is_at_stake = feat.do in ("heal", "strike") and use.target != MONSTER
    return figures_of(names, use.target, ["health"]) if is_at_stake else ""


def _aimed(names: Names, use: op.Use | op.Haggle) -> str:
    power = power_of(names.catalogue, use.source, use.number)
    name = names.power(use.source, use.number)
    if isinstance(use, op.Use) and use.space:
        return f"{name}: {names.sector(use.space)}"
    is_plain = (
        power.feat.do == "swap"
        or (power.feat.do == "invoke" and use.target == use.seat)
        or (power.selfish and favour(power.feat))
    )
    return name if is_plain else f"{name}: {names.scorer(use.target)}"


def _hands_a_rival_the_adventure(names: Names, use: op.Use) -> bool:
    position, fight, now = names.position, names.state.fight, names.state.exchange
    feat = power_of(names.catalogue, use.source, use.number).feat
    if not (fight and now) or fight.attacker == use.seat or feat.do == "reroll":
        return False
    if not position.goal.verdict(position, MonsterDefeated(fight.attacker, fight.card)):
        return False

    def wins(exchange: Exchange) -> bool:
        falls = [exchange.damage_to(it) >= position.endurance_of(it.who) for it in exchange.sides]
        return falls == [False, True]

    return not wins(now) and wins(now.after(feat, use.target, use.source))


def _brought_on(names: Names, deal: op.Haggle) -> str:
    power = power_of(names.catalogue, deal.source, deal.number)
    return _changed_outlook(names, deal) or effect_alone(names, power)


def _changed_outlook(names: Names, use: op.Use | op.Haggle) -> str:
    """Return what would land instead, if that is both different and certain."""
    feat, now = power_of(names.catalogue, use.source, use.number).feat, names.state.exchange
    if now is None or feat.do == "reroll":
        return ""
    then = outlook(names, now.after(feat, use.target, use.source))
    return names.say("Result: {outlook}.", outlook=then) if then != outlook(names, now) else ""
