"""What is written on each option's button."""

from typing import assert_never

from game.engine import Option
from game.games.heroes import options as op
from game.games.heroes.cards.effects import Offer
from game.games.heroes.cards.milestones import Monster
from game.games.heroes.odds import trial_to_catch
from game.games.heroes.rewards import has_been_paid
from game.games.heroes.state import Sheet
from game.games.heroes.text import belongings, fighting, meddling
from game.games.heroes.text.amounts import counted, tagged
from game.games.heroes.text.belongings import rules_of
from game.games.heroes.text.effects import EffectWriter
from game.games.heroes.text.faces import face
from game.games.heroes.text.milestones import figures
from game.games.heroes.text.names import Names
from game.games.heroes.text.promises import duel_stakes, short_pay
from game.games.heroes.text.stakes import at_stake, figures_of
from game.games.heroes.text.terms import term
from game.text.clauses import inline
from game.text.grammar import (
    capital,
    dotted,
    sentence,
    sentences,
    signed,
    span,
    with_aside,
)
from game.text.wording import Label

_TurnOption = op.RollDie | op.Walk | op.PickLock | op.AttackMonster | op.AttackHero | op.Catch
_Plain = _TurnOption | meddling.PowerOption | belongings.CardOption | fighting.FightOption


def label(names: Names, question: op.Question, option: Option) -> Label:
    """Return the title and the detail of an option's button."""
    say = names.say
    match question:
        case (
            op.StartQuestion()
            | op.MoveQuestion()
            | op.FightQuestion()
            | op.DefendQuestion()
            | op.TalentQuestion()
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
            leaving = Label(say("Leave the stall"), say("Your visit is over."))
            if question.is_first_pick:
                leaving = Label(say("No deal"), say("You will have one more visit to the stall."))
            return _pass_or_plain(names, question.answer(option), leaving)
        case op.SwapQuestion() if isinstance(option, op.Agree):
            return Label(say("Shake on it"), rules_of(names, question.swap.card))
        case op.SwapQuestion():
            return Label(say("Refuse"))
        case op.BoonQuestion():
            saving = Label(say("Keep your Glory"), say("What you do not spend stays with you."))
            return _pass_or_plain(names, question.answer(option), saving)
        case op.SpoilsQuestion():
            return _pass_or_plain(names, question.answer(option), Label(say("Take nothing")))
        case op.NameFeeQuestion() | op.PayFeeQuestion() | op.CounterQuestion() | op.PleaQuestion():
            return meddling.in_a_bargain(names, question, option)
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


def _pass_or_plain(names: Names, option: op.Pass | _Plain, passing: Label) -> Label:
    return passing if isinstance(option, op.Pass) else _plain(names, option)


def _plain(names: Names, option: _Plain) -> Label:
    """Return the label of an option that needs none of its question's fields."""
    if isinstance(option, _TurnOption):
        return _turn(names, option)
    if isinstance(option, meddling.PowerOption):
        return meddling.label(names, option)
    if isinstance(option, fighting.FightOption):
        return fighting.label(names, option)
    return belongings.label(names, option)


def _offer(names: Names, offer: Offer) -> Label:
    return Label(names.say.text(offer.label), inline(names.say, EffectWriter(names).offer(offer)))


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
        case op.RollDie() if sheet.dawdling:
            return Label(say("Trudge on"), sentence(counted(say, "sectors", 1)))
        case op.RollDie():
            speed = names.position.stat(sheet, "speed")
            far = span(max(1, 1 + speed), max(1, 6 + speed))
            return Label(say("Roll to move"), say("A die plus Speed: {span}.", span=far))
        case op.Walk():
            steps = say.plural("{n} step", "{n} steps", len(option.path))
            title = _destination(names, option.space)
            if has_been_paid(sheet, option.space):
                title = with_aside(title, say("no reward"))
            return Label(title, sentences([steps, _walk_details(names, sheet, option)]))
        case op.PickLock():
            return Label(say("Pick the lock"), sentences(face(names, here).rules))
        case op.AttackMonster():
            monster = names.position.milestone(sheet.space)
            assert isinstance(monster, Monster)
            wounds = names.state.sectors[sheet.space].wounds
            told = [short_pay(names, sheet, sheet.space), figures(say, monster, wounds)]
            return Label(say("Attack {foe}", foe=names.monster(here)), sentences(told))
        case op.AttackHero():
            strength = figures_of(names, option.target, ("attack", "health"))
            detail = sentences([strength, duel_stakes(names, option.target)])
            return Label(say("Attack {foe}", foe=names.whom(option.target)), detail)
        case op.Catch():
            quarry = names.position.goal.quarry
            assert quarry
            title = capital(say("catch {quarry}", quarry=names.quarry(quarry)))
            trial = EffectWriter(names).tell((trial_to_catch(names.position, sheet),))
            return Label(title, inline(say, trial))
        case _:
            assert_never(option)


def _destination(names: Names, space: str) -> str:
    """Return a sector's name, or for a face-down card what its back tells."""
    say, sector = names.say, names.state.sectors[space]
    if sector.face_down and sector.back:
        return say("{omen}, danger {n}", omen=term(say, sector.back.omen), n=sector.back.danger)
    return names.sector(space)


def _walk_details(names: Names, sheet: Sheet, walk: op.Walk) -> str:
    say, state, position = names.say, names.state, names.position
    sector, told = state.sectors[walk.space], []
    if state.start in walk.path and position.wins_at_home(sheet):
        return say("This wins the adventure!")
    if state.start in walk.path:
        told.append(say("Start restores your Health and Mana."))
    if glory := position.glory_of_tidings(walk.space):
        told.append(say("Tidings: {glory}.", glory=tagged(say, "glory", glory)))
    if isinstance(card := position.milestone(walk.space), Monster):
        told += [short_pay(names, sheet, walk.space), figures(say, card, sector.wounds)]
    elif card and sector.card:
        told.append(rules_of(names, sector.card))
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
