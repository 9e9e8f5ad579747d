"""What is written on each option's button."""

from typing import assert_never

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.cards.effects import Offer
from game.games.heroes.cards.goals.occurrences import MonsterDefeated
from game.games.heroes.cards.milestones import Monster
from game.games.heroes.cards.powers import favour
from game.games.heroes.clash import fight_exchange
from game.games.heroes.exchange import MONSTER, Exchange
from game.games.heroes.odds import trial_to_catch
from game.games.heroes.power_targets import power_of
from game.games.heroes.rewards import has_been_paid
from game.games.heroes.routes import previous_sector
from game.games.heroes.state import Sheet
from game.games.heroes.text.amounts import counted
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.exchanges import outlook
from game.games.heroes.text.faces import face
from game.games.heroes.text.milestones import figures
from game.games.heroes.text.names import Names
from game.games.heroes.text.powers import cost_and_effect, effect_alone
from game.games.heroes.text.promises import duel_stakes, short_pay
from game.games.heroes.text.stakes import at_stake, figures_of
from game.games.heroes.text.terms import term
from game.text.clauses import inline
from game.text.grammar import (
    all_of,
    capital,
    dotted,
    figure,
    sentence,
    sentences,
    signed,
    span,
    with_aside,
)
from game.text.summaries import as_a_ware, in_words
from game.text.wording import Label

_TurnOption = (
    op.RollDie | op.Walk | op.Retreat | op.PickLock | op.AttackMonster | op.AttackHero | op.Catch
)
_PowerOption = op.Use | op.Haggle | op.AskFee
_CardOption = (
    op.Equip | op.Unequip | op.Drop | op.PickUp | op.PickItem | op.PickTrophy | op.Keep | op.Deal
)


def label(names: Names, question: op.Question, option: Option) -> Label:
    """Return the title and the detail of an option's button."""
    say = names.say
    match question:
        case (
            op.StartQuestion()
            | op.MoveQuestion()
            | op.FightQuestion()
            | op.NameFeeQuestion()
            | op.AdvanceQuestion()
            | op.DiscardQuestion()
            | op.TrophyQuestion()
            | op.CompanionQuestion()
        ):
            return _plain(names, question.answer(option))
        case op.ActQuestion():
            action = question.answer(option)
            if isinstance(action, op.Accept):
                return _offer(names, question.offer(action.offer))
            return _pass_or_plain(names, action, Label(say("End the turn")))
        case op.EndQuestion():
            return _pass_or_plain(names, question.answer(option), Label(say("End the turn")))
        case op.ReactQuestion():
            return _pass_or_plain(names, question.answer(option), Label(say("Let it be")))
        case op.TradeQuestion():
            no_deal = Label(say("No deal"), say("Trade ends when everyone passes in a row."))
            return _pass_or_plain(names, question.answer(option), no_deal)
        case op.PayFeeQuestion():
            reply = question.answer(option)
            if isinstance(reply, op.Agree):
                return _payment(names, question)
            return _pass_or_plain(names, reply, Label(say("Refuse")))
        case op.ShareDamageQuestion() | op.ShareHealingQuestion():
            return _share(names, question, question.answer(option))
        case op.ChooseQuestion():
            return _offer(names, question.offer(question.answer(option).offer))
        case op.TargetQuestion():
            rival = question.answer(option).target
            told = EffectWriter(names, names.subject(rival)).tell(question.effects)
            return Label(
                names.bare(rival),
                sentences([at_stake(names, rival, question.effects), inline(say, told)]),
            )
        case op.PassCompanionQuestion():
            taker = question.answer(option)
            if isinstance(taker, op.PickSeat):
                standing = figures_of(names, taker.target, ("level", "attack", "health"))
                return Label(names.bare(taker.target), standing)
            nobody = Label(say("Nobody"), say("The companion goes away."))
            return _pass_or_plain(names, taker, nobody)
        case _:
            assert_never(question)


def _pass_or_plain(
    names: Names, option: op.Pass | _TurnOption | _PowerOption | _CardOption, passing: Label
) -> Label:
    return passing if isinstance(option, op.Pass) else _plain(names, option)


def _plain(names: Names, option: _TurnOption | _PowerOption | _CardOption) -> Label:
    """Return the label of an option that needs none of its question's fields."""
    if isinstance(option, _TurnOption):
        return _turn(names, option)
    if isinstance(option, _PowerOption):
        return _meddling(names, option)
    return _belongings(names, option)


def _offer(names: Names, offer: Offer) -> Label:
    return Label(names.say.text(offer.label), inline(names.say, EffectWriter(names).offer(offer)))


def _payment(names: Names, question: op.PayFeeQuestion) -> Label:
    say, experience = names.say, question.fee.experience
    title = say("Pay the fee")
    if experience:
        title = say("Pay {fee}", fee=counted(say, "experience", experience))
    return Label(title, _bought(names, question.deal))


def _share(
    names: Names, question: op.ShareDamageQuestion | op.ShareHealingQuestion, option: op.Share
) -> Label:
    sheet = names.state.sheets[option.seat]
    sign = -1 if isinstance(question, op.ShareDamageQuestion) else 1
    shares = {sheet.who: question.amount - option.amount, sheet.companion or "": option.amount}
    position = names.position
    healths = (position.health(sheet), position.companion_health(sheet))
    taken = [
        (who, sign * n, now) for (who, n), now in zip(shares.items(), healths, strict=True) if n
    ]
    changes = dotted(*(f"{now} → {max(0, now + n)}" for _, n, now in taken))
    title = dotted(*(f"{names.of(who)} {signed(n)}" for who, n, _ in taken))
    return Label(title, f"{term(names.say, 'health')} {changes}")


def _turn(names: Names, option: _TurnOption) -> Label:
    say, state = names.say, names.state
    sheet = state.sheets[option.seat]
    here = state.sectors[sheet.space].card or ""
    match option:
        case op.RollDie() if state.fight:
            sides = fight_exchange(names.position, state.fight, "clash").sides
            detail = say(
                "Attack {own} against {foes}.",
                own=figure(sides[0].bonus),
                foes=figure(sides[1].bonus),
            )
            pay = short_pay(names, sheet, sheet.space) if state.fight.card else ""
            return Label(say("Fight a round"), sentences([detail, pay]))
        case op.RollDie() if sheet.dawdling:
            return Label(say("Trudge on"), sentence(counted(say, "sectors", 1)))
        case op.RollDie():
            speed = names.position.stat(sheet, "speed")
            far = span(max(1, 1 + speed), max(1, 6 + speed))
            return Label(say("Roll to move"), say("A die plus Speed: {span}.", span=far))
        case op.Walk():
            steps = say.plural("{n} step", "{n} steps", len(option.path))
            title = names.sector(option.space)
            if has_been_paid(sheet, option.space):
                title = with_aside(title, say("no reward"))
            return Label(title, sentences([steps, _walk_details(names, sheet, option)]))
        case op.Retreat():
            assert state.fight
            does = [say("go back a sector and end your turn")]
            if toll := fight_exchange(names.position, state.fight, "retreat").sides[0].incoming:
                does.insert(0, say("lose {things}", things=counted(say, "health", toll)))
            told = [sentence(", ".join(does))]
            back = previous_sector(state, sheet)
            if state.sectors[back].card and not state.has_played(sheet.seat, back, "arrival"):
                told.insert(0, say("Behind you: {card}.", card=names.sector(back)))
            return Label(say.within("decision", "Retreat"), sentences(told))
        case op.PickLock():
            return Label(say("Pick the lock"), _rules(names, here))
        case op.AttackMonster():
            told = [short_pay(names, sheet, sheet.space), _rules(names, here)]
            return Label(say("Attack {foe}", foe=names.monster(here)), sentences(told))
        case op.AttackHero():
            strength = figures_of(names, option.target, ("attack", "health"))
            detail = sentences([strength, duel_stakes(names, option.target)])
            return Label(say("Attack {foe}", foe=names.whom(option.target)), detail)
        case op.Catch():
            quarry = names.position.goal.quarry
            assert quarry
            title = capital(say("catch {quarry}", quarry=names.quarry(quarry)))
            trial = EffectWriter(names).tell((trial_to_catch(names.position),))
            return Label(title, inline(say, trial))
        case _:
            assert_never(option)


def _walk_details(names: Names, sheet: Sheet, walk: op.Walk) -> str:
    say, state, position = names.say, names.state, names.position
    sector, told = state.sectors[walk.space], []
    if state.start in walk.path and position.wins_at_home(sheet):
        return say("This wins the adventure!")
    if state.start in walk.path:
        told.append(say("Start restores your Health and Mana."))
    if isinstance(card := position.milestone(walk.space), Monster):
        told += [short_pay(names, sheet, walk.space), figures(say, card, sector.wounds)]
    elif card and sector.card:
        told.append(_rules(names, sector.card))
    present = [
        names.bare(rival.seat) for rival in state.rivals_of(sheet) if rival.space == walk.space
    ]
    if state.quarry == walk.space:
        present.insert(0, names.cause(state.adventure))
    if present:
        told.append(say("You will meet: {company}", company=", ".join(present)))
    if sector.items:
        told.append(say("On the ground: {items}", items=", ".join(map(names.of, sector.items))))
    return sentences(told)


def _meddling(names: Names, option: _PowerOption) -> Label:
    say = names.say
    match option:
        case op.Use():
            power = power_of(names.catalogue, option.source, option.number)
            told = [
                _state_of_the_target(names, option),
                cost_and_effect(names, power),
                _changed_outlook(names, option),
            ]
            if _hands_a_rival_the_adventure(names, option):
                told.insert(0, say("This wins your rival the adventure!"))
            return Label(_aimed(names, option), sentences(told))
        case op.Haggle():
            terms = say(
                "You name the fee. If {payer} pays, you must do it.",
                payer=names.subject(option.payer),
            )
            return Label(_aimed(names, option), terms)
        case op.AskFee(item=str(card)):
            return Label(names.of(card), _rules(names, card))
        case op.AskFee():
            return Label(counted(say, "experience", option.experience))
        case _:
            assert_never(option)


def _state_of_the_target(names: Names, use: op.Use) -> str:
    """Return the Health of a hero who is to be healed or struck, outside an exchange of blows."""
    feat = power_of(names.catalogue, use.source, use.number).feat
    is_at_stake = feat.do in ("heal", "strike") and use.target != MONSTER
    return figures_of(names, use.target, ["health"]) if is_at_stake else ""


def _aimed(names: Names, use: op.Use | op.Haggle) -> str:
    power, name = (
        power_of(names.catalogue, use.source, use.number),
        names.power(use.source, use.number),
    )
    is_plain = power.feat.do in ("invoke", "swap") or (power.selfish and favour(power.feat))
    return name if is_plain else f"{name}: {names.bare(use.target)}"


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


def _bought(names: Names, deal: op.Haggle) -> str:
    power = power_of(names.catalogue, deal.source, deal.number)
    return _changed_outlook(names, deal) or effect_alone(names, power)


def _changed_outlook(names: Names, use: op.Use | op.Haggle) -> str:
    """Return what would land instead, if that is both different and certain."""
    feat, now = power_of(names.catalogue, use.source, use.number).feat, names.state.exchange
    if now is None or feat.do == "reroll":
        return ""
    then = outlook(names, now.after(feat, use.target, use.source))
    return names.say("Result: {outlook}.", outlook=then) if then != outlook(names, now) else ""


def _belongings(names: Names, option: _CardOption) -> Label:
    say = names.say
    match option:
        case op.Equip(replaces=()):
            title = _equip(names, option.card)
        case op.Equip():
            old = all_of(say, [names.quoted(card) for card in option.replaces])
            name = names.plain_item(option.card)
            if names.catalogue.items[option.card].type != "artifact":
                # It can displace nothing else, so the button has room for what it does.
                detail = [_rules(names, option.card), say("Put away: {old}.", old=old)]
                return Label(_equip(names, option.card), sentences(detail))
            title = say("Equip {name} in place of {old}", name=name, old=old)
        case op.Unequip():
            title = say("Put away {name}", name=names.plain_item(option.card))
        case op.Drop():
            title = say("Leave {name} here", name=names.plain_item(option.card))
        case op.PickUp():
            title = say("Pick up {name}", name=names.plain_item(option.card))
        case op.PickItem() | op.PickTrophy() | op.Keep():
            title = names.of(option.card)
        case op.Buy():
            title = say(
                "Buy {name} for {price}", name=names.plain_item(option.card), price=option.price
            )
        case op.Sell(price=0):
            title = say("Sell {name}", name=names.plain_item(option.card))
        case op.Sell():
            title = say(
                "Sell {name} for {price}", name=names.plain_item(option.card), price=option.price
            )
        case op.Give():
            name, taker = names.plain_item(option.card), names.taker(option.to)
            title = say("Give {name} to {taker}", name=name, taker=taker)
            return Label(title, figures_of(names, option.to, ("level", "experience")))
        case op.Discard():
            title = say("Throw away {name}", name=names.plain_item(option.card))
        case _:
            assert_never(option)
    is_a_ware = isinstance(option, op.Buy | op.Sell)
    return Label(title, (as_a_ware if is_a_ware else in_words)(face(names, option.card)))


def _equip(names: Names, card: str) -> str:
    if names.catalogue.items[card].type == "weapon":
        return names.say.within("a weapon", "Equip {name}", name=names.plain_item(card))
    return names.say("Equip {name}", name=names.plain_item(card))


def _rules(names: Names, card: str) -> str:
    return in_words(face(names, card))
